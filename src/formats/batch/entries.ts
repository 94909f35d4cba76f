// What the readers of a batch make. It is all plain data, so that it can go to another thread.
import { resolveModelFor } from "../../operations/resolve-model.js";
import type { TypoOptions } from "../../options.js";
import type { Options } from "../coerce-option.js";
import type { Located } from "../read-json.js";
import type { Format, Source } from "../source.js";
import type { Table } from "../table/table.js";

export type Expected = string | number | boolean;

/** What `keyslip score` and `eval` read beside a text. */
export interface Labels {
  /** The right answer, or all the acceptable ones. */
  expected?: Expected | Expected[];
  weight?: number;
}

/** An item as it was read, with its row if it came from a table. */
export interface BatchEntry extends Located<unknown>, Labels {
  cells?: string[];
}

/** A stretch of a frame, in UTF-16 units, that is written anew from a result. `item` counts within the frame. */
export type Slot = { start: number; end: number } & (
  | { kind: "text" | "text-with-crlf" | "json" | "yaml" | "yaml-in-flow"; item: number }
  | { kind: "words"; first: number; count: number }
  | { kind: "span"; item: number; span: number; part: "start" | "end" | "last" | "length" | "copy" }
  // What may stand only once in a file: an id, which later variants add their number to, or a line that they go without.
  | { kind: "unique-id" | "first-variant" }
  | { kind: "manifest"; key: string; paths?: string[] }
);

/** A record, sentence or document as it was written, for an answer in the input's own shape. */
export interface Frame {
  /** Empty for what stands between records. */
  text: string;
  /** In order. */
  slots: Slot[];
  /** How many entries it holds. */
  items: number;
  /** What goes between its variants. A whole document has nothing that could. */
  between?: string;
  after: string;
}

/** A chunk's worth of entries, and the frames that hold them in the same order. */
export interface Group {
  /** The index of the first entry among all of the batch. */
  firstIndex: number;
  entries: BatchEntry[];
  frames?: Frame[];
}

/** Whole lines that are not parsed yet, so that whichever thread types them can do that too. */
export interface Block {
  /** How many lines above it hold an item or a record. */
  firstIndex: number;
  firstLine: number;
  text: string;
}

export type Part = Group | Block;

/** A table's own columns, by index. */
export interface TableShape {
  names: string[];
  /** Unknown only in a preview. */
  textAt?: number;
  idAt?: number;
  delimiter: string;
  header: boolean;
  headerLine: number;
  sheets?: string[];
  sheet?: string;
}

export interface BatchReading {
  /** Whether each text's expected answer and weight are read too. */
  labelled?: boolean;
  /** What a refusal calls a JSON document. */
  subject?: string;
  /** Sees a JSON document that stands for a whole request, and may refuse it. */
  checkRequest?(request: unknown): void;
}

export interface BatchInput {
  format: Format;
  parts: AsyncIterable<Part> | Iterable<Part>;
  /** Whether the parts have frames. */
  isFramed?: boolean;
  table?: TableShape;
  workbook?: Table["workbook"];
  /** The options of a JSON request. */
  options?: Options;
}

/** What to call an entry in a refusal; undefined leaves it to the operation, which says `items[3]`. */
export function placeOf({ line }: Located<unknown>): string | undefined {
  return line === undefined ? undefined : `line ${line}`;
}

/** Models of formats 1 and 2 give the same bytes for ever, so a better way to read a file's texts is not for them. */
export function namesEarlyModel({ options }: Source<Options>): boolean {
  return resolveModelFor(options as TypoOptions).manifest.format <= 2;
}

export function filler(text: string): Frame {
  return { text: "", slots: [], items: 0, after: text };
}
