import type { TSchema } from "@sinclair/typebox";
import { type Command, Option } from "commander";
import { coerceOption } from "../../formats/coerce-option.js";
import type { Options } from "../../formats/read-query.js";
import { branchOf } from "../../schemas/written-options.js";
import { HABITS, PROTECTIONS, WRITINGS } from "../../vocabulary.js";

type Fields = Record<string, TSchema>;

/** Each flag's placeholder, and its help where the schema's is written for JSON. */
const FLAG_HELP: Record<string, [placeholder: string, help?: string]> = {
  seed: ["seed", "An integer or any string. Default: random, and shown on standard error."],
  device: ["name", "keyboard (default), phone, tablet or swipe."],
  profile: ["name", "subtle, typical (default), fast, aggressive, novice or tremor."],
  layout: ["id|file", "Such as us, es, qwerty or azerty, or your own in JSON. Default: the language's, else us."],
  activeLayout: ["id|file", "The layout that was switched on by mistake."],
  vocabulary: ["file", "Your own words, such as brands: a list, commonest first, a table or JSON."],
  misspellings: ["file", "Your own misspellings: wrong->right lines, a table or JSON."],
  writing: ["name", `What the person is doing: ${WRITINGS.join(", ")}. Default: copy.`],
  habits: ["habit", `Any of ${HABITS.join(", ")}. Repeatable.`],
  language: ["tag"],
  model: [
    "id|file",
    "A built-in model's id, latest, or a file saved by keyslip calibrate. Default: the oldest that has every option used.",
  ],
  weights: ["shares", "Shares by error type, in place of the profile's mix: omission:2,case:1."],
  protect: ["kind", `Leave alone any of ${PROTECTIONS.join(", ")}. Repeatable.`],
  keep: ["phrase", "Leave a word or phrase alone, in any case. Repeatable."],
  keepFile: ["file", "Leave alone the phrases in a file, one a line. Repeatable."],
  offsets: ["unit", "The unit of offsets: codepoint (default), utf16 or utf8."],
  mode: ["mode", "human (default), or random: uniform letter substitution, as a baseline."],
  deviceMix: ["shares", "Shares by device, drawn for each result: phone:70,keyboard:25,swipe:5."],
  delimiter: ["character"],
  optionColumns: ["names"],
};

/** Switches that are worth turning off, so that --help shows both forms. */
const NEGATIVE_HELP: Record<string, string> = {
  header: "The table has no header.",
  quotes: "Quotes are ordinary characters.",
  escapeFormulas: "Write and read cells as they are.",
};

function kebabCase(name: string): string {
  return name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
}

function placeholderOf(name: string, { type }: TSchema): string {
  if (/^field$|Field$/.test(name)) return "key|path";
  return /integer|number/.test(type) ? "n" : "name";
}

/** Gives a command a flag for each field of a schema, listed in --help under `heading`. */
export function addFlags(command: Command, fields: Fields, heading: string): Command {
  for (const [name, schema] of Object.entries(fields)) {
    const flag = kebabCase(name);
    const [placeholder, help] = FLAG_HELP[name] ?? [placeholderOf(name, schema)];
    const description = help ?? (schema.description ?? "").replace(/`([^`]*)`/g, "$1");
    if (schema.type === "boolean") {
      const negative = new Option(`--no-${flag}`, NEGATIVE_HELP[name]).hideHelp(!NEGATIVE_HELP[name]);
      command.addOption(new Option(`--${flag}`, description).helpGroup(heading)).addOption(negative.helpGroup(heading));
    } else {
      const option = new Option(`--${flag} <${placeholder}>`, description).helpGroup(heading);
      command.addOption(option.argParser((value, earlier: string[] = []) => [...earlier, value]));
    }
  }
  return command;
}

/** The flags that were given, under the API's names and with its types. As usual, the last of a repeated flag wins. */
export function readFlags(command: Command, fields: Fields): Options {
  const options: Options = {};
  for (const [name, schema] of Object.entries(fields)) {
    const given: boolean | string[] | undefined = command.getOptionValue(name);
    if (typeof given === "boolean") options[name] = given;
    else if (given) {
      options[name] = coerceOption(schema, branchOf(schema, "array") ? given : given.slice(-1), `--${kebabCase(name)}`);
    }
  }
  return options;
}

/** An option as a flag, for messages. */
export function spellFlag(option: string, value: string | boolean): string {
  if (typeof value === "boolean") return `--${value ? "" : "no-"}${kebabCase(option)}`;
  return `--${kebabCase(option)} ${value || '""'}`;
}

/** Rewrites the API's spellings, `--minErrors` and `--escapeFormulas=false`, as the command's own flags. */
export function withOwnSpellings(args: string[], command: Command): string[] {
  const find = (flag: string) => command.options.find(({ long, short }) => long === flag || short === flag);
  const spelt = [...args];
  for (let at = 0; at < spelt.length && spelt[at] !== "--"; at++) {
    const [, name, value] = /^(--[^=]+|-\w)(?:=(.*))?$/s.exec(spelt[at]) ?? [];
    const option = name && find(name.startsWith("--") ? kebabCase(name) : name);
    if (!option) continue;
    if (option.isBoolean() && (value === "true" || value === "false")) {
      spelt[at] = spellFlag(option.name(), value === "true");
    } else if (name.startsWith("--")) {
      spelt[at] = kebabCase(name) + spelt[at].slice(name.length);
    }
    if (option.required && value === undefined) at++;
  }
  return spelt;
}
