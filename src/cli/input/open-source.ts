import type { TSchema } from "@sinclair/typebox";
import { type Command, Option } from "commander";
import { chooseFormat } from "../../formats/choose-format.js";
import { type Options, pickOptions } from "../../formats/read-query.js";
import { FORMATS, type Format, type Sender, type Source } from "../../formats/source.js";
import { checker } from "../../schemas/checker.js";
import { FileOptions, fileFields } from "../../schemas/query.js";
import { addFlags, readFlags, spellFlag } from "../flags/flags.js";
import { mostUnpackedBytes } from "../flags/limits.js";
import { note, warn } from "../output/terminal.js";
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
    warn: ({ message }) => warn(message),
  };
  const format = chooseFormat({ name: path, head: input.head }, options, sender);
  return { source: { ...sender, format, chunks: input.chunks, options, mostBytes: mostUnpackedBytes() }, input };
}
