import { graphemeSegments } from "unicode-segmenter/grapheme";
import { paint, printableLine } from "./terminal.js";

const WIDE = /\ufe0f|[\p{Emoji_Presentation}\u1100-\u115f\u2e80-\ua4cf\uac00-\ud7a3\uf900-\ufaff\uff01-\uff60]/u;

const WIDEST_TEXT = 36;

export interface TableStyle {
  /** The indexes of the columns to align right. */
  right?: readonly number[];
  /** Where the table is going, which decides whether it has colour. Default: standard output. */
  stream?: NodeJS.WriteStream;
}

/** Lays out a header and rows in columns, each line ended. Cells may hold users' text. */
export function formatTable(header: string[], rows: string[][], { right = [], stream }: TableStyle = {}): string {
  const table = [header, ...rows].map((row) => row.map(printableLine));
  const widths = header.map((_, column) => table.reduce((most, row) => Math.max(most, widthOf(row[column] ?? "")), 0));
  const [head, ...body] = table.map((row) =>
    row
      .map((cell, column) => {
        const padding = " ".repeat(widths[column] - widthOf(cell));
        return right.includes(column) ? padding + cell : cell + padding;
      })
      .join("  ")
      .trimEnd(),
  );
  return `${[paint("bold", head, stream), ...body].join("\n")}\n`;
}

/** A table whose columns after the first hold figures. */
export function formatFigures(
  { header, rows }: { header: string[]; rows: string[][] },
  stream: NodeJS.WriteStream,
): string {
  return formatTable(header, rows, { right: [...header.keys()].slice(1), stream });
}

/** A user's text, cut to fit beside others on a line. */
export function shortened(text: string): string {
  return text.length > WIDEST_TEXT ? `${text.slice(0, WIDEST_TEXT - 1).toWellFormed()}…` : text;
}

export function formatPercent(share: number, digits = 1): string {
  return `${(100 * share).toFixed(digits)}%`;
}

function widthOf(text: string): number {
  let width = 0;
  for (const { segment } of graphemeSegments(text)) width += WIDE.test(segment) ? 2 : 1;
  return width;
}
