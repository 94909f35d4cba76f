import { conflictingFields, invalidValue, KeyslipError } from "../../keyslip-error.js";
import { PASSED_FIELDS } from "../../schemas/batch.js";
import type { Warning } from "../../schemas/typo.js";
import type { BatchInput, Group, TableShape } from "../batch/entries.js";
import type { Options } from "../coerce-option.js";
import { type Format, isDocument, isJson, isTable } from "../source.js";
import { isResultColumn } from "../table/columns.js";

/** How a batch's answer is written. It is plain data, so that several threads can each write a part. */
export interface OutputPlan {
  format: Format;
  /**
   * `results`: BatchResults, rows or lines. `frames`: the input again, but for its texts.
   * `records`: the records of JSON as NDJSON, or the other way round.
   */
  content: "results" | "frames" | "records";
  input: Pick<BatchInput, "format" | "table" | "isFramed">;
  /** The columns that a table of results has for the labels and `fields` of items that came from no table. */
  labelColumns: typeof PASSED_FIELDS;
  isPreview: boolean;
  /** About the file, for a JSON answer to carry. */
  warnings?: Warning[];
  /** Between the cells of CSV or TSV. */
  delimiter: string;
  bom: boolean;
  escapeFormulas: boolean;
}

/** Refuses an output that cannot hold what was asked for. */
export function planOutput(format: Format, input: BatchInput, options: Options): OutputPlan {
  const isPreview = options.preview !== undefined;
  const isOwnShape = format === input.format || (format === "text" && input.format === "markdown");
  let content: OutputPlan["content"] = "results";
  if (input.isFramed && !isPreview) {
    if (isOwnShape) content = "frames";
    else if (isJson(format) && isJson(input.format)) content = "records";
  }
  if (content === "results" && isDocument(format)) {
    throw invalidValue(`Only a whole ${format} input can be written as ${format}.`);
  }
  if (options.keystrokes && (content !== "results" || !isJson(format))) {
    throw conflictingFields(
      "keystrokes need results in JSON or NDJSON. A table or a file's own shape has no place for them.",
    );
  }
  if (isTable(format)) refuseResultAsText(input.table);
  const [bom, escapeFormulas] = [options.bom === true, options.escapeFormulas !== false];
  const shape = { format: input.format, table: input.table, isFramed: input.isFramed };
  return {
    format,
    content,
    input: shape,
    labelColumns: [],
    isPreview,
    delimiter: delimiterOf(format, input),
    bom,
    escapeFormulas,
  };
}

/** Gives a table of results a column for each label that these items have. Call it before anything is written. */
export function planLabelColumns(plan: OutputPlan, groups: Group[]): void {
  if (!isTable(plan.format) || plan.input.table) return;
  const has = (name: string) =>
    groups.some(({ entries }) => entries.some((entry) => name in entry || name in Object(entry.value)));
  plan.labelColumns = PASSED_FIELDS.filter(has);
}

/** CSV keeps the table's own, so that it opens in the spreadsheet that saved it. */
function delimiterOf(format: Format, input: BatchInput): string {
  const own = input.table?.delimiter[0] ?? ",";
  return format === "tsv" ? "\t" : own === "\t" && input.format !== "csv" ? "," : own;
}

/** New results take the place of a table's earlier ones, so those cannot be its texts. */
function refuseResultAsText(table: TableShape | undefined): void {
  const name = table?.names[table.textAt ?? -1];
  if (name === undefined || !isResultColumn(name)) return;
  throw new KeyslipError(
    "duplicate-column",
    `The results would replace the column "${name}", which holds the texts. Rename it.`,
  );
}
