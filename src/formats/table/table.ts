import type { Columns } from "./columns.js";
import type { Row } from "./row-parser.js";

export interface Table {
  columns: Columns;
  /** The sheets of a workbook, and the one that is read. */
  workbook?: { sheets: string[]; sheet: string };
  /** What `read` makes of each row that is not blank. A row has one cell for each column. */
  rows<Value>(read: (row: Row) => Value): AsyncGenerator<Value[]>;
}
