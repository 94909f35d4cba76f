import { deriveSeed } from "../../engine/index.js";
import type { BatchResult } from "../../schemas/batch.js";

/** Seeds tried for a variant under `distinct`, and once an item has run out of new typos. */
const DISTINCT_TRIES = 64;
const TRIES_WHEN_SPENT = 2;
/** After this many repeats, an item counts as having run out. */
const REPEATS_WHEN_SPENT = 8;

/** An item's results, each made as it is taken. The first has the item's own seed. */
export function* variantsOf(
  itemSeed: number,
  count: number,
  distinct: boolean,
  resultOf: (variant: number, seed: number) => BatchResult,
): Generator<BatchResult> {
  const seen = new Set<string>();
  let repeats = 0;
  for (let variant = 0; variant < count; variant++) {
    const attempt = (retry: number): BatchResult =>
      resultOf(variant, variant === 0 ? itemSeed : deriveSeed(itemSeed, variant * DISTINCT_TRIES + retry));
    let result = attempt(0);
    const tries = repeats < REPEATS_WHEN_SPENT ? DISTINCT_TRIES : TRIES_WHEN_SPENT;
    for (let retry = 1; retry < tries && seen.has(result.text); retry++) result = attempt(retry);
    if (seen.has(result.text)) {
      repeats++;
      const message = `This variant repeats an earlier one: ${tries} seeds gave nothing new. Ask for fewer variants or more errors.`;
      result.warnings.push({ code: "distinct-not-met", message });
    }
    if (distinct) seen.add(result.text);
    yield result;
  }
}
