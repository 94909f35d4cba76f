import { KeyslipError } from "../../keyslip-error.js";
import { quote } from "../../wording.js";
import { ambiguous, type Source } from "../source.js";
import { givenName, normalName, type WantedColumn } from "./columns.js";
import { type Row, RowParser } from "./row-parser.js";

/** Where a table starts and what separates its cells. */
export interface TableStart {
  delimiter: string;
  /** The header, or the first row of a table without one. */
  first: Row;
  hasHeader: boolean;
  /** How many lines with text stand above it. */
  titleLines: number;
}

/** The first rows, as one delimiter splits them. */
interface Reading {
  delimiter: string;
  rows: Row[];
}

const DELIMITERS = ["\t", ",", ";", "|"];
const DELIMITER_NAMES: Record<string, string> = { tab: "\t", "\\t": "\t", comma: ",", semicolon: ";", none: "" };
const SEPARATOR_LINE = /^"?sep=([^\r\n"])"?[,;\t ]*\r?(?:\n|$)/i;
export const MOST_TITLE_ROWS = 20;
export const SAMPLE_ROWS = 200;

/** Finds a table's start in its first lines, by the names of the wanted columns where it can. */
export async function findHeader(sample: string, source: Source, wanted: WantedColumn[]): Promise<TableStart> {
  const stated = SEPARATOR_LINE.exec(sample);
  const firstLine = source.options.headerLine ?? (stated ? 2 : 1);
  const text = sample.split("\n", firstLine + SAMPLE_ROWS).slice(firstLine - 1);
  const delimiters = candidateDelimiters(source, stated?.[1]);
  const tried = await Promise.all(delimiters.map((delimiter) => read(text, firstLine, delimiter, source)));
  return findHeaderAmong(tried, source, wanted);
}

/** The names of a table's columns. It tells of any title that was passed over. */
export function headerOf({ first, hasHeader, titleLines }: TableStart, source: Source): string[] {
  if (titleLines > 0) source.notify?.(`Line ${first.line} is read as the header, and the lines above it as a title.`);
  return hasHeader ? first.cells : first.cells.map((_, index) => `column_${index + 1}`);
}

/** Finds a table's start, given each way to split its first rows. */
export function findHeaderAmong(tried: Reading[], source: Source, wanted: WantedColumn[]): TableStart {
  const { header, headerLine } = source.options;
  const readings = tried.filter(({ rows }) => rows.length > 0);
  if (readings.length === 0) {
    const where = headerLine === undefined ? "" : ` from line ${headerLine} on`;
    throw new KeyslipError("empty-input", `The table is empty${where}: it has no header and no rows.`);
  }
  const byName = header === false ? undefined : findByName(readings, source, wanted);
  if (byName) return byName;

  const reading = mostRegular(readings, source);
  const width = commonestWidth(reading.rows);
  const isStated = header === false || headerLine !== undefined;
  const isTitle = ({ cells }: Row) => cells.length !== width || (width > 1 && cells.slice(1).join("") === "");
  const first = reading.rows.find((row) => isStated || !isTitle(row)) ?? reading.rows[0];
  const names = wanted.map((column) => givenName(source, column) ?? "").filter((name) => name !== "");
  const isByNumber = names.length > 0 ? names.every(isNumber) : width === 1;
  if (header === undefined && headerLine === undefined && isByNumber) {
    const [yes, no] = [true, false].map((value) => source.spell("header", value));
    const cells = quote(first.cells.join(reading.delimiter));
    throw ambiguous(`Line ${first.line} (${cells}) could be a header or a row. Say which with ${yes} or ${no}.`);
  }
  return { delimiter: reading.delimiter, first, hasHeader: header !== false, titleLines: reading.rows.indexOf(first) };
}

