import { posix } from "node:path";
import { dateToSerial, format, getFormatDateInfo, getFormatFromId, isValidFormat } from "numfmt";
import type { Row, Stored } from "../table/row-parser.js";
import {
  type Attributes,
  columnOf,
  elementsOf,
  RELATIONS_PART,
  tooLarge,
  unpack,
  WORKBOOK_PART,
  walkXml,
} from "./archive.js";

export interface SheetRow extends Row {
  stored: Stored[];
  /** For each cell that is not text, its XML from after its address, so that a copy keeps its value and format. */
  markup: (string | undefined)[];
  /** The columns of formulas that were saved without a value. Their cells hold the formula. */
  unsaved?: number[];
}

export interface Sheet {
  name: string;
  part: string;
  isHidden: boolean;
  /** The rows that are not empty, all of one width. */
  rows: SheetRow[];
}

/** What the cells of every sheet refer to. */
interface Shared {
  strings: string[];
  /** The number format of each style. */
  patterns: (string | undefined)[];
  /** The days to add to a date, as some workbooks count from 1904 and not from 1900. */
  epoch: number;
}

/** These built-in formats follow the settings of whoever opens the file, so the one order that all can read is used. */
const LOCAL_DATES: Record<string, string> = { 14: "yyyy-mm-dd", 22: "yyyy-mm-dd hh:mm" };
/** The code that Excel writes in Spain, which numfmt does not know. */
const MODERN_SPANISH = /\[\$-0*C0A\]/gi;
const DAYS_TO_1904 = 1462;
const DAYS_TO_1970 = 25_569;
const BYTES_PER_CELL = 8;
const BYTES_PER_ROW = 48;

/** Every sheet of an .xlsx workbook, with its cells as the sheet shows them. */
export function readSheets(zip: Buffer, mostBytes: number): Sheet[] {
  const parts = unpack(zip, /^xl\/.*\.xml(\.rels)?$/, mostBytes);
  const workbook = parts.get(WORKBOOK_PART);
  if (!workbook) throw new Error("it has no sheets");
  const relations = elementsOf(parts.get(RELATIONS_PART), "Relationship");
  const partOf = (relation?: Attributes) => posix.resolve("/xl", relation?.Target ?? "").slice(1);
  const ofType = (type: string) => parts.get(partOf(relations.find(({ Type }) => Type?.endsWith(type))));
  const shared = {
    strings: readStrings(ofType("/sharedStrings")),
    patterns: readPatterns(ofType("/styles")),
    epoch: elementsOf(workbook, "workbookPr").some(({ date1904 }) => isTrue(date1904)) ? DAYS_TO_1904 : 0,
  };
  const partsById = new Map(relations.map((relation) => [relation.Id, partOf(relation)]));
  let gridBytes = 0;
  const reserve = (bytes: number): void => {
    gridBytes += bytes;
    if (gridBytes > mostBytes) throw tooLarge("The workbook, with the empty cells of its rows,", mostBytes);
  };
  return elementsOf(workbook, "sheet").map((sheet) => {
    const part = partsById.get(Object.entries(sheet).find(([name]) => name.endsWith(":id"))?.[1]) ?? "";
    const rows = readRows(parts.get(part), shared, reserve);
    // Frees it, and keeps a part that many sheets name from being read for each.
    parts.delete(part);
    return { name: sheet.name ?? "", part, isHidden: /hidden/i.test(sheet.state ?? ""), rows };
  });
}

function isTrue(value: string | undefined): boolean {
  return value === "1" || value === "true";
}

/** Characters that XML cannot hold are written as `_x000D_`. */
function unescaped(text: string): string {
  return text.replace(/_x([\da-fA-F]{4})_/g, (_, code) => String.fromCharCode(Number.parseInt(code, 16)));
}

/** A string is made of runs, `t`. Those inside `rPh` only tell how to pronounce it. */
function readStrings(xml: Buffer | undefined): string[] {
  const strings: string[] = [];
  const runs: string[] = [];
  walkXml(xml, {
    close(name, text) {
      if (name === "t") runs.push(text);
      else if (name === "rPh") runs.pop();
      else if (name === "si") strings.push(unescaped(runs.splice(0).join("")));
    },
  });
  return strings;
}

