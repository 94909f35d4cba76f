import { stringify } from "csv-stringify/sync";
import { KeyslipError } from "../keyslip-error.js";
import type { BatchRun } from "../operations/batch-run.js";
import type { BatchItem, BatchResult } from "../schemas/batch.js";
import type { BatchEntry } from "./batch-items.js";
import type { Format } from "./source.js";
import { type Columns, RESULT_COLUMNS } from "./table/columns.js";
import { escapeFormula } from "./table/formula-escape.js";

export interface WriteOptions {
  escapeFormulas?: boolean;
  bom?: boolean;
}

const CHUNK_CHARACTERS = 64 * 1024;

/** Runs a batch and writes its results in one format, as chunks of about 64 KB. */
export class ResultWriter {
  private text = "";
  /** A table's rows wait here, as csv-stringify is quicker on many at once. */
  private rows: string[][] = [];
  private rowCharacters = 0;
  private isFirst = true;

  constructor(
    private readonly run: BatchRun,
    private readonly format: Format,
    columns: Columns | undefined,
    private readonly options: WriteOptions,
    /** Sees every result, for warnings that the format has no place for. */
    private readonly observe?: (result: BatchResult, entry: BatchEntry) => void,
  ) {
    if (format === "json") this.text = `{"seed":${run.seed},"model":${JSON.stringify(run.model)},"results":[`;
    if (format !== "csv" && format !== "tsv") return;
    const taken = RESULT_COLUMNS.find((name) => columns?.called(name).length);
    if (taken) {
      const message = `The table already has a column "${taken}", which the results would repeat. Rename or remove it.`;
      throw new KeyslipError("duplicate-column", message);
    }
    if (options.bom) this.text = "\ufeff";
    this.addRow([...(columns?.names ?? ["id", "original"]), ...RESULT_COLUMNS]);
  }

  /** Makes the results of admitted entries, of which the first has index `firstIndex`, as the chunks are asked for. */
  *write(entries: readonly BatchEntry[], firstIndex: number): Generator<string> {
    for (let offset = 0; offset < entries.length; offset++) {
      const entry = entries[offset];
      for (const result of this.run.results(entry.value as BatchItem, firstIndex + offset)) {
        this.observe?.(result, entry);
        this.add(result, entry);
        if (this.text.length + this.rowCharacters >= CHUNK_CHARACTERS) yield this.flush();
      }
    }
  }

  /** What has been made and not yet handed over. */
  flush(): string {
    const delimiter = this.format === "tsv" ? "\t" : ",";
    // Commas, semicolons and tabs are all quoted, since a spreadsheet may split on any of them.
    const chunk =
      this.rows.length === 0 ? this.text : this.text + stringify(this.rows, { delimiter, quoted_match: /[,;\t]/ });
    [this.text, this.rows, this.rowCharacters] = ["", [], 0];
    return chunk;
  }

  /** The last chunk. */
  end(): string {
    if (this.format === "json") this.text += `],"summary":${JSON.stringify(this.run.summary())}}`;
    return this.flush();
  }

  private add(result: BatchResult, entry: BatchEntry): void {
    switch (this.format) {
      case "json":
        this.text += this.isFirst ? JSON.stringify(result) : `,${JSON.stringify(result)}`;
        this.isFirst = false;
        break;
      case "ndjson":
        this.text += `${JSON.stringify(result)}\n`;
        break;
      case "text":
        if (result.text.includes("\n")) throw lineBreakInText(entry, result);
        this.text += `${result.text}\n`;
        break;
      default: {
        const own = entry.cells ?? [String(result.id), result.original];
        this.addRow([...own, result.text, String(result.variant), String(result.seed), JSON.stringify(result.errors)]);
      }
    }
  }

  private addRow(cells: string[]): void {
    this.rows.push(this.options.escapeFormulas === false ? cells : cells.map(escapeFormula));
    for (const cell of cells) this.rowCharacters += cell.length + 1;
  }
}

function lineBreakInText({ line }: BatchEntry, { id }: BatchResult): KeyslipError {
  const subject = line === undefined ? `Item ${JSON.stringify(id)}` : `The text on line ${line}`;
  const message = `${subject} has a line break, so lines of text would not match the items. Write NDJSON or CSV.`;
  return new KeyslipError("invalid-value", message);
}
