import type { Labels } from "../../formats/batch/entries.js";
import type { TypedItem } from "../../schemas/evaluate.js";
import { Fingerprint } from "../../scoring/fingerprint.js";
import { Spool } from "./spool.js";

/** A mistyped text to put to a system, with what its answer is judged by. */
export type Trial = TypedItem & Labels;

/** The trials of one run, in bounded memory. */
export class Trials implements Iterable<Trial> {
  /** Kept apart, since a runner reads them several times. */
  readonly texts = new Spool<string>();
  readonly fingerprint = new Fingerprint();
  readonly #trials = new Spool<Trial>();

  get length(): number {
    return this.texts.length;
  }

  add(trial: Trial): void {
    this.#trials.push(trial);
    this.texts.push(trial.text);
    this.fingerprint.add(trial.original, trial.text);
  }

  [Symbol.iterator](): Generator<Trial> {
    return this.#trials[Symbol.iterator]();
  }
}