function readPatterns(xml: Buffer | undefined): Shared["patterns"] {
  const own = new Map<string | undefined, string | undefined>();
  const patterns: Shared["patterns"] = [];
  let isInCellStyles = false;
  walkXml(xml, {
    open(name, { numFmtId = "0", formatCode }) {
      if (name === "numFmt") own.set(numFmtId, formatCode?.replace(MODERN_SPANISH, "[$-es-ES]"));
      if (name === "cellXfs") isInCellStyles = true;
      if (name !== "xf" || !isInCellStyles) return;
      const pattern = own.get(numFmtId) ?? LOCAL_DATES[numFmtId] ?? getFormatFromId(Number(numFmtId));
      patterns.push(
        /^(general|@|)$/i.test(pattern) || pattern.length > 255 || !isValidFormat(pattern) ? undefined : pattern,
      );
    },
    close(name) {
      if (name === "cellXfs") isInCellStyles = false;
    },
  });
  return patterns;
}

function readRows(xml: Buffer | undefined, shared: Shared, reserve: (bytes: number) => void): SheetRow[] {
  const rows: SheetRow[] = [];
  let row: SheetRow = { cells: [], stored: [], markup: [], line: 0 };
  let cell: { column: number; attributes: Attributes; runs: string[]; formula?: string } = {
    column: -1,
    attributes: {},
    runs: [],
  };
  let width = 0;
  const endCell = ({ column, attributes: { t: type = "n", s: style }, runs, formula } = cell): void => {
    const value = runs.join("");
    const isUnsaved = formula !== undefined && (runs.length === 0 || (value === "" && type !== "str"));
    const [shown, stored] = isUnsaved ? [`=${formula}`, null] : readCell(value, type, Number(style ?? 0), shared);
    if (shown === "" && typeof stored !== "number") return;
    // Every row is filled to the widest, so one cell in a far column could take gigabytes.
    if (row.cells.length === 0) {
      reserve(BYTES_PER_ROW + BYTES_PER_CELL * width);
      rows.push(row);
    }
    if (column >= width) reserve(BYTES_PER_CELL * (column + 1 - width) * rows.length);
    width = Math.max(width, column + 1);
    [row.cells[column], row.stored[column]] = [shown, stored];
    if (isUnsaved) row.unsaved = [...(row.unsaved ?? []), column];
    else if (/^[nb]$/.test(type) && typeof stored !== "string") {
      row.markup[column] = ` s="${Number(style ?? 0)}" t="${type}"><v>${value}</v>`;
    }
  };
  walkXml(xml, {
    open(name, attributes) {
      if (name === "c") cell = { column: columnOf(attributes.r, cell.column), attributes, runs: [] };
      if (name !== "row") return;
      row = { cells: [], stored: [], markup: [], line: Number(attributes.r ?? row.line + 1) };
      cell.column = -1;
    },
    close(name, text) {
      if (name === "v" || name === "t") cell.runs.push(text);
      else if (name === "rPh") cell.runs.pop();
      else if (name === "f") cell.formula = text;
      else if (name === "c") endCell();
    },
  });
  for (const row of rows) row.cells = Array.from({ length: width }, (_, column) => row.cells[column] ?? "");
  return rows;
}

function readCell(value: string, type: string, style: number, shared: Shared): [shown: string, stored: Stored] {
  if (type === "s" && value !== "") return [shared.strings[Number(value)] ?? "", null];
  if (type === "b") return [isTrue(value) ? "TRUE" : "FALSE", null];
  const isIsoDate = type === "d" && /^\d{4}-/.test(value);
  const number = isIsoDate ? (dateToSerial(value.split(/[-T:Z]/, 6).map(Number)) ?? NaN) - shared.epoch : Number(value);
  if ((type !== "n" && !isIsoDate) || value === "" || !Number.isFinite(number)) return [unescaped(value), value];
  const pattern = shared.patterns[style] ?? (isIsoDate ? LOCAL_DATES[14] : undefined);
  if (pattern === undefined) {
    // Excel keeps 15 digits, and so hides the error of a binary fraction. A long id keeps all of its own.
    return [/^\d+$/.test(value) ? value : String(Number(number.toPrecision(15))), number];
  }
  const { year, month, day } = getFormatDateInfo(pattern);
  if (!year && !month && !day) return [format(pattern, number).trim(), number];
  const days = number + shared.epoch;
  return [format(pattern, days).trim(), new Date(Math.round((days - DAYS_TO_1970) * 86_400) * 1000)];
}
