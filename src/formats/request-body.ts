import { type Limits, withDefaultLimits } from "../limits.js";
import { CalibrateOptions } from "../schemas/calibrate.js";
import { EvaluateOptions } from "../schemas/evaluate.js";
import { CalibrateQuery, EvaluateQuery } from "../schemas/query.js";
import { bodySource, jsonBody, type RequestBody } from "./body-source.js";
import { readCalibratePairs } from "./calibrate-pairs.js";
import type { ReadRequest } from "./collect.js";
import { readEvaluateItems } from "./evaluate-items.js";
import { pickOptions } from "./read-query.js";

const ROW_FORMATS = ["json", "ndjson", "csv", "tsv"] as const;

/** JSON, NDJSON or a table, as the JSON request of /evaluate. */
export async function readEvaluateBody(body: RequestBody, limits?: Partial<Limits>): Promise<ReadRequest> {
  const source = bodySource(body, ROW_FORMATS, EvaluateQuery);
  if (source.format === "json") return { request: jsonBody(body) };
  const { values: items, lines } = await readEvaluateItems(source, withDefaultLimits(limits));
  return { request: { ...pickOptions(source.options, EvaluateOptions.properties), items }, lines };
}

/** JSON, NDJSON or a table, as the JSON request of /calibrate. */
export async function readCalibrateBody(body: RequestBody, limits?: Partial<Limits>): Promise<ReadRequest> {
  const source = bodySource(body, ROW_FORMATS, CalibrateQuery);
  if (source.format === "json") return { request: jsonBody(body) };
  const { values: pairs, lines } = await readCalibratePairs(source, withDefaultLimits(limits));
  return { request: { ...pickOptions(source.options, CalibrateOptions.properties), pairs }, lines };
}
