import type { Limits } from "../limits.js";
import { openBatch } from "../operations/batch.js";
import { BatchRun } from "../operations/batch-run.js";
import { BatchOptions } from "../schemas/batch.js";
import { BatchQuery } from "../schemas/query.js";
import { type BatchEntry, placeOf, readBatchItems } from "./batch-items.js";
import { bodySource, jsonBody, type RequestBody } from "./body-source.js";
import { type Options, pickOptions } from "./read-query.js";
import { ResultWriter } from "./result-writer.js";
import type { Source } from "./source.js";
import type { Columns } from "./table/columns.js";

export interface BatchAnswer {
  seed: number;
  /** Made as they are asked for, so that a slow client holds up the work instead of filling memory. */
  chunks: Iterable<string>;
}

interface AdmittedBatch {
  run: BatchRun;
  entries: BatchEntry[];
  columns?: Columns;
}

/** Answers /batch for a body in any format. Every item has been validated by the time this resolves. */
export async function answerBatch(
  body: RequestBody,
  format: "json" | "ndjson" | "csv",
  limits?: Partial<Limits>,
): Promise<BatchAnswer> {
  const source = bodySource(body, ["json", "ndjson", "text", "csv", "tsv"], BatchQuery);
  const { run, entries, columns } =
    source.format === "json" ? admitJson(body, limits) : await admitFile(source, limits);
  const writer = new ResultWriter(run, format, columns, source.options);
  function* chunks(): Generator<string> {
    yield* writer.write(entries, 0);
    const last = writer.end();
    if (last !== "") yield last;
  }
  return { seed: run.seed, chunks: chunks() };
}

function admitJson(body: RequestBody, limits?: Partial<Limits>): AdmittedBatch {
  const { run, items } = openBatch(jsonBody(body, ["escapeFormulas", "bom"]), limits);
  return { run, entries: items.map((value) => ({ value })) };
}

async function admitFile(source: Source<Options>, limits?: Partial<Limits>): Promise<AdmittedBatch> {
  const run = new BatchRun(pickOptions(source.options, BatchOptions.properties), limits);
  const input = await readBatchItems(source);
  const entries: BatchEntry[] = [];
  for await (const group of input.entries) {
    for (const entry of group) {
      entry.value = run.admit(entry.value, entries.length, placeOf(entry));
      entries.push(entry);
    }
  }
  return { run, entries, columns: input.columns };
}
