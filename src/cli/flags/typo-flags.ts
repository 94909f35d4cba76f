import { statSync } from "node:fs";
import { type TSchema, Type } from "@sinclair/typebox";
import type { Command } from "commander";
import type { Options } from "../../formats/read-query.js";
import { optionFields } from "../../schemas/options.js";
import { readJsonFile, readPhrases } from "../input/option-files.js";
import { addFlags, readFlags } from "./flags.js";

const KEEP_FILE = { keepFile: Type.Array(Type.String()) };

/** Gives a command the options of /typo as flags, or those in `fields`: a batch's, say. */
export function addTypoFlags(command: Command, fields: Record<string, TSchema> = optionFields): Command {
  return addFlags(command, "keep" in fields ? { ...fields, ...KEEP_FILE } : fields, "Typing:");
}

/** The flags as options for the library, with a `--model` file loaded. The operation validates them. */
export function readTypoFlags(command: Command, fields: Record<string, TSchema> = optionFields): Options {
  const options = readFlags(command, fields);
  if (typeof options.model === "string" && isModelFile(options.model)) options.model = readModel(options.model);
  const { keepFile } = readFlags(command, KEEP_FILE) as { keepFile?: string[] };
  if (keepFile) options.keep = [...((options.keep ?? []) as string[]), ...keepFile.flatMap(readPhrases)];
  return options;
}

/** A built-in id stays one even if a file has that name. */
function isModelFile(model: string): boolean {
  if (/^(\d+|latest)$/.test(model)) return false;
  return /[/\\]|\.json$/i.test(model) || statSync(model, { throwIfNoEntry: false }) !== undefined;
}

/** The file holds a model, or a whole answer of /calibrate. */
function readModel(path: string): unknown {
  const saved = readJsonFile(path, "The model");
  return typeof saved === "object" && saved !== null && "model" in saved ? saved.model : saved;
}
