import type { Command } from "commander";
import { type BatchEntry, type BatchInput, placeOf, readBatchItems } from "../../formats/batch-items.js";
import { readJson } from "../../formats/read-json.js";
import type { Options } from "../../formats/read-query.js";
import { refuseTableOptions, type Source } from "../../formats/source.js";
import type { Columns } from "../../formats/table/columns.js";
import { KeyslipError } from "../../keyslip-error.js";
import { BatchRun } from "../../operations/batch-run.js";
import { type BatchItem, BatchOptions } from "../../schemas/batch.js";
import { batchColumnFields } from "../../schemas/query.js";
import { commandLimits } from "../flags/limits.js";
import { addTypoFlags, readTypoFlags } from "../flags/typo-flags.js";
import type { Input } from "./open-input.js";
import { addSourceFlags, openSource } from "./open-source.js";

export interface BatchFile {
  /** The batch's options: the flags, over those of a JSON request. */
  options: Options;
  run: BatchRun;
  /** Admitted items, a chunk's worth at a time. An item's index is its place among them all. */
  groups: AsyncIterable<(BatchEntry & { value: BatchItem })[]>;
  /** A table's own columns. */
  columns?: Columns;
  source: Source<Options>;
  input: Input;
}

/** Gives a command the flags of a batch and of reading its file. */
export function addBatchFlags(command: Command): Command {
  return addSourceFlags(addTypoFlags(command, BatchOptions.properties), batchColumnFields);
}

/** Opens a file or standard input as a batch of any size, as the flags of `addBatchFlags` say. */
export async function openBatchFile(path: string | undefined, command: Command): Promise<BatchFile> {
  const flags = readTypoFlags(command, BatchOptions.properties);
  const { source, input } = await openSource(path, command, batchColumnFields);
  const read: BatchInput & { options?: Options } =
    source.format === "json" ? await readRequest(source) : await readBatchItems(source);
  const options = { ...read.options, ...flags };
  const run = new BatchRun(options, commandLimits());
  async function* groups() {
    let index = 0;
    for await (const group of read.entries) {
      for (const entry of group) entry.value = run.admit(entry.value, index++, placeOf(entry));
      yield group as (BatchEntry & { value: BatchItem })[];
    }
  }
  return { options, run, groups: groups(), columns: read.columns, source, input };
}

/** A JSON file is a request for /batch, or its list of items alone. */
async function readRequest(source: Source): Promise<BatchInput & { options: Options }> {
  refuseTableOptions(source);
  const json = await readJson(source);
  const { items, ...options } = (Array.isArray(json) ? { items: json } : Object(json)) as Options;
  if (Array.isArray(items)) return { options, entries: [items.map((value) => ({ value }))] };
  const message =
    'JSON input must be a list of items or {"items": [...]}. For an item a line, set --input-format ndjson.';
  throw new KeyslipError("wrong-type", message);
}
