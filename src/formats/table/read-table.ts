import { invalidRow } from "../../keyslip-error.js";
import { readBlocks } from "../read-lines.js";
import { countLineFeeds, refuseOptions, type Source } from "../source.js";
import type { WantedColumn } from "./columns.js";
import { findHeader, type TableStart } from "./find-header.js";
import { type Row, RowParser } from "./row-parser.js";
import { type Table, tableOf } from "./table.js";
import { saysTotal } from "./total-rows.js";
import { usesQuotes } from "./uses-quotes.js";

/** Keeps a header of thousands of commas from multiplying the size of every row. */
const MOST_CELLS_PADDED = 16;

/** Reads CSV, TSV or a workbook as far as its header. The first of the wanted columns is the main one. */
export async function readTable(source: Source, wanted: WantedColumn[]): Promise<Table> {
  if (source.format === "xlsx") return (await import("../workbook/sheet-table.js")).readSheetTable(source, wanted);
  refuseOptions(source, /^sheet$/, "workbooks");
  const input = new Lookahead(readBlocks(source));
  const start = await findHeader((await input.sample()).text, source, wanted);
  input.skipLines(start.first.line - 1);
  return tableOf(start, rowsUnder(start, input, source), source);
}

async function* rowsUnder(start: TableStart, input: Lookahead, source: Source): AsyncGenerator<Row[]> {
  const { first, hasHeader, names } = start;
  try {
    for await (const parsed of parseRows(input, start, source)) {
      const rows = parsed.filter((row) => !(hasHeader && row.line === first.line) && !isBlank(row, names.length));
      for (const row of rows) if (row.cells.length !== names.length) fitWidth(row, names, start, source);
      yield rows;
    }
  } finally {
    await input.close();
  }
}

async function* parseRows(input: Lookahead, start: TableStart, source: Source): AsyncGenerator<Row[]> {
  const { delimiter, first } = start;
  const parserAt = (line: number, quotes: boolean) =>
    new RowParser({ delimiter, quotes }, line, source.spell("quotes", false));
  const isTabbed = delimiter === "\t" || (delimiter === "" && source.format === "tsv");
  let quotes = source.options.quotes ?? (isTabbed ? undefined : true);
  let line = first.line;
  if (quotes === undefined) {
    // Up to the first quote, however late, both ways of reading agree.
    yield* parseWith(parserAt(line, false), async () => {
      const block = (await input.next()) ?? "";
      const quoteAt = block.indexOf('"');
      const end = quoteAt < 0 ? block.length : block.lastIndexOf("\n", quoteAt) + 1;
      input.putBack(block.slice(end));
      line += countLineFeeds(block.slice(0, end));
      return block.slice(0, end) || undefined;
    });
    const sample = { ...(await input.sample()), line, isFirstRow: line === first.line };
    quotes = usesQuotes(sample, first.cells.length, source);
  }
  yield* parseWith(parserAt(line, quotes), () => input.next());
}

async function* parseWith(parser: RowParser, next: () => Promise<string | undefined>): AsyncGenerator<Row[]> {
  let block: string | undefined;
  do {
    block = await next();
    const { rows, fault } = await parser.parse(block);
    yield rows;
    if (fault) throw fault;
  } while (block !== undefined);
}

/** In a table of one column, `""` and a space are texts. */
function isBlank({ cells }: Row, width: number): boolean {
  if (cells.length !== width) return cells.every((cell) => cell.trim() === "");
  return width > 1 && cells.every((cell) => cell === "");
}

/** Forgives delimiters left at the end of the row or of the header, and the label of a total, but nothing else. */
function fitWidth(row: Row, header: string[], start: TableStart, source: Source): void {
  const { cells } = row;
  const unmatched = cells.length > header.length ? cells.slice(header.length) : header.slice(cells.length);
  // Google Analytics writes "Grand total" after the last column of a row that starts with a blank.
  if (cells.length === header.length + 1 && cells[0] === "" && saysTotal(unmatched[0])) row.isTotal = true;
  if (row.isTotal || (header.length - cells.length <= MOST_CELLS_PADDED && unmatched.every((cell) => cell === ""))) {
    row.cells = header.map((_, index) => cells[index] ?? "");
    return;
  }
  const count = `${cells.length} ${cells.length === 1 ? "cell" : "cells"}`;
  const model = start.hasHeader ? `the header on line ${start.first.line}` : `line ${start.first.line}`;
  let advice = "";
  if (cells.length > header.length) advice = ` Put quotes round a cell that holds ${JSON.stringify(start.delimiter)}.`;
  if (start.delimiter === "\t" && source.options.quotes === undefined && cells.some((cell) => cell.startsWith('"'))) {
    advice = ` If quotes wrap its cells, set ${source.spell("quotes", true)}.`;
  }
  throw invalidRow(`Line ${row.line} has ${count}, but ${model} has ${header.length}.${advice}`);
}

const SAMPLE_CHARACTERS = 64 * 1024;
/** Where the sample ends even in the middle of a line. */
const LONGEST_SAMPLE = 2 * 1024 * 1024;

/** Blocks of whole lines, whose start can be looked at before it is read. */
export class Lookahead {
  private held = "";

  constructor(private readonly blocks: AsyncIterator<string>) {}

  /** The next lines: always the same ones, however the input was cut into chunks. */
  async sample(): Promise<{ text: string; isCut: boolean }> {
    while (this.held.length <= SAMPLE_CHARACTERS) {
      const { done, value } = await this.blocks.next();
      if (done) return { text: this.held, isCut: false };
      this.held += value;
    }
    const end = this.held.indexOf("\n", SAMPLE_CHARACTERS) + 1;
    return { text: this.held.slice(0, Math.min(end || Infinity, LONGEST_SAMPLE)), isCut: true };
  }

  async next(): Promise<string | undefined> {
    const { held } = this;
    this.held = "";
    return held || (await this.blocks.next()).value;
  }

  putBack(text: string): void {
    this.held = text + this.held;
  }

  /** Skips lines that are in the sample. */
  skipLines(count: number): void {
    for (let line = 0; line < count; line++) this.held = this.held.slice(this.held.indexOf("\n") + 1);
  }

  async close(): Promise<void> {
    await this.blocks.return?.();
  }
}
