import { type Located, readNdjson } from "./read-json.js";
import { readLines } from "./read-lines.js";
import { isTable, refuseTableOptions, type Source } from "./source.js";
import { type Columns, ID_COLUMN, type WantedColumn } from "./table/columns.js";
import { readTable } from "./table/read-table.js";

/** An item as it was read, not yet validated, with its row if it came from a table. */
export interface BatchEntry extends Located<unknown> {
  cells?: string[];
}

export interface BatchInput {
  /** A table's own columns. */
  columns?: Columns;
  entries: AsyncIterable<BatchEntry[]> | Iterable<BatchEntry[]>;
}

export type BatchSource = Source<{ column?: string; idColumn?: string }>;

const TEXT_COLUMN: WantedColumn = {
  option: "column",
  holds: "texts",
  names: [["text"], ["original", "query", "sentence", "phrase", "texto", "consulta", "frase"]],
};

/** Opens text, NDJSON, CSV or TSV as the items of a batch. */
export async function readBatchItems(source: BatchSource): Promise<BatchInput> {
  if (isTable(source.format)) return readTableItems(source);
  refuseTableOptions(source);
  return {
    entries: source.format === "text" ? readLines(source, (value, line) => ({ value, line })) : readNdjson(source),
  };
}

/** What to call an entry in a refusal; undefined leaves it to the operation, which says `items[3]`. */
export function placeOf({ line }: Located<unknown>): string | undefined {
  return line === undefined ? undefined : `line ${line}`;
}

async function readTableItems(source: BatchSource): Promise<BatchInput> {
  const { columns, rows } = await readTable(source, [TEXT_COLUMN, ID_COLUMN]);
  const idAt = columns.find(ID_COLUMN);
  const named = columns.indexesWhere((index) => columns.names[index].trim() !== "");
  const textAt =
    columns.find(TEXT_COLUMN) ?? (named.length === 1 && named[0] !== idAt ? named[0] : columns.require(TEXT_COLUMN));
  return {
    columns,
    entries: rows(({ cells, line }) => {
      const id = idAt === undefined ? "" : cells[idAt];
      return { value: id === "" ? cells[textAt] : { id, text: cells[textAt] }, line, cells };
    }),
  };
}
