import { invalidValue, KeyslipError } from "../keyslip-error.js";
import type { FileOptions, Format } from "../schemas/query.js";
import type { Warning } from "../schemas/typo.js";

export { FORMATS, type Format } from "../schemas/query.js";

export type Chunks = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

/** How to speak to whoever sent a file. */
export interface Sender {
  /** Writes an option as this user would: `idColumn=sku` in a query, `--id-column sku` in a command. */
  spell(option: string, value: string | boolean): string;
  /** Hears of a guess that the user may want to check. */
  notify?(message: string): void;
  /** Hears that the encoding is a guess, so that strange letters can be put down to it. */
  onGuessedEncoding?(): void;
  /** Hears of something in the file that is probably not read as the user meant. */
  warn?(warning: Warning): void;
}

/** A request's body or a file, with what its sender said about it. */
export interface Source<Columns = unknown> extends Sender {
  format: Format;
  chunks: Chunks;
  options: FileOptions & Columns;
  /** The most that a workbook may unpack to. */
  mostBytes?: number;
}

export function isTable(format: Format): boolean {
  return format === "csv" || format === "tsv" || format === "xlsx";
}

export function isJson(format: Format): boolean {
  return format === "json" || format === "ndjson";
}

/** Whether only an input of the same format can be written in it. */
export function isDocument(format: Format): boolean {
  return format === "markdown" || format === "conll" || format === "yaml";
}

/** The whole input, for formats that cannot be read a piece at a time. */
export async function readBytes({ chunks }: Source): Promise<Buffer> {
  const all: Uint8Array[] = [];
  for await (const chunk of chunks) all.push(chunk);
  return Buffer.concat(all);
}

/** The refusal of a file that could be read in more than one way. `message` names the option that settles it. */
export function ambiguous(message: string): KeyslipError {
  return new KeyslipError("ambiguous-input", message);
}

export const TABLE_OPTION = /^(delimiter|quotes|header|headerLine|sheet|optionColumns|column|\w+Column)$/;

/** The name of an option that was given and is of this kind. */
export function optionLike(kind: RegExp, options: object): string | undefined {
  return Object.entries(options).find(([name, value]) => value !== undefined && kind.test(name))?.[0];
}

/** Refuses options of a kind that would do nothing for this input. `purpose` is what they are for. */
export function refuseOptions({ options, format, spell }: Source, kind: RegExp, purpose: string, advice = ""): void {
  const name = optionLike(kind, options);
  if (name === undefined) return;
  const value = (options as Record<string, unknown>)[name];
  const given = spell(name, typeof value === "boolean" ? value : "…");
  throw invalidValue(`${given} is for ${purpose}, but the input is read as ${format}.${advice}`);
}

export function refuseTableOptions(source: Source): void {
  refuseOptions(source, TABLE_OPTION, "tables");
}

/** Where rows of several cells are wanted, lines of text can only be a table, whose delimiter will be detected. */
export function asRows<Some extends Source>(source: Some): Some {
  return source.format === "text" ? { ...source, format: "csv" } : source;
}

export function countLineFeeds(text: string): number {
  let count = 0;
  for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) count++;
  return count;
}
