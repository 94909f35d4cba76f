import { createHash } from "node:crypto";

/** Hashing many short strings one at a time costs more than joining them first. */
const PENDING_LENGTH = 32 * 1024;

/** Names a test by its pairs of texts, so that two reports can tell whether they measured the same thing. */
export class Fingerprint {
  readonly #hash = createHash("sha256");
  #pending = "";

  add(first: string, second: string): void {
    this.#pending += `${first.length} ${second.length} ${first}${second}`;
    if (this.#pending.length < PENDING_LENGTH) return;
    this.#hash.update(this.#pending);
    this.#pending = "";
  }

  toString(): string {
    return this.#hash.copy().update(this.#pending).digest("hex").slice(0, 16);
  }
}
