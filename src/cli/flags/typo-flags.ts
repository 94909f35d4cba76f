import { readFileSync, statSync } from "node:fs";
import type { TSchema } from "@sinclair/typebox";
import type { Command } from "commander";
import { decodeJson } from "../../formats/read-json.js";
import type { Options } from "../../formats/read-query.js";
import { optionFields } from "../../schemas/options.js";
import { cannotRead } from "../input/open-input.js";
import { addFlags, readFlags } from "./flags.js";

/** Gives a command the options of /typo as flags, or those in `fields`: a batch's, say. */
export function addTypoFlags(command: Command, fields: Record<string, TSchema> = optionFields): Command {
  return addFlags(command, fields, "Typing:");
}

/** The flags as options for the library, with a `--model` file loaded. The operation validates them. */
export function readTypoFlags(command: Command, fields: Record<string, TSchema> = optionFields): Options {
  const options = readFlags(command, fields);
  if (typeof options.model === "string" && isModelFile(options.model)) options.model = readModel(options.model);
  return options;
}

/** A built-in id stays one even if a file has that name. */
function isModelFile(model: string): boolean {
  if (/^(\d+|latest)$/.test(model)) return false;
  return /[/\\]|\.json$/i.test(model) || statSync(model, { throwIfNoEntry: false }) !== undefined;
}

/** The file holds a model, or a whole answer of /calibrate. */
function readModel(path: string): unknown {
  let bytes: Buffer;
  try {
    bytes = readFileSync(path);
  } catch (error) {
    throw cannotRead(path, error);
  }
  const saved = decodeJson(
    bytes,
    { format: "json", options: {}, spell: () => "a byte-order mark" },
    `The model ${path}`,
  );
  return typeof saved === "object" && saved !== null && "model" in saved ? saved.model : saved;
}
