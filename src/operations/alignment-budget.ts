import { type Limits, limitExceeded } from "../limits.js";
import type { Meter } from "../scoring/align.js";

/** Texts of a few hundred characters never need more, nor do long ones with an error in every ten characters. */
const FREE_STEPS_PER_CHARACTER = 128;

/** One request's allowance for aligning texts that differ widely. It gives a meter for each item, by its path. */
export function alignmentBudget(limits: Limits): (path: string) => Meter {
  let left = limits.alignmentSteps;
  return (path) => (steps, characters) => {
    left += FREE_STEPS_PER_CHARACTER * characters - steps;
    if (left < 0) throw limitExceeded(`The request, as far as ${path},`, "alignmentSteps", limits);
  };
}
