import type { ScoreOptions, ScoreOutcome, ScoreResponse } from "../../schemas/score.js";
import { isStyle } from "../corrections/judge.js";
import { Rate, textGroup } from "../intervals.js";

/** What typos cost in real traffic. `typoShare` already allows for texts without a typo, so the test's are left out. */
export class ProductionTally {
  readonly #loss = new Rate();

  constructor(private readonly typoShare: NonNullable<ScoreOptions["typoShare"]>) {}

  add({
    original,
    text,
    hit,
    cleanHit,
    weight,
    causes,
  }: Pick<ScoreOutcome, "original" | "text" | "hit" | "cleanHit" | "weight" | "causes">): void {
    // A choice of style, such as small letters, is no typo, and `typoShare` does not count it.
    const isOnlyStyle = causes.length > 0 && causes.every((cause) => isStyle({ cause }));
    if (cleanHit && text !== original && !isOnlyStyle) this.#loss.add(textGroup(original), hit ? 0 : 1, weight);
  }

  /** Where the share is an estimate too, the ends of the two intervals are multiplied, which errs on the wide side. */
  production(): ScoreResponse["production"] {
    if (this.#loss.weight === 0) return undefined;
    const [given, loss] = [this.typoShare, this.#loss.share()];
    const { rate, interval } = typeof given === "number" ? { rate: given, interval: [given, given] } : given;
    return {
      typoShare: rate,
      loss: { rate: rate * loss.rate, interval: loss.interval.map((end, at) => end * interval[at]) },
    };
  }
}
