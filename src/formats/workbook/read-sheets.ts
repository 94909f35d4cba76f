import { zipSync } from "fflate";
import readWorkbook from "read-excel-file/universal";
import { KeyslipError } from "../../keyslip-error.js";
import { DEFAULT_LIMITS } from "../../limits.js";
import { isZip, refuseKnownBinary, unsupportedFile } from "../encoding/binary-files.js";
import { readBytes, type Source } from "../source.js";
import type { Row, Stored } from "../table/row-parser.js";
import { tooLarge, unpackXml } from "./unpack.js";

export interface Sheet {
  name: string;
  isHidden: boolean;
  /** The rows that are not empty, all of one width. */
  rows: Row[];
}

const SHEET_FILE = /^xl\/worksheets\/[^/]+\.xml$/;
const BYTES_PER_CELL = 8;
const BYTES_PER_ROW = 48;

/** Every sheet of an .xlsx workbook, with its cells as text. */
export async function readSheets(source: Source): Promise<Sheet[]> {
  const bytes = await readBytes(source);
  if (!isZip(bytes)) {
    refuseKnownBinary(bytes);
    throw unsupportedFile(
      `The input is not an .xlsx workbook. If it is CSV, set ${source.spell("inputFormat", "csv")}.`,
    );
  }
  try {
    return await sheetsOf(bytes, source.mostBytes ?? DEFAULT_LIMITS.bodyBytes);
  } catch (error) {
    if (error instanceof KeyslipError) throw error;
    const advice = "If it is another kind of archive, unpack it. Otherwise save the sheet as CSV, or again as .xlsx.";
    throw unsupportedFile(
      `The input is a zip archive, but no readable .xlsx workbook: ${(error as Error).message}. ${advice}`,
    );
  }
}

async function sheetsOf(bytes: Buffer, mostBytes: number): Promise<Sheet[]> {
  const files = unpackXml(bytes, mostBytes);
  const workbook = files.get("xl/workbook.xml")?.toString();
  if (workbook === undefined) throw new Error("it has no sheets");
  const paddings = zeroPaddings(files.get("xl/styles.xml")?.toString() ?? "");
  let gridBytes = 0;
  for (const [name, content] of files) {
    const xml = content.toString("latin1");
    if (xml.includes("sheetData")) gridBytes += gridSize(xml);
    if (SHEET_FILE.test(name)) files.set(name, Buffer.from(asShown(xml, paddings), "latin1"));
  }
  if (gridBytes > mostBytes) throw tooLarge("The workbook, with the empty cells between its far corners,", mostBytes);

  // The library takes only a zip, and gets one that holds nothing but what was counted.
  const sheets = await readWorkbook(zipSync(Object.fromEntries(files), { level: 0 }), {
    trim: false,
    parseNumber: (digits) => (Number.isSafeInteger(Math.trunc(Number(digits))) ? Number(digits) : digits),
  });
  const hidden = (workbook.match(/<(\w+:)?sheet\s[^<]*/g) ?? []).map((tag) => /\sstate="(very)?hidden"/i.test(tag));
  return sheets.map(({ sheet, data = [] }, index) => ({
    name: sheet,
    isHidden: hidden[index],
    rows: (data as Stored[][]).flatMap((stored, at) =>
      stored.every((value) => value === null) ? [] : [{ cells: stored.map(cellText), stored, line: at + 1 }],
    ),
  }));
}

/** The library fills the whole rectangle of a sheet, so one cell in a far corner would take gigabytes. */
function gridSize(xml: string): number {
  let [rows, columns] = [0, 0];
  // A cell without a value costs nothing.
  for (const [, row, cell] of xml.matchAll(/<(?:\w+:)?(?:row\b([^<>]*)|c\b([^<>]*)(?<!\/))>/g)) {
    const address = /\br\s*=\s*["']([^"']*)/.exec(row ?? cell)?.[1] ?? "";
    const [, letters, digits] = /^([A-Z]*)(\d*)$/.exec(address) ?? [];
    if (digits === undefined) throw new Error("a cell has no proper address");
    const column = [...letters].reduce((number, letter) => number * 26 + letter.charCodeAt(0) - 64, 0);
    rows = Math.max(rows, Number(digits));
    columns = Math.max(columns, column);
  }
  return rows * (BYTES_PER_ROW + columns * BYTES_PER_CELL);
}

/** For each cell style, the number of digits that a format such as `000` pads to, or 0. */
function zeroPaddings(styles: string): number[] {
  const formats = (styles.match(/<numFmt\s[^<]*/g) ?? []).filter((tag) => /formatCode="0{2,30}"/.test(tag));
  const idOf = (tag: string) => /numFmtId="(\d+)"/.exec(tag)?.[1];
  const digits = new Map(formats.map((tag) => [idOf(tag), /formatCode="(0+)"/.exec(tag)?.[1].length]));
  const cellStyles = styles.slice(styles.indexOf("<cellXfs"), styles.indexOf("</cellXfs>"));
  return (cellStyles.match(/<xf\s[^<]*/g) ?? []).map((tag) => digits.get(idOf(tag)) ?? 0);
}

/** Turns into text the cells that the library would read otherwise than they are shown: `007` and `#N/A`. */
function asShown(xml: string, paddings: number[]): string {
  const withErrors = xml.replace(/(<c\s[^<>]*)\bt="e"/g, '$1t="str"');
  if (!paddings.some(Boolean)) return withErrors;
  return withErrors.replace(/<c(\s[^<>]*)><v>(\d+)<\/v>/g, (cell, attributes: string, digits: string) => {
    const width = paddings[Number(/\bs="(\d+)"/.exec(attributes)?.[1])];
    if (!width || /\bt="(?!n")/.test(attributes)) return cell;
    return `<c${attributes.replace(' t="n"', "")} t="str"><v>${digits.padStart(width, "0")}</v>`;
  });
}

function cellText(value: Stored): string {
  if (typeof value === "boolean") return value ? "TRUE" : "FALSE";
  // Excel shows 15 digits, and so hides the error of a binary fraction.
  if (typeof value === "number") return String(Number.isInteger(value) ? value : Number(value.toPrecision(15)));
  if (!(value instanceof Date)) return value ?? "";
  const toTheSecond = new Date(Math.round(value.getTime() / 1000) * 1000).toISOString().slice(0, -5);
  // A time of day alone is stored as a day of 1899.
  return toTheSecond.replace(/^1899-12-3\dT|T00:00:00$/, "").replace("T", " ");
}
