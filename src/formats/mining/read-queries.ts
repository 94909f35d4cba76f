import type { Limits } from "../../limits.js";
import { checker } from "../../schemas/checker.js";
import { SynonymsItem, SynonymsOptions } from "../../schemas/synonyms.js";
import { COUNT_AS_WEIGHT, EXPECTED, labelReader } from "../batch/labels.js";
import { type Options, pickOptions } from "../coerce-option.js";
import { collect, type ReadRequest, requestOf } from "../collect.js";
import { type Located, readJson, readNdjson } from "../read-json.js";
import { isTable, refuseTableOptions, type Source } from "../source.js";
import { readTable } from "../table/read-table.js";
import { placeholderTest } from "./log-cells.js";
import { QUERY } from "./log-columns.js";
import { readQueryLines } from "./query-lines.js";
import { isMined } from "./read-mined.js";

const checkItem = checker(SynonymsItem);

/** A request of /synonyms from clean queries in any format, or from a whole answer of /mine, with the source's options. */
export async function readQueries(source: Source<Options>, limits: Limits): Promise<ReadRequest> {
  const options = pickOptions(source.options, SynonymsOptions.properties);
  if (!isTable(source.format)) refuseTableOptions(source);
  if (source.format !== "json") {
    const { values: items, lines } = await collect(await rowsOf(source), checkItem, limits);
    return { request: { items, ...options }, lines };
  }
  const json = await readJson(source);
  if (!isMined(json)) return { request: requestOf(json, "items", options) };
  const { texts: items, pairs, language, device } = json;
  return { request: { items, pairs, language, ...(!options.deviceMix && { device }), ...options } };
}

async function rowsOf(source: Source): Promise<AsyncIterable<Located<unknown>[]>> {
  if (source.format === "ndjson") return readNdjson(source);
  if (source.format === "text") return readQueryLines(source, "weight");
  const table = await readTable(source, [QUERY, COUNT_AS_WEIGHT, EXPECTED]);
  const textAt = table.columns.require(QUERY);
  const labelsIn = labelReader(table, true);
  const isPlaceholder = placeholderTest(source);
  return table.rows((row) => {
    const { cells, line } = row;
    return isPlaceholder(cells[textAt], line) ? undefined : { value: { text: cells[textAt], ...labelsIn(row) }, line };
  });
}
