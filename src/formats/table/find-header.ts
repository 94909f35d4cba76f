import { invalidValue, KeyslipError } from "../../keyslip-error.js";
import { quote } from "../../wording.js";
import { ambiguous, type Source } from "../source.js";
import { countWanted, givenName, normalName, type WantedColumn } from "./columns.js";
import { isNumber } from "./numbers.js";
import { type Row, RowParser } from "./row-parser.js";

/** Where a table starts and what separates its cells. */
export interface TableStart {
  delimiter: string;
  /** The header, or the first row of a table without one. */
  first: Row;
  hasHeader: boolean;
  /** How many lines with text stand above it. */
  titleLines: number;
  /** The header's cells, or else `column_1` and so on. */
  names: string[];
  /** The first rows under the header, which show what the columns hold. */
  sample: Row[];
  /** A sentence that names a later line that might be the header. */
  doubt?: string;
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
export const SAMPLE_ROWS = 1000;

/** Finds a table's start in its first lines, by the names of the wanted columns where it can. */
export async function findHeader(sample: string, source: Source, wanted: WantedColumn[]): Promise<TableStart> {
  const stated = SEPARATOR_LINE.exec(sample);
  const firstLine = source.options.headerLine ?? (stated ? 2 : 1);
  const text = sample.split("\n", firstLine + SAMPLE_ROWS).slice(firstLine - 1);
  const delimiters = candidateDelimiters(source, stated?.[1]);
  const tried = await Promise.all(delimiters.map((delimiter) => read(text, firstLine, delimiter, source)));
  return findHeaderAmong(tried, source, wanted);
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
  if (byName && (byName.matches > 1 || !isAmongRows(byName.row, byName.reading.rows))) {
    const { reading, row } = byName;
    const isOneColumn = row.cells.length === 1 && source.options.delimiter === undefined;
    return startAt(row, isOneColumn ? { ...reading, delimiter: "" } : reading, true);
  }
  const line = String(byName?.row.line);
  const doubt = byName && ` If line ${line} is the header, set ${source.spell("headerLine", line)}.`;

  const reading = mostRegular(readings, source);
  const first = header === false || headerLine !== undefined ? reading.rows[0] : firstUnderTitle(reading.rows);
  const names = wanted.map((column) => givenName(source, column) ?? "").filter((name) => name !== "");
  const isByNumber = names.length > 0 ? names.every(isIndex) : first.cells.length === 1;
  if (header === undefined && headerLine === undefined && isByNumber) {
    const [yes, no] = [true, false].map((value) => source.spell("header", value));
    const cells = quote(first.cells.join(reading.delimiter));
    throw ambiguous(
      `Line ${first.line} (${cells}) could be a header or a row. Say which with ${yes} or ${no}.${doubt ?? ""}`,
    );
  }
  return { ...startAt(first, reading, header !== false), doubt };
}

function startAt(first: Row, { delimiter, rows }: Reading, hasHeader: boolean): TableStart {
  const titleLines = rows.indexOf(first);
  const names = hasHeader ? first.cells : first.cells.map((_, index) => `column_${index + 1}`);
  return { delimiter, first, hasHeader, titleLines, names, sample: rows.slice(titleLines + Number(hasHeader)) };
}

/** A title has another number of cells than the rows, or a spreadsheet has padded it with empty ones. */
function firstUnderTitle(rows: Row[]): Row {
  const width = commonestWidth(rows);
  const reachOf = ({ cells }: Row) => cells.findLastIndex((cell) => cell.trim() !== "") + 1;
  const widest = Math.min(width, Math.max(...rows.map(reachOf)));
  const isTitle = (row: Row) => (row.cells.length !== width && reachOf(row) !== width) || reachOf(row) * 2 <= widest;
  return rows.find((row) => !isTitle(row)) ?? rows[0];
}

function candidateDelimiters(source: Source, stated: string | undefined): string[] {
  const given = source.options.delimiter;
  if (given === undefined) return stated ? [stated] : DELIMITERS;
  const delimiter = Object.hasOwn(DELIMITER_NAMES, given) ? DELIMITER_NAMES[given] : given;
  if (given === "none" || /^[^"\r\n]$/.test(delimiter)) return [delimiter];
  throw invalidValue(`delimiter must be one character, or tab, comma, semicolon or none, not ${quote(given)}.`);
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

/** The earliest of the rows that name most of the wanted columns, unless it is a title. */
function findByName(readings: Reading[], source: Source, wanted: WantedColumn[]) {
  const given = wanted
    .flatMap((column) => normalName(givenName(source, column) ?? "") || [])
    .filter((name) => !isIndex(name));
  const depth = source.options.headerLine === undefined ? MOST_TITLE_ROWS : 1;
  const candidates = readings.flatMap((reading) =>
    reading.rows.slice(0, depth).map((row) => {
      const names = new Set(row.cells.map(normalName));
      const matches = countWanted(row.cells, wanted, source);
      return { reading, row, matches, score: matches + 2 * given.filter((name) => names.has(name)).length };
    }),
  );
  const [best, ...rest] = candidates
    .filter(({ matches }) => matches > 0)
    .sort((a, b) => b.score - a.score || a.row.line - b.row.line || b.row.cells.length - a.row.cells.length);
  const rivals = rest.filter(({ score, reading }) => score === best.score && reading === best.reading);
  return rivals.find(({ row }) => isTitleOf(best.row, row, best.reading.rows)) ?? best;
}

/** A title may say "Search" too. Then a blank line parts it from the header, and only the header has numbers under it. */
function isTitleOf(title: Row, header: Row, rows: Row[]): boolean {
  const [from, to] = [rows.indexOf(title), rows.indexOf(header)];
  const headsNumbers = ({ cells: names }: Row, below: Row[]) =>
    below.length > 0 &&
    names.some((name, at) => !isNumber(name) && below.every(({ cells }) => isNumber(cells[at] ?? "")));
  return (
    rows[to - 1].line < header.line - 1 &&
    headsNumbers(header, rows.slice(to + 1, to + MOST_TITLE_ROWS)) &&
    !headsNumbers(title, rows.slice(from + 1, to))
  );
}

/** A cell may say "text" or "Consulta" by chance. Its row is no header if what stands above it is a table already. */
function isAmongRows(row: Row, rows: Row[]): boolean {
  const at = rows.indexOf(row);
  const [above, below] = [rows.slice(0, at), rows.slice(at + 1)];
  const isAdjacent = above.at(-1)?.line === row.line - 1;
  const alike = above.filter(
    (other) => other.cells.length === row.cells.length && filledCells(other) * 2 > filledCells(row),
  );
  // In one column only the wording tells: a lone word is no title.
  if (row.cells.length === 1) return alike.length > 3 || (isAdjacent && alike.at(-1)?.cells[0].includes(" ") === false);
  const headsNumbers = (name: string, column: number) =>
    [row, ...alike].every(({ cells }) => !isNumber(cells[column])) &&
    name.trim() !== "" &&
    below.filter(({ cells }) => isNumber(cells[column] ?? "")).length * 2 > below.length;
  return (alike.length > 1 || (alike.length === 1 && isAdjacent)) && !row.cells.some(headsNumbers);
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

function isIndex(name: string): boolean {
  return /^\d+$/.test(name);
}

function filledCells(row: Row): number {
  return row.cells.filter((cell) => cell.trim() !== "").length;
}
