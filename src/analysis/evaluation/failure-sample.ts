import type { Failure } from "../../schemas/evaluate.js";
import { ERROR_TYPES, type ErrorType } from "../../vocabulary.js";

/** Keeps a bounded sample of failures in which a common type cannot crowd out a rare one. */
export class FailureSample {
  /** False corrections are the group without a type. */
  readonly #groups = new Map<ErrorType | undefined, Failure[]>([...ERROR_TYPES, undefined].map((type) => [type, []]));

  constructor(private readonly size: number) {}

  /** `describe` is called only if there is room. */
  offer(type: ErrorType | undefined, describe: () => Failure): void {
    const group = this.#groups.get(type) as Failure[];
    if (group.length < this.size) group.push(describe());
  }

  /** One of each type in turn, so that the first few are a sample too. */
  take(): Failure[] {
    const groups = [...this.#groups.values()];
    const rounds = Array.from({ length: this.size }, (_, round) => groups.flatMap((group) => group[round] ?? []));
    return rounds.flat().slice(0, this.size);
  }
}
