// Libraries that load a workbook and save it again drop its charts (exceljs) or its formulas' values (xlsx-populate).
// So results are spliced into the XML of one sheet, and every other part keeps its bytes.
import { zipSync } from "fflate";
import writeXlsx from "write-excel-file/node";
import { KeyslipError } from "../../keyslip-error.js";
import { isResultColumn, normalName, RESULT_COLUMNS } from "../table/columns.js";
import type { TableStart } from "../table/find-header.js";
import type { RowResult } from "../table/table.js";
import {
  columnName,
  columnOf,
  elementsOf,
  type Parts,
  RELATIONS_PART,
  unpack,
  WORKBOOK_PART,
  walkXml,
} from "./archive.js";
import type { Sheet } from "./read-sheets.js";

// Excel's own limits.
const MOST_ROWS = 1_048_576;
const LONGEST_CELL = 32_767;

const SHEET_NAME = "typos";
/** What XML would drop or change, and text that looks like the escape for those. */
const NEEDS_ESCAPE = /(?![\t\n])[\p{Cc}\ufdd0-\ufdef\ufffd-\uffff]|_(?=x[0-9a-fA-F]{4}_)/gu;

interface OpenWorkbook {
  zip: Buffer;
  mostBytes: number;
  /** Of all its sheets. */
  names: string[];
  sheet: Sheet;
  start: TableStart;
}

/** A workbook of one sheet, whose first row is a header. Text stays text, so no cell is run and no seed rounded. */
export function writeWorkbook(rows: (string | number)[][]): Promise<Buffer> {
  const cells = rows.map((row, at) => row.map((cell) => (typeof cell === "number" ? cell : cellText(cell, at + 1))));
  const widthOf = (column: number) => Math.max(...rows.slice(0, 100).map((row) => String(row[column]).length));
  const columns = rows[0].map((_, column) => ({ width: Math.min(60, widthOf(column) + 2) }));
  return writeXlsx(cells, { sheet: SHEET_NAME, columns, stickyRowsCount: 1 }).toBuffer();
}

/** The workbook with each result beside its row. Variants need more rows, which would break formulas, so they get a new sheet. */
export function addResults(workbook: OpenWorkbook, results: RowResult[]): Buffer {
  const { zip, mostBytes, sheet, start } = workbook;
  const parts = unpack(zip, /[^/]$/, mostBytes);
  const byLine = new Map(results.map(({ line, cells }) => [line, cells]));
  if (byLine.size < results.length || !start.hasHeader) addSheet(parts, workbook, results);
  else {
    // The columns of an earlier run are written over.
    const names = start.names.map(normalName);
    const columns = RESULT_COLUMNS.map((name) => (names.includes(name) ? names.indexOf(name) : names.push(name) - 1));
    byLine.set(start.first.line, [...RESULT_COLUMNS]);
    const xml = withColumnsShown(String(parts.get(sheet.part)), start.names.length + 1, names.length);
    parts.set(sheet.part, Buffer.from(withCells(xml, columns, byLine)));
  }
  const packed = zipSync(Object.fromEntries(parts), { mtime: new Date(1980, 1) });
  return Buffer.from(packed.buffer, packed.byteOffset, packed.length);
}

