import type { TSchema } from "@sinclair/typebox";
import { type Command, Option } from "commander";
import { type Options, pickOptions } from "../../formats/read-query.js";
import { FORMATS, type Format, type Source } from "../../formats/source.js";
import { checker } from "../../schemas/checker.js";
import { FileOptions, fileFields } from "../../schemas/query.js";
import { addFlags, readFlags, spellFlag } from "../flags/flags.js";
import { note } from "../output/terminal.js";
import { formatOfName, guessFormat } from "./choose-format.js";
import { type Input, openInput } from "./open-input.js";

const HEADING = "Reading files:";
const checkFileOptions = checker(FileOptions);

/** Gives a command `--input-format`, flags for these columns, and the flags that settle how a file is read. */
export function addSourceFlags(
  command: Command,
  columnFields: Record<string, TSchema>,
  formats: readonly Format[] = FORMATS,
): Command {
  const format = new Option("--input-format <format>", "Default: from the file's name or first line.");
  command.addOption(format.choices(formats).helpGroup(HEADING));
  return addFlags(command, { ...columnFields, ...fileFields }, HEADING);
}

/** Opens a file or standard input for the readers, as the flags of `addSourceFlags` say. */
export async function openSource(
  path: string | undefined,
  command: Command,
  columnFields: Record<string, TSchema>,
): Promise<{ source: Source<Options>; input: Input }> {
  const options = readFlags(command, { ...columnFields, ...fileFields });
  checkFileOptions(pickOptions(options, fileFields));
  const input = await openInput(path);
  const notify = command.getOptionValue("quiet") ? undefined : note;
  const stated: Format | undefined = command.getOptionValue("inputFormat");
  const format = stated ?? guessFormat(path, input.head, options) ?? "text";
  if (!stated && format !== (formatOfName(path) ?? "text")) {
    notify?.(`The input is read as ${format} (or set --input-format).`);
  }
  return { source: { format, chunks: input.chunks, options, spell: spellFlag, notify }, input };
}
