import type { OffsetUnit } from "../vocabulary.js";
import type { Protector } from "./protection/protector.js";

/** What to do to a text: a request's options, with every default filled in. They need nothing compiled again. */
export interface Task {
  rate: number;
  /** Exactly this many errors, whatever the rate. */
  count: number | undefined;
  minErrors: number;
  /** For each of ERROR_TYPES; undefined for the model's own mix. */
  shares: readonly number[] | undefined;
  /**
   * For each of ERROR_TYPES, a factor above 0 on the weight of its slips. `shares` overrules them. Drawing slows by the
   * ratio of the largest factor to the mean.
   */
  typeFactors?: readonly number[];
  protector: Protector | undefined;
  protectsFirstLetters: boolean;
  allowOffensive: boolean;
  offsets: OffsetUnit;
  explain: boolean;
}

/** A task with nothing but a rate. */
export function taskAtRate(rate: number): Task {
  return {
    rate,
    count: undefined,
    minErrors: 0,
    shares: undefined,
    protector: undefined,
    protectsFirstLetters: false,
    allowOffensive: false,
    offsets: "utf16",
    explain: false,
  };
}
