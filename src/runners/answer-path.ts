import { KeyslipError } from "../keyslip-error.js";
import { quote } from "../wording.js";
import { type Correction, CorrectorError, isCorrection } from "./system.js";

const MOST_FIELDS_NAMED = 12;

/**
 * Returns a function that picks the correction out of a JSON answer by a path such as `hits[*].title`. Null, the end
 * of a list and an absent `field?` mean no suggestion. Any other absent field is an error, as the path may be misspelt.
 */
export function answerPath(path: string): (answer: unknown) => Correction {
  const dotted = path.replace(/\[(\d+|\*)?\]/g, (_, index = "*") => `.${index}`).replace(/^\$?\.?/, "");
  const steps = dotted === "" ? [] : dotted.split(".");
  if (steps.some((step) => step === "" || /[[\]]/.test(step))) {
    throw new KeyslipError("invalid-value", `--answer must be a path such as hits[*].title, not ${quote(path)}.`);
  }
  return (answer) => {
    const found = follow(answer, steps);
    if (isCorrection(found)) return found;
    const example = Array.isArray(found) ? found.find((each) => typeof each !== "string") : found;
    throw new CorrectorError(
      `--answer must lead to a string or a list of strings, but it leads to ${describe(example)}.`,
    );
  };
}

function follow(value: unknown, steps: string[]): unknown {
  if (value === null) return [];
  if (steps.length === 0) return value;
  const [step, ...rest] = steps;
  if (Array.isArray(value) && step === "*") return value.flatMap((each) => follow(each, rest));
  if (Array.isArray(value) && /^\d+$/.test(step)) return follow(value[Number(step)] ?? null, rest);
  const field = step.replace(/\?$/, "");
  if (typeof value === "object" && !Array.isArray(value)) {
    if (Object.hasOwn(value, field)) return follow((value as Record<string, unknown>)[field], rest);
    if (field !== step) return [];
  }
  throw new CorrectorError(
    `The corrector's answer has no ${quote(field)} where --answer looks, in ${describe(value)}.`,
  );
}

function describe(value: unknown): string {
  if (Array.isArray(value)) return "a list";
  if (typeof value !== "object" || value === null) return `a ${typeof value}`;
  const fields = Object.keys(value).slice(0, MOST_FIELDS_NAMED).map(quote);
  return fields.length === 0 ? "an empty object" : `an object with ${fields.join(", ")}`;
}
