import { type Limits, withDefaultLimits } from "../limits.js";
import { CalibrateOptions } from "../schemas/calibrate.js";
import { EvaluateOptions } from "../schemas/evaluate.js";
import { CalibrateQuery, EvaluateQuery } from "../schemas/query.js";
import { bodySource, jsonBody, type RequestBody } from "./body-source.js";
import { readCalibratePairs } from "./calibrate-pairs.js";
import { readEvaluateItems } from "./evaluate-items.js";
import { pickOptions } from "./read-query.js";

const ROW_FORMATS = ["json", "ndjson", "csv", "tsv"] as const;

/** JSON, NDJSON or a table, as the JSON request of /evaluate. */
export async function readEvaluateBody(body: RequestBody, limits?: Partial<Limits>): Promise<unknown> {
  const source = bodySource(body, ROW_FORMATS, EvaluateQuery);
  if (source.format === "json") return jsonBody(body);
  const items = await readEvaluateItems(source, withDefaultLimits(limits));
  return { ...pickOptions(source.options, EvaluateOptions.properties), items };
}

/** JSON, NDJSON or a table, as the JSON request of /calibrate. */
export async function readCalibrateBody(body: RequestBody, limits?: Partial<Limits>): Promise<unknown> {
  const source = bodySource(body, ROW_FORMATS, CalibrateQuery);
  if (source.format === "json") return jsonBody(body);
  const pairs = await readCalibratePairs(source, withDefaultLimits(limits));
  return { ...pickOptions(source.options, CalibrateOptions.properties), pairs };
}
