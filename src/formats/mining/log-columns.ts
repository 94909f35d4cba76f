// What a query log's columns are called, and the doubts that their names leave.
import { quote } from "../../wording.js";
import { COUNT_NAMES } from "../batch/labels.js";
import { ambiguous, type Source } from "../source.js";
import { givenName, ID_COLUMN, TEXT_COLUMN, type WantedColumn } from "../table/columns.js";
import { isNumber, NumberReader } from "../table/numbers.js";
import type { Table } from "../table/table.js";

/** Groups of names, best first, with spaces between the names of a group. */
function column(option: string, holds: string, ...groups: string[]): WantedColumn {
  return { option, holds, names: groups.map((group) => group.split(" ")) };
}

export const QUERY = column(
  "column",
  "queries",
  ...TEXT_COLUMN.names.map((group) => group.join(" ")),
  "q search search_term search_query term keyword queries top_queries búsqueda busqueda término termino término_de_búsqueda",
);
export const COUNT: WantedColumn = { option: "countColumn", holds: "counts", names: COUNT_NAMES };
export const SESSION = column(
  "sessionColumn",
  "sessions",
  "session session_id sessionid sesión sesion",
  "user user_id userid usuario",
);
export const TIME = column(
  "timeColumn",
  "times",
  "time timestamp datetime fecha_y_hora fecha_hora",
  "hora",
  "date fecha",
);
export const CLICKED = column("clickedColumn", "clicked results", "clicked", "click clicked_id clicked_result clic");

/** Columns whose numbers are no counts. */
export const NOT_COUNTS = [...ID_COLUMN.names.flat(), ...TIME.names.flat(), "day", "week", "month", "year"];

export function areDistinct(values: string[]): boolean {
  return new Set(values).size >= 0.9 * values.length;
}

/** The first cells of a column that are not blank. */
export function cellsAt({ start }: Table, at: number): string[] {
  return start.sample.flatMap(({ cells }) => cells[at]?.trim() || []);
}

/** `subject` names a column or a key, and `name` is what the option would call it. */
export function mightHoldCounts(subject: string, name: string, { spell }: Source): Error {
  const [use, none] = [name, ""].map((value) => spell(COUNT.option, value));
  return ambiguous(`${subject} might hold the counts. If it does, set ${use}. If each row is one search, set ${none}.`);
}

/** A log that is already added up would give a wrong share if its counts were passed over because of their name. */
export function refuseUnnamedCounts(table: Table, source: Source, queryAt: number, clickedAt?: number): void {
  if (givenName(source, COUNT) !== undefined) return;
  const { columns, start } = table;
  const others = columns.indexesWhere((at) => at !== queryAt && at !== clickedAt && cellsAt(table, at).length > 0);
  const numbers = others.filter(
    (at) => !columns.called(...NOT_COUNTS).includes(at) && cellsAt(table, at).every(isNumber),
  );
  if (numbers.length === 0) return;
  // It has one row for each query, or for each query and day, device or the like. A search's own time or id groups nothing.
  const groups = others.filter((at) => !numbers.includes(at) && !areDistinct(cellsAt(table, at)));
  const rows = start.sample.filter(({ cells }) => cells[queryAt]?.trim());
  if (!areDistinct(rows.map(({ cells }) => [queryAt, ...groups].map((at) => cells[at]).join("\t")))) return;
  const [at] = numbers;
  throw mightHoldCounts(`Column ${at + 1} (${quote(columns.names[at])})`, String(at + 1), source);
}

/** Beside a count of searches, smaller numbers under "click" are as likely to count clicks as to name results. */
export function refuseCountedClicks(table: Table, source: Source, countAt: number, clickedAt: number): void {
  const { columns, start } = table;
  if (givenName(source, CLICKED) !== undefined || columns.called("clicked_id", "clicked_result").length > 0) return;
  const reader = new NumberReader(source, [], true);
  const [clicks, counts] = [clickedAt, countAt].map((at) =>
    start.sample.map(({ cells }) => reader.guess(cells[at] ?? "")),
  );
  const fitting = clicks.filter((value, row) => value <= counts[row]);
  if (fitting.length * 2 <= cellsAt(table, clickedAt).length || fitting.every((value) => value <= 1)) return;
  const [use, none] = [String(clickedAt + 1), ""].map((value) => source.spell(CLICKED.option, value));
  throw ambiguous(
    `Column ${clickedAt + 1} (${quote(columns.names[clickedAt])}) might count clicks. If it does, set ${none}. If it holds the ids of results, set ${use}.`,
  );
}
