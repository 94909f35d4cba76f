import { CsvError, Parser } from "csv-parse";
import { invalidRow, type KeyslipError } from "../../keyslip-error.js";
import { LONGEST_LINE_BYTES } from "../encoding/line-decoder.js";
import { countLineFeeds } from "../source.js";

/** A cell's value in a workbook. */
export type Stored = string | number | Date | null;

export interface Row {
  cells: string[];
  /** In a workbook, the exact numbers and dates behind the cells. */
  stored?: Stored[];
  /** Where the row starts. */
  line: number;
  /** Set if the file itself marks the row as a total. */
  isTotal?: boolean;
}

export interface Dialect {
  /** One character, with a space after it if the table has those, or empty for a table of one column. */
  delimiter: string;
  quotes: boolean;
}

/** As in Excel. */
const MOST_COLUMNS = 16_384;
/** A byte that UTF-8 never has. */
const NO_DELIMITER = Buffer.from([0xff]);

/** Splits text into rows, skipping empty lines. It counts lines itself: csv-parse counts a quoted CRLF as two. */
export class RowParser extends Parser {
  private rows: Row[] = [];
  private rowLines = 0;
  private fault: KeyslipError | undefined;

  constructor(
    dialect: Dialect,
    private readonly firstLine: number,
    /** The option that turns quotes off, for messages. */
    private readonly literalQuotes: string,
  ) {
    super({
      delimiter: dialect.delimiter === "" ? NO_DELIMITER : [...new Set([dialect.delimiter, dialect.delimiter[0]])],
      quote: dialect.quotes ? '"' : false,
      record_delimiter: ["\r\n", "\n"],
      relax_column_count: true,
      relax_quotes: true,
      skip_empty_lines: true,
      max_record_size: LONGEST_LINE_BYTES,
      ignore_last_delimiters: MOST_COLUMNS + 1,
      raw: true,
    });
    // Errors reach the callbacks in `parse`.
    this.on("error", () => {});
  }

  /** The rows that `text` completes, or without it the last ones. A fault comes after the rows before it. */
  async parse(text?: string): Promise<{ rows: Row[]; fault?: KeyslipError }> {
    const error = await new Promise((done) => (text === undefined ? this.end(done) : this.write(text, done)));
    if (error && !(error instanceof CsvError)) throw error;
    if (error) this.fault ??= this.unclosedQuote();
    return { rows: this.rows.splice(0), fault: this.fault };
  }

  /** Collects rows in place of the stream's buffer, which hands them over one by one. */
  override push(parsed: { record: string[]; raw: string } | null): boolean {
    if (parsed === null || this.fault) return true;
    const { record: cells, raw } = parsed;
    if (cells.length > MOST_COLUMNS) {
      this.fault = invalidRow(`Line ${this.line} has more than ${MOST_COLUMNS} cells.`);
    }
    let lines = 1;
    for (const cell of cells) {
      if (!cell.includes("\n")) continue;
      lines += countLineFeeds(cell);
      // A stray quote runs on to the next one, and would swallow the rows between.
      if (cell.startsWith('"') && !raw.includes(`"${cell.replaceAll('"', '""')}"`)) this.fault = this.unclosedQuote();
    }
    if (!this.fault) this.rows.push({ cells, line: this.line });
    this.rowLines += lines;
    return true;
  }

  private get line(): number {
    return this.firstLine + this.rowLines + this.info.empty_lines;
  }

  private unclosedQuote(): KeyslipError {
    const advice = `Close it, or set ${this.literalQuotes} if quotes are ordinary characters here.`;
    return invalidRow(`Line ${this.line} opens a quote that is not closed. ${advice}`);
  }
}
