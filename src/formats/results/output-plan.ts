import { KeyslipError } from "../../keyslip-error.js";
import type { Warning } from "../../schemas/typo.js";
import type { BatchInput, TableShape } from "../batch/entries.js";
import type { Options } from "../read-query.js";
import { type Format, isJson, isTable } from "../source.js";
import { normalName, RESULT_COLUMNS } from "../table/columns.js";

/** How a batch's answer is written. It is plain data, so that several threads can each write a part. */
export interface OutputPlan {
  format: Format;
  /**
   * `results`: BatchResults, rows or lines. `frames`: the input again, but for its texts.
   * `records`: the records of JSON as NDJSON, or the other way round.
   */
  content: "results" | "frames" | "records";
  input: Pick<BatchInput, "format" | "table">;
  isPreview: boolean;
  /** About the file, for a JSON answer to carry. */
  warnings?: Warning[];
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
  if (content === "results" && (format === "markdown" || format === "conll")) {
    throw new KeyslipError("invalid-value", `Only a whole ${format} input can be written as ${format}.`);
  }
  if (isTable(format)) refuseRepeatedColumn(input.table);
  const [bom, escapeFormulas] = [options.bom === true, options.escapeFormulas !== false];
  return { format, content, input: { format: input.format, table: input.table }, isPreview, bom, escapeFormulas };
}

function refuseRepeatedColumn(table: TableShape | undefined): void {
  const taken = RESULT_COLUMNS.find((name) => table?.names.map(normalName).includes(name));
  if (!taken) return;
  const message = `The table already has a column "${taken}", which the results would repeat. Rename or remove it.`;
  throw new KeyslipError("duplicate-column", message);
}
