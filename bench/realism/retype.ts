import { type BatchRequest, batch, DEFAULT_LIMITS, type Pair } from "../../src/index.js";

export type Options = Omit<BatchRequest, "items">;

const NO_LIMITS = { ...DEFAULT_LIMITS, batchResults: Infinity, batchCharacters: Infinity, batchErrors: Infinity };

/** What keyslip makes of the texts that people meant. */
export function retype(items: BatchRequest["items"], options: Options): Pair[] {
  const { results } = batch({ items, ...options }, NO_LIMITS);
  return results.map(({ original, text }) => ({ intended: original, typed: text }));
}