/** Some sheets hide all their unused columns, which is where the results go. `first` and `last` count from 1. */
function withColumnsShown(xml: string, first: number, last: number): string {
  return xml.replace(/<((?:\w+:)?col)\s([^<>]*?)(?:\/>|><\/\1>)/g, (element, name: string, attributes: string) => {
    const [min, max] = [/\bmin=["'](\d+)/, /\bmax=["'](\d+)/].map((edge) => Number(edge.exec(attributes)?.[1]));
    const [from, to] = [Math.max(min, first), Math.min(max, last)];
    if (!(from <= to && /\b(hidden=["'](1|true)|width=["']0)["']/.test(attributes))) return element;
    const own = attributes.replace(/\b(min|max)=["']\d+["']\s*/g, "");
    const range = (min: number, max: number, rest: string) =>
      min <= max ? `<${name} min="${min}" max="${max}" ${rest}/>` : "";
    return range(min, from - 1, own) + range(from, to, 'width="20" customWidth="1"') + range(to + 1, max, own);
  });
}

/** A sheet's XML with these texts in these columns of the given rows. A row's cells have to stay in order. */
function withCells(xml: string, columns: number[], byLine: Map<number, string[]>): string {
  const prefix = /<(\w+:)?sheetData/.exec(xml)?.[1] ?? "";
  const pieces: string[] = [];
  let [done, line, column] = [0, 0, -1];
  let pending: { column: number; text: string }[] = [];
  let isReplaced = false;
  const copyUpToTag = (end: number): void => {
    const start = xml.lastIndexOf("<", end - 1);
    pieces.push(xml.slice(done, start));
    done = start;
  };
  const writeUpTo = (last: number, end: number): void => {
    while (pending.length > 0 && pending[0].column <= last) {
      copyUpToTag(end);
      pieces.push(textCell(pending[0].text, pending[0].column, line, prefix));
      pending.shift();
    }
  };
  walkXml(xml, {
    open(name, { r }, end) {
      if (name === "row") {
        [line, column] = [Number(r ?? line + 1), -1];
        pending = (byLine.get(line) ?? [])
          .map((text, at) => ({ column: columns[at], text }))
          .sort((a, b) => a.column - b.column);
      } else if (name === "c") {
        column = columnOf(r, column);
        isReplaced = pending.some((cell) => cell.column === column);
        writeUpTo(column, end);
      }
    },
    close(name, _, end) {
      if (name === "row") writeUpTo(Infinity, end);
      else if (name === "c" && isReplaced) done = end;
    },
  });
  // Both state the sheet's old width, and a reader does without them.
  return (pieces.join("") + xml.slice(done))
    .replace(/<(\w+:)?dimension [^<>]*\/>/, "")
    .replace(/(<(?:\w+:)?row [^<>]*?) ?spans="[^"]*"/g, "$1");
}

function addSheet(parts: Parts, { sheet, names, start }: OpenWorkbook, results: RowResult[]): void {
  const kept = [...start.names.keys()].filter((column) => !isResultColumn(start.names[column]));
  const byLine = new Map(sheet.rows.map((row) => [row.line, row]));
  const rowXml = (line: number, texts: string[], markup: (string | undefined)[] = []): string => {
    const cells = texts.map((text, column) =>
      markup[column] ? `<c r="${columnName(column)}${line}"${markup[column]}</c>` : textCell(text, column, line),
    );
    return `<row r="${line}">${cells.join("")}</row>`;
  };
  const rows = results.map(({ line, cells }, at) => {
    const own = byLine.get(line);
    return rowXml(
      at + 2,
      [...kept.map((column) => own?.cells[column] ?? ""), ...cells],
      kept.map((column) => own?.markup[column]),
    );
  });
  const header = rowXml(1, [...kept.map((column) => start.names[column]), ...RESULT_COLUMNS]);

  const workbook = String(parts.get(WORKBOOK_PART));
  const [, prefix = "", idName] = /<(\w+:)?sheet\s[^>]*?(\w+:id)=/.exec(workbook) ?? [];
  const [namespace, relationsNamespace] = [prefix.slice(0, -1), idName.slice(0, -3)].map(
    (name) => new RegExp(`xmlns${name && `:${name}`}=["']([^"']*)`).exec(workbook)?.[1],
  );
  const number = 1 + Math.max(...elementsOf(parts.get(WORKBOOK_PART), "sheet").map(({ sheetId }) => Number(sheetId)));
  const name = names.some((taken) => taken.toLowerCase() === SHEET_NAME) ? `${SHEET_NAME} ${number}` : SHEET_NAME;
  const [id, part] = [`typos${number}`, `worksheets/typos${number}.xml`];
  const append = (to: string, parent: string, element: string): void => {
    parts.set(to, Buffer.from(String(parts.get(to)).replace(new RegExp(`</(\\w+:)?${parent}>`), `<$1${element}/>$&`)));
  };
  append(
    WORKBOOK_PART,
    "sheets",
    `sheet name="${name}" sheetId="${number}" xmlns:r="${relationsNamespace}" r:id="${id}"`,
  );
  append(
    RELATIONS_PART,
    "Relationships",
    `Relationship Id="${id}" Type="${relationsNamespace}/worksheet" Target="${part}"`,
  );
  const type = "application/vnd.openxmlformats-officedocument.spreadsheetml.worksheet+xml";
  append("[Content_Types].xml", "Types", `Override PartName="/xl/${part}" ContentType="${type}"`);
  parts.set(
    `xl/${part}`,
    Buffer.from(`<worksheet xmlns="${namespace}"><sheetData>${header}${rows.join("")}</sheetData></worksheet>`),
  );
}

function textCell(text: string, column: number, line: number, prefix = ""): string {
  const content = cellText(text, line).replace(/[&<>]/g, (mark) => `&#${mark.charCodeAt(0)};`);
  const xml = `<c r="${columnName(column)}${line}" t="inlineStr"><is><t xml:space="preserve">${content}</t></is></c>`;
  return prefix ? xml.replace(/<\/?/g, `$&${prefix}`) : xml;
}

function cellText(text: string, line: number): string {
  const tooLarge = (cause: string) => new KeyslipError("limit-exceeded", `${cause}. Write CSV or NDJSON instead.`, 413);
  if (line > MOST_ROWS) throw tooLarge("The results have more rows than a sheet's 1,048,576");
  if (text.length > LONGEST_CELL) throw tooLarge(`Row ${line} of the results has more than a cell's 32,767 characters`);
  return text.replace(NEEDS_ESCAPE, (unit) => `_x${unit.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0")}_`);
}
