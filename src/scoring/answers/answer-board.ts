import { DIFFICULTIES } from "../../schemas/report-parts.js";
import type { ScoreOutcome, ScoreResponse } from "../../schemas/score.js";
import { DEVICES, ERROR_TYPES } from "../../vocabulary.js";
import { Groups } from "../groups.js";
import { textGroup } from "../intervals.js";
import type { AnsweredItem } from "./answered-item.js";
import { GroupTally, resultOf } from "./hits.js";
import { LossLedger } from "./loss-ledger.js";

export type AnswerScores = Omit<
  ScoreResponse,
  | "format"
  | "fingerprint"
  | "answerKey"
  | "k"
  | "model"
  | "writing"
  | "weighted"
  | "items"
  | "labelled"
  | "errors"
  | "warnings"
>;

/** Adds up a system's answers, one item at a time. */
export class AnswerBoard {
  readonly #overall = new GroupTally();
  readonly #byType = new Groups(() => new GroupTally(), ERROR_TYPES);
  readonly #byCause = new Groups(() => new GroupTally());
  readonly #byDifficulty = new Groups(() => new GroupTally(), DIFFICULTIES);
  readonly #byDevice = new Groups(() => new GroupTally(), DEVICES);
  readonly #ledger = new LossLedger();

  constructor(
    private readonly k: number,
    private readonly outcomes?: { push(outcome: ScoreOutcome): void },
  ) {}

  add(item: AnsweredItem): void {
    const { id, variant, device, original, text, weight, difficulty, answer, cleanAnswer, wanted } = item;
    const mistyped = resultOf(answer, wanted, this.k);
    const clean = cleanAnswer && resultOf(cleanAnswer, wanted, this.k);
    const types = distinct(item.errors.map(({ type }) => type));
    const causes = distinct(item.errors.map(({ cause }) => cause));
    const group = textGroup(original);
    this.#overall.add(group, mistyped, clean, weight);
    for (const type of types) this.#byType.of(type).add(group, mistyped, clean, weight);
    for (const cause of causes) this.#byCause.of(cause).add(group, mistyped, clean, weight);
    for (const name of difficulty) this.#byDifficulty.of(name).add(group, mistyped, clean, weight);
    if (device) this.#byDevice.of(device).add(group, mistyped, clean, weight);
    if (clean) this.#ledger.add(item, mistyped.isHit, clean.isHit);
    this.outcomes?.push({
      id,
      ...(variant !== undefined && { variant }),
      ...(device && { device }),
      original,
      text,
      ...(weight !== 1 && { weight }),
      types,
      causes,
      difficulty,
      ...(answer.length > 0 && { first: answer[0] }),
      hit: mistyped.isHit,
      ...(clean && { cleanHit: clean.isHit }),
    });
  }

  scores(maxLosses: number): AnswerScores {
    return {
      ...this.#overall.scores(),
      byType: this.#byType.map((tally) => tally.scores()),
      byCause: this.#byCause.map((tally) => tally.scores()),
      byDifficulty: this.#byDifficulty.map((tally) => tally.scores()),
      byDevice: this.#byDevice.map((tally) => tally.scores()),
      ...this.#ledger.accounts(maxLosses),
    };
  }
}

export function distinct<Value>(values: Value[]): Value[] {
  return values.length < 2 ? values : [...new Set(values)];
}
