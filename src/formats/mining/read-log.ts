import type { Limits } from "../../limits.js";
import { Miner, mine, type Progress } from "../../operations/mine.js";
import { checker } from "../../schemas/checker.js";
import { type LogColumns, LogItem, MineOptions, type MineResponse } from "../../schemas/mine.js";
import { quote } from "../../wording.js";
import { type Options, pickOptions } from "../coerce-option.js";
import { requestOf } from "../collect.js";
import { type Located, parseLine, readJson } from "../read-json.js";
import { readLines } from "../read-lines.js";
import { ambiguous, isTable, refuseOptions, refuseTableOptions, type Source } from "../source.js";
import { givenName, normalName, type WantedColumn } from "../table/columns.js";
import { isNumber } from "../table/numbers.js";
import { readTable } from "../table/read-table.js";
import { clickReader, placeholderTest, textOf } from "./log-cells.js";
import {
  CLICKED,
  COUNT,
  cellsAt,
  mightHoldCounts,
  NOT_COUNTS,
  QUERY,
  refuseCountedClicks,
  refuseUnnamedCounts,
  SESSION,
  TIME,
} from "./log-columns.js";
import { readQueryLines } from "./query-lines.js";

const FIELDS = { text: QUERY, count: COUNT, session: SESSION, time: TIME, clicked: CLICKED };
const WANTED = Object.values(FIELDS);

const checkItem = checker(LogItem);

interface OpenLog {
  items: AsyncIterable<Located<unknown>[]>;
  input?: LogColumns;
}

/** Mines a log in any format, with the source's options. All but JSON is added up as it is read. */
export async function mineFile(source: Source<Options>, limits: Limits, progress?: Progress): Promise<MineResponse> {
  const options = pickOptions(source.options, MineOptions.properties);
  if (source.format === "ndjson") refuseOptions(source, /^(delimiter|quotes|header|headerLine|sheet)$/, "tables");
  else if (!isTable(source.format)) refuseTableOptions(source);
  if (source.format === "json") {
    const json = await readJson(source);
    return mine(requestOf(json, "items", options), limits, progress);
  }
  const miner = new Miner(options, limits);
  const { items, input } = await openLog(source);
  for await (const group of items)
    for (const { value, line } of group) miner.add(checkItem(value, `line ${line}`), `line ${line}`);
  const { pairs, texts, ...summary } = miner.finish(progress);
  return { ...summary, input, pairs, texts };
}

async function openLog(source: Source): Promise<OpenLog> {
  if (source.format === "ndjson") {
    const entryOf = entryReader(source);
    const items = readLines(source, (text, line) => {
      const record = parseLine(text, line);
      return record && { value: entryOf(record.value), line };
    });
    return { items };
  }
  if (source.format === "text") return { items: readQueryLines(source, "count") };
  const table = await readTable(source, WANTED);
  const { columns } = table;
  const queryAt = columns.require(QUERY);
  const [countAt, sessionAt, clickedAt] = [COUNT, SESSION, CLICKED].map((wanted) => columns.find(wanted));
  const timeAt = sessionAt === undefined ? undefined : columns.find(TIME);
  const places = [queryAt, countAt, sessionAt, timeAt, clickedAt];
  if (countAt === undefined && sessionAt === undefined) refuseUnnamedCounts(table, source, queryAt, clickedAt);
  if (countAt !== undefined && clickedAt !== undefined) refuseCountedClicks(table, source, countAt, clickedAt);
  const clicksIn = clickReader(clickedAt === undefined ? [] : cellsAt(table, clickedAt));
  const isPlaceholder = placeholderTest(source);
  const countIn = table.numbers(COUNT, "count", "whole");
  const items = table.rows((row) => {
    if (isPlaceholder(row.cells[queryAt], row.line)) return undefined;
    const cell = (at: number | undefined): string => (at === undefined ? "" : textOf(row.cells[at]));
    // A sheet may show a time without its seconds.
    const stored = timeAt === undefined ? undefined : row.stored?.[timeAt];
    const time = stored instanceof Date ? stored.toISOString() : cell(timeAt);
    const value = {
      text: cell(queryAt),
      count: countIn(row),
      session: cell(sessionAt),
      time,
      clicked: clicksIn(cell(clickedAt)),
    };
    return { value, line: row.line };
  });
  const numbers = WANTED.flatMap(({ option }, index) =>
    places[index] === undefined ? [] : [[option, places[index] + 1]],
  );
  return { items, input: { columns: columns.names, ...Object.fromEntries(numbers), ...table.workbook } };
}

/** Gives a function that renames a record's keys as a table's columns are found, and leaves out those it has no use for. */
function entryReader(source: Source): (record: unknown) => unknown {
  const namesOf = (wanted: WantedColumn) => {
    const given = givenName(source, wanted);
    return given === undefined ? wanted.names.flat() : [normalName(given)];
  };
  const fields = Object.entries(FIELDS).map(([field, wanted]) => ({ field, names: namesOf(wanted) }));
  const isNamed = fields.some(({ field, names }) => names[0] !== field);
  let hasWarned = false;
  return (record) => {
    if (typeof record !== "object" || record === null || Array.isArray(record)) return record;
    if (!isNamed && Object.keys(record).every((key) => Object.hasOwn(FIELDS, key))) return record;
    const unread = new Map(Object.entries(record).map(([key, value]) => [normalName(key), { key, value }]));
    const entry: Record<string, unknown> = {};
    for (const { field, names } of fields) {
      const name = names.find((one) => unread.has(one));
      if (name === undefined) continue;
      entry[field] = unread.get(name)?.value;
      unread.delete(name);
    }
    const keys = (): string => [...unread.values()].map(({ key }) => quote(key)).join(", ");
    if (!("text" in entry) && unread.size > 0)
      throw ambiguous(
        `A record has no "text". Say which of ${keys()} holds the query with ${source.spell("column", "NAME")}.`,
      );
    const [, number] =
      [...unread].find(([name, { value }]) => isNumber(String(value)) && !NOT_COUNTS.includes(name)) ?? [];
    if (number && !("count" in entry || "session" in entry) && givenName(source, COUNT) !== "")
      throw mightHoldCounts(`The key ${quote(number.key)}`, number.key, source);
    if (unread.size > 0 && !hasWarned)
      source.warn?.({ code: "keys-ignored", message: `These keys are not used: ${keys()}.` });
    hasWarned ||= unread.size > 0;
    return entry;
  };
}
