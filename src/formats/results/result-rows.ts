import { stringify } from "csv-stringify/sync";
import type { BatchResult } from "../../schemas/batch.js";
import type { TableShape } from "../batch/entries.js";
import { RESULT_COLUMNS } from "../table/columns.js";
import { escapeFormula } from "../table/formula-escape.js";
import type { OutputPlan } from "./output-plan.js";

export function headerRow({ input }: OutputPlan): string[] {
  return [...(input.table?.names ?? ["id", "original"]), ...RESULT_COLUMNS];
}

/** A table's own cells, or else the id and the clean text, and then the result. */
export function resultRow<Cell>(result: BatchResult, cells: Cell[] | undefined): (Cell | string)[] {
  const own = cells ?? [String(result.id), result.original];
  return [...own, result.text, String(result.variant), String(result.seed), JSON.stringify(result.errors)];
}

export function rowsAsText(rows: string[][], { format, escapeFormulas }: OutputPlan): string {
  // Commas, semicolons and tabs are all quoted, since a spreadsheet may split on any of them.
  const dialect = { delimiter: format === "tsv" ? "\t" : ",", quoted_match: /[,;\t]/ };
  return stringify(escapeFormulas ? rows.map((row) => row.map(escapeFormula)) : rows, dialect);
}

/** Gives a row's other cells by name, for a result's `fields`. A blank or repeated name becomes `column_N`. */
export function otherFields({ names, textAt, idAt }: TableShape): (cells: string[]) => BatchResult["fields"] {
  const seen = new Set<string>();
  const others = names.flatMap((name, at) => {
    if (at === textAt || at === idAt) return [];
    const isNamed = name.trim() !== "";
    const key = isNamed && !seen.has(name) ? name : `column_${at + 1}`;
    seen.add(key);
    return [{ key, at, isNamed }];
  });
  return (cells) => {
    const fields = others.filter(({ at, isNamed }) => isNamed || cells[at] !== "");
    return fields.length === 0 ? undefined : Object.fromEntries(fields.map(({ key, at }) => [key, cells[at]]));
  };
}
