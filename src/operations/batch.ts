import { Type } from "@sinclair/typebox";
import type { Limits } from "../limits.js";
import { type BatchItem, BatchRequest, type BatchResponse } from "../schemas/batch.js";
import { checker } from "../schemas/checker.js";
import { BatchRun } from "./batch-run.js";

// Items are checked one by one as they are admitted, so a batch over its limits is refused early.
const checkEnvelope = checker(
  Type.Object({ ...BatchRequest.properties, items: Type.Array(Type.Unknown()) }, { additionalProperties: false }),
);

/** Types many texts. One bad item refuses the whole batch, with a KeyslipError that names it. */
export function batch(request: BatchRequest, limits?: Partial<Limits>): BatchResponse {
  const { run, items } = openBatch(request, limits);
  const results = run.allResults(items);
  return { seed: run.seed, model: run.model, results, summary: run.summary() };
}

/** Checks a whole request, and returns its items with the run that will type them. */
export function openBatch(request: unknown, limits?: Partial<Limits>): { run: BatchRun; items: BatchItem[] } {
  const { items, ...options } = checkEnvelope(request);
  const run = new BatchRun(options, limits);
  for (let index = 0; index < items.length; index++) run.admit(items[index], index);
  return { run, items: items as BatchItem[] };
}