function candidateDelimiters(source: Source, stated: string | undefined): string[] {
  const given = source.options.delimiter;
  if (given === undefined) return stated ? [stated] : DELIMITERS;
  const delimiter = Object.hasOwn(DELIMITER_NAMES, given) ? DELIMITER_NAMES[given] : given;
  if (given === "none" || /^[^"\r\n]$/.test(delimiter)) return [delimiter];
  const message = `delimiter must be one character, or tab, comma, semicolon or none, not ${quote(given)}.`;
  throw new KeyslipError("invalid-value", message);
}

async function read(lines: string[], firstLine: number, delimiter: string, source: Source): Promise<Reading> {
  const parse = async (quotes: boolean): Promise<Row[]> => {
    const parser = new RowParser({ delimiter, quotes }, firstLine, "");
    // A fault may be the sample's cut or the wrong delimiter. A real one is met again when the table is read.
    const rows = [...(await parser.parse(lines.join("\n"))).rows];
    if (!parser.destroyed) rows.push(...(await parser.parse()).rows);
    return rows.filter((row) => filledCells(row) > 0);
  };
  const quoted = await parse(source.options.quotes !== false);
  const rows = quoted.length > 0 ? quoted : await parse(false);
  const mayBeSpaced = source.options.delimiter === undefined && (delimiter === "," || delimiter === ";");
  return mayBeSpaced && isSpaced(rows) ? read(lines, firstLine, `${delimiter} `, source) : { delimiter, rows };
}

/** Whether the table was typed with a space after each delimiter: the first row throughout, and the rest mostly. */
function isSpaced(rows: Row[]): boolean {
  const [first = [], ...rest] = rows
    .map(({ cells }) => cells.slice(1).filter(Boolean))
    .filter(({ length }) => length > 0);
  const others = rest.flat();
  const hasSpace = (cell: string) => cell.startsWith(" ");
  return others.length > 0 && first.every(hasSpace) && others.filter(hasSpace).length * 2 >= others.length;
}

/** The earliest of the rows that have most of the wanted names. */
function findByName(readings: Reading[], source: Source, wanted: WantedColumn[]): TableStart | undefined {
  const given = wanted
    .flatMap((column) => normalName(givenName(source, column) ?? "") || [])
    .filter((name) => !isNumber(name));
  const usual = wanted.flatMap((column) => column.names.flat());
  const depth = source.options.headerLine === undefined ? MOST_TITLE_ROWS : 1;
  const candidates = readings.flatMap(({ delimiter, rows }) =>
    rows.slice(0, depth).map((row, index) => {
      const names = new Set(row.cells.map(normalName));
      const matches = [...names].filter((name) => given.includes(name) || usual.includes(name)).length;
      const score = matches + 2 * given.filter((name) => names.has(name)).length;
      return { delimiter, row, above: rows.slice(0, index), matches, score };
    }),
  );
  const [best] = candidates
    .filter(({ matches }) => matches > 0)
    .sort((a, b) => b.score - a.score || a.row.line - b.row.line || b.row.cells.length - a.row.cells.length);
  if (!best) return undefined;
  const { row, above } = best;
  if (best.matches === 1 && followsRows(row, above)) {
    const options = `${source.spell("headerLine", "N")} or ${source.spell("header", false)}`;
    throw ambiguous(`Line ${row.line} could be the header, but the lines above it look like rows. Set ${options}.`);
  }
  const delimiter = row.cells.length > 1 || source.options.delimiter !== undefined ? best.delimiter : "";
  return { delimiter, first: row, hasHeader: true, titleLines: above.length };
}

/** A cell may say "text" by chance. Titles differ from rows: they are few, narrower or set apart. */
function followsRows(row: Row, above: Row[]): boolean {
  const alike = above.filter(
    (other) => other.cells.length === row.cells.length && filledCells(other) >= filledCells(row),
  );
  const last = alike.at(-1);
  const isAdjacent = last?.line === row.line - 1;
  // In one column only the wording tells: a lone word is no title.
  if (row.cells.length === 1) return alike.length > 3 || (isAdjacent && !last.cells[0].includes(" "));
  return alike.length > 1 || isAdjacent;
}

/** Without names to go by, the delimiter is the one that gives most rows the same number of cells. */
function mostRegular(readings: Reading[], source: Source): Reading {
  if (readings.length === 1) return readings[0];
  const [best, next] = readings
    .map((reading) => {
      const width = commonestWidth(reading.rows);
      const share = reading.rows.filter((row) => row.cells.length === width).length / reading.rows.length;
      return { reading, share: width > 1 ? share : 0 };
    })
    .sort((a, b) => b.share - a.share);
  if (best.share <= 0.5) {
    return {
      delimiter: "",
      rows: readings[0].rows.map((row) => ({ ...row, cells: [row.cells.join(readings[0].delimiter)] })),
    };
  }
  // Prose has commas and semicolons, but no tabs.
  if (next.share < best.share || best.reading.delimiter === "\t") return best.reading;
  const [one, other] = [best, next].map(({ reading }) => quote(reading.delimiter));
  throw ambiguous(
    `Either ${one} or ${other} could separate the cells. Say which, as in ${source.spell("delimiter", one)}.`,
  );
}

function commonestWidth(rows: Row[]): number {
  const counts = new Map<number, number>();
  for (const { cells } of rows) counts.set(cells.length, (counts.get(cells.length) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0] ?? 0;
}

function isNumber(name: string): boolean {
  return /^\d+$/.test(name);
}

function filledCells(row: Row): number {
  return row.cells.filter((cell) => cell.trim() !== "").length;
}
