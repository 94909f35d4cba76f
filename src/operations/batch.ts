import { Type } from "@sinclair/typebox";
import type { Limits } from "../limits.js";
import { BatchRequest, type BatchResponse } from "../schemas/batch.js";
import { checker } from "../schemas/checker.js";
import { BatchRun } from "./batch-run.js";

// Items are checked one by one as they are admitted, so a batch over its limits is refused early.
export const checkEnvelope = checker(
  Type.Object({ ...BatchRequest.properties, items: Type.Array(Type.Unknown()) }, { additionalProperties: false }),
);

/** Types many texts. One bad item refuses the whole batch, with a KeyslipError that names it. */
export function batch(request: BatchRequest, limits?: Partial<Limits>): BatchResponse {
  const { items, ...options } = checkEnvelope(request);
  const run = new BatchRun(options, limits);
  const results = run.allResults(items.map((item, index) => run.admit(item, index)));
  return { seed: run.seed, model: run.model, results, summary: run.summary() };
}
