import writeXlsx, { type Cell } from "write-excel-file/node";
import { KeyslipError } from "../../keyslip-error.js";
import type { Stored } from "../table/row-parser.js";

// Excel's own limits.
const MOST_ROWS = 1_048_576;
const LONGEST_CELL = 32_767;

const MILLISECONDS_PER_DAY = 86_400_000;
/** What the library would drop or XML would change, and text that looks like the escape for those. */
const NEEDS_ESCAPE = /(?![\t\n])[\p{Cc}\ufdd0-\ufdef\ufffd-\uffff]|_(?=x[0-9a-fA-F]{4}_)/gu;

/** A workbook of one sheet, whose first row is a header. Text stays text, so no cell is run and no seed rounded. */
export async function writeWorkbook(rows: AsyncIterable<Stored[]>): Promise<Buffer> {
  const cells: Cell[][] = [];
  for await (const row of rows) {
    if (cells.length === MOST_ROWS) throw tooLarge("The results have more rows than a sheet's 1,048,576");
    cells.push(row.map((value) => cellOf(value, cells.length + 1)));
  }
  const columns = cells[0].map((_, column) => ({ width: widthOf(cells.slice(0, 100).map((row) => row[column])) }));
  return writeXlsx(cells, { sheet: "typos", columns, stickyRowsCount: 1 }).toBuffer();
}

function cellOf(value: Stored, row: number): Cell {
  if (value instanceof Date) return { value, format: dateFormatOf(value) };
  if (typeof value !== "string") return value;
  if (value.length > LONGEST_CELL) throw tooLarge(`Row ${row} of the results has more than a cell's 32,767 characters`);
  return value.replace(NEEDS_ESCAPE, (unit) => `_x${unit.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0")}_`);
}

function dateFormatOf(date: Date): string {
  if (date.getUTCFullYear() < 1900) return "hh:mm:ss";
  return date.getTime() % MILLISECONDS_PER_DAY === 0 ? "yyyy-mm-dd" : "yyyy-mm-dd hh:mm:ss";
}

function widthOf(cells: Cell[]): number {
  const lengths = cells.map((cell) => (cell && typeof cell === "object" ? 19 : String(cell).length));
  return Math.min(60, Math.max(...lengths) + 2);
}

function tooLarge(cause: string): KeyslipError {
  return new KeyslipError("limit-exceeded", `${cause}. Write CSV or NDJSON instead.`, 413);
}
