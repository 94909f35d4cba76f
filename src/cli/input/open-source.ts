import type { TSchema } from "@sinclair/typebox";
import { type Command, Option } from "commander";
import { commandLimits, mostUnpackedBytes } from "../../config.js";
import type { BatchReading } from "../../formats/batch/entries.js";
import { type OpenBatch, openBatchSource } from "../../formats/batch/open-batch.js";
import { chooseFormat } from "../../formats/choose-format.js";
import { type Options, pickOptions } from "../../formats/coerce-option.js";
import { FORMATS, type Format, type Sender, type Source } from "../../formats/source.js";
import { BatchOptions } from "../../schemas/batch.js";
import { checker } from "../../schemas/checker.js";
import { batchColumnFields, FileOptions, fileFields, labelFields, recordFields } from "../../schemas/query.js";
import { addFlags, readFlags, spellFlag } from "../flags/flags.js";
import { addTypoFlags, loadTypoFlags } from "../flags/typo-flags.js";
import { note, warn } from "../output/terminal.js";
import { doubtEncoding } from "../output/warning-tally.js";
import { type Input, openInput } from "./open-input.js";

const HEADING = "Reading files:";
const { inputFormat: _, ...fileFlags } = fileFields;
const checkFileOptions = checker(FileOptions);

/** Gives a command `--input-format`, flags for these columns, and the flags that settle how a file is read. */
export function addSourceFlags(
  command: Command,
  columnFields: Record<string, TSchema>,
  formats: readonly Format[] = FORMATS,
): Command {
  const format = new Option("--input-format <format>", "Default: from the file's name or first line.");
  command.addOption(format.choices(formats).helpGroup(HEADING));
  return addFlags(command, { ...columnFields, ...fileFlags }, HEADING);
}

/** Opens a file or standard input for the readers, as the flags of `addSourceFlags` say. `more` joins their options. */
export async function openSource(
  path: string | undefined,
  command: Command,
  columnFields: Record<string, TSchema>,
  more: Options = {},
): Promise<{ source: Source<Options>; input: Input }> {
  const inputFormat: Format | undefined = command.getOptionValue("inputFormat");
  const options = { ...more, ...readFlags(command, { ...columnFields, ...fileFlags }), inputFormat };
  checkFileOptions(pickOptions(options, fileFields));
  const input = await openInput(path);
  const sender: Sender = {
    spell: spellFlag,
    notify: command.getOptionValue("quiet") ? undefined : note,
    onGuessedEncoding: doubtEncoding,
    warn: ({ message }) => warn(message),
  };
  const format = chooseFormat({ name: path, head: input.head }, options, sender);
  return { source: { ...sender, format, chunks: input.chunks, options, mostBytes: mostUnpackedBytes() }, input };
}

export interface BatchFile extends OpenBatch {
  source: Source<Options>;
  stored: Input;
}

/** Gives a command the flags of a batch and of reading its file. One that scores writes no records. */
export function addBatchFlags(command: Command, { labelled }: Pick<BatchReading, "labelled"> = {}): Command {
  const { manifestField: _, ...readingFields } = recordFields;
  addSourceFlags(addTypoFlags(command, BatchOptions.properties), batchColumnFields);
  if (labelled) addFlags(command, labelFields, "Reading files:");
  return addFlags(command, labelled ? readingFields : recordFields, "Records of JSON, NDJSON and YAML:");
}

/** Opens a file or standard input as a batch of any size, as the flags of `addBatchFlags` say. */
export async function openBatchFile(
  path: string | undefined,
  command: Command,
  reading: BatchReading = {},
): Promise<BatchFile> {
  const fields = { ...batchColumnFields, ...recordFields, ...labelFields };
  const options = await loadTypoFlags(command, BatchOptions.properties);
  const { source, input: stored } = await openSource(path, command, fields, options);
  return { ...(await openBatchSource(source, commandLimits(), reading)), source, stored };
}
