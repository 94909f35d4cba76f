import { KeyslipError } from "../keyslip-error.js";
import type { FileOptions } from "../schemas/query.js";

export const FORMATS = ["text", "ndjson", "json", "csv", "tsv"] as const;
export type Format = (typeof FORMATS)[number];

export type Chunks = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

/** A request's body or a file, with what its sender said about it. */
export interface Source<Columns = unknown> {
  format: Format;
  chunks: Chunks;
  options: FileOptions & Columns;
  /** Writes an option as this user would: `idColumn=sku` in a query, `--id-column sku` in a command. */
  spell(option: string, value: string | boolean): string;
  /** Hears of a guess that the user may want to check. */
  notify?(message: string): void;
}

export function isTable(format: Format): boolean {
  return format === "csv" || format === "tsv";
}

/** The refusal of a file that could be read in more than one way. `message` names the option that settles it. */
export function ambiguous(message: string): KeyslipError {
  return new KeyslipError("ambiguous-input", message);
}

const TABLE_OPTION = /^(delimiter|quotes|header|headerLine|column|\w+Column)$/;

/** The name of an option that was given and that only a table can use. */
export function tableOptionIn(options: Record<string, unknown>): string | undefined {
  return Object.keys(options).find((name) => options[name] !== undefined && TABLE_OPTION.test(name));
}

/** Refuses a table's options on other input, where they would do nothing. */
export function refuseTableOptions({ options, format, spell }: Source): void {
  const name = tableOptionIn(options);
  if (name === undefined) return;
  const value = (options as Record<string, string | number | boolean>)[name];
  const given = spell(name, typeof value === "boolean" ? value : "…");
  throw new KeyslipError("invalid-value", `${given} is for CSV and TSV, but the input is read as ${format}.`);
}
