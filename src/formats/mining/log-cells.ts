// What databases and analytics write in a log's cells.
import { quote } from "../../wording.js";
import { listOrText } from "../batch/labels.js";
import type { Source } from "../source.js";

const NO_VALUE = /^(?:\\N|NULL|\((?:not set|not provided|other|blank|none|empty)\)|<empty search>)$/;
/** Postgres's t and f, and Y and N. Among other values, a letter is an id. */
const FLAG_LETTER = /^[tfyn]$/i;
const BRACKETED = /^[{[](.*)[}\]]$/s;
const BARE_LIST = /^(?=.*\d)[\w-]+(?:[,;|] ?(?=[\w-]*\d)[\w-]+)+$/;

/** A cell's text, which is empty if the cell stands for no value. */
export function textOf(cell: string): string {
  const text = cell.trim();
  return NO_VALUE.test(text) ? "" : text;
}

/** Gives a test of whether a row's query only stands in for one, such as `(not set)`. It warns of the first. */
export function placeholderTest({ warn }: Source): (query: string, line: number) => boolean {
  let hasWarned = false;
  return (query, line) => {
    if (!NO_VALUE.test(query.trim())) return false;
    const message = `Line ${line} has ${quote(query)} in place of a query, so it is left out, as is any other such row.`;
    if (!hasWarned) warn?.({ code: "placeholder-query", message });
    hasWarned = true;
    return true;
  };
}

/** Gives a function that reads a cell of clicks as a flag, an id or a list. `sample` holds the column's first cells. */
export function clickReader(sample: string[]): (cell: string) => unknown {
  const values = sample.map(textOf).filter(Boolean);
  const areFlags = values.length > 0 && values.every((value) => FLAG_LETTER.test(value));
  // A spreadsheet may show the id 1200 as 1,200.
  const lists = values.filter((value) => BARE_LIST.test(value));
  const hasThousands =
    lists.length > 0 &&
    lists.every((list) => /^\d{1,3}(,\d{3})+$/.test(list)) &&
    lists.some((list) => /^\d\d?,/.test(list));
  return (cell) => {
    if (areFlags && FLAG_LETTER.test(cell)) return /[ty]/i.test(cell);
    // pandas writes 17.0 for 17 in a column that has blanks.
    const value = listOrText(cell.replace(/^(\d+)\.0$/, "$1"));
    if (typeof value !== "string") return value;
    const list =
      BRACKETED.exec(value)?.[1].split(",") ?? (!hasThousands && BARE_LIST.test(value) && value.split(/[,;|]/));
    return list ? list.map((id) => id.trim().replace(/^(["'])(.*)\1$/, "$2")) : value;
  };
}
