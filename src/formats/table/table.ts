import type { Source } from "../source.js";
import { Columns, RESULT_COLUMNS, type WantedColumn } from "./columns.js";
import type { TableStart } from "./find-header.js";
import { NumberReader } from "./numbers.js";
import type { Row } from "./row-parser.js";
import { totalRowTest } from "./total-rows.js";

/** The cells that the row on a line gains. */
export interface RowResult {
  line: number;
  cells: string[];
}

export interface Table {
  columns: Columns;
  start: TableStart;
  source: Source;
  /** A workbook's sheets, the one that is read, and a way to write it again with results in it. */
  workbook?: { sheets: string[]; sheet: string; withResults(results: RowResult[]): Buffer };
  /** What `read` makes of each row that is neither blank nor a total, or undefined to skip it. A row has one cell for each column. */
  rows<Value>(read: (row: Row) => Value | undefined): AsyncGenerator<Value[]>;
  /** Gives a function that reads a row's number in a column: undefined for a blank cell, or if there is no such column. */
  numbers(wanted: WantedColumn, name: string, kind?: "whole"): (row: Row) => number | undefined;
}

/** A table with this start, and these rows under its header. */
export function tableOf(start: TableStart, groups: AsyncIterable<Row[]> | Iterable<Row[]>, source: Source): Table {
  const { first, names, titleLines, sample } = start;
  if (titleLines > 0) source.notify?.(`Line ${first.line} is read as the header, and the lines above it as a title.`);
  const isOwn = source.format !== "xlsx" && new Columns(names, source).called(...RESULT_COLUMNS).length > 0;
  const isEscaped = isOwn && source.options.escapeFormulas !== false;
  const columns = new Columns(isEscaped ? names.map(unescapeFormula) : names, source, start.doubt);
  const amountsAt = new Set<number>();
  return {
    columns,
    start,
    source,
    async *rows(read) {
      const textsAt = columns.indexesWhere((at) => columns.found.has(at) && !amountsAt.has(at));
      const isTotal = totalRowTest(sample, textsAt, source);
      for await (const rows of groups) {
        if (isEscaped) for (const row of rows) row.cells = row.cells.map(unescapeFormula);
        yield rows
          .filter((row) => !isTotal(row))
          .map(read)
          .filter((value) => value !== undefined);
      }
    },
    numbers(wanted, name, kind) {
      const at = columns.find(wanted);
      if (at === undefined) return () => undefined;
      amountsAt.add(at);
      // A workbook's numbers are shown with English marks, so they say nothing of the marks in its texts.
      const written = sample.flatMap(({ cells, stored }) =>
        typeof stored?.[at] === "number" && /\D/.test(cells[at]) ? [] : (cells[at] ?? []),
      );
      const reader = new NumberReader(source, written, kind === "whole");
      return ({ cells, stored, line }) => {
        const exact = stored?.[at];
        if (typeof exact === "number" && exact >= 0) return exact;
        return cells[at].trim() === "" ? undefined : reader.read(cells[at], `line ${line}: the ${name}`);
      };
    },
  };
}

// Cells that already start with apostrophes get one more, so that taking one off always gives back the cell.
const FORMULA = /^'*[=+\-@\t\r\n＝＋－＠]/;
const PLAIN_NUMBER = /^[+-][.,]?\d[\d.,]*(?:[eE][+-]?\d+)?%?$/;
/** A phone number, an amount or a dash: with no letter and no operator, it can run nothing. */
const HARMLESS = /^\+[\d\s().-]+$|^[+-][\d\s.,'’%\p{Sc}]*$/u;

function looksLikeFormula(cell: string): boolean {
  return FORMULA.test(cell) && !PLAIN_NUMBER.test(cell);
}

/** Makes a spreadsheet show the cell as text instead of running it. */
export function escapeFormula(cell: string): string {
  return looksLikeFormula(cell) && !HARMLESS.test(cell) ? `'${cell}` : cell;
}

/** Tables that were stored with 1.1.0 have the escape before harmless cells too. */
export function unescapeFormula(cell: string): string {
  return cell.startsWith("'") && looksLikeFormula(cell.slice(1)) ? cell.slice(1) : cell;
}
