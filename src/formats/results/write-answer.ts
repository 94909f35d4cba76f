import type { BatchRun } from "../../operations/batch-run.js";
import type { BatchSummary } from "../../schemas/batch.js";
import type { AdmittedGroup } from "../batch/open-batch.js";
import type { Stored } from "../table/row-parser.js";
import type { OutputPlan } from "./output-plan.js";
import { headerRow, resultRow, rowsAsText } from "./result-rows.js";
import { type Observer, resultsOf, writeGroup } from "./write-group.js";

type Many<Value> = AsyncIterable<Value> | Iterable<Value>;

/** A batch's whole answer. Text is made as it is asked for, and a workbook at once. */
export async function writeAnswer(
  run: BatchRun,
  groups: Many<AdmittedGroup>,
  plan: OutputPlan,
  observe?: Observer,
): Promise<AsyncIterable<string> | Buffer> {
  async function* rows(): AsyncGenerator<Stored[]> {
    yield headerRow(plan);
    for await (const group of groups) {
      for (const [result, { cells, stored }] of resultsOf(run, group, observe))
        yield resultRow(result, stored ?? cells);
    }
  }
  async function* chunks(): AsyncGenerator<string> {
    for await (const group of groups) yield* writeGroup(run, group, plan, observe);
  }
  if (plan.format === "xlsx") return (await import("../workbook/write-workbook.js")).writeWorkbook(rows());
  return enclose(chunks(), run, plan, () => run.summary());
}

/** Puts what the format needs before and after the chunks of `writeGroup`. `summary` is asked for after the last. */
export async function* enclose(
  chunks: AsyncIterable<string>,
  run: BatchRun,
  plan: OutputPlan,
  summary: () => BatchSummary,
): AsyncGenerator<string> {
  const isList = plan.format === "json" && plan.content !== "frames";
  // It waits for the first results, so that an input that is refused at once leaves nothing behind.
  let head: string | undefined = headOf(run, plan);
  for await (const chunk of chunks) {
    if (chunk === "") continue;
    yield head === undefined ? chunk : head + chunk.slice(isList ? 1 : 0);
    head = undefined;
  }
  let tail = "";
  if (isList) tail = plan.content === "records" ? "]" : `],"summary":${JSON.stringify(summary())}}`;
  if (head || tail) yield (head ?? "") + tail;
}

function headOf({ seed, model }: BatchRun, plan: OutputPlan): string {
  const { format, content, input, isPreview, warnings, bom } = plan;
  if (format === "csv" || format === "tsv") return (bom ? "\ufeff" : "") + rowsAsText([headerRow(plan)], plan);
  if (format !== "json" || content === "frames") return "";
  if (content === "records") return "[";
  const { names: columns, textAt, sheets, sheet } = input.table ?? {};
  const column = textAt === undefined ? undefined : textAt + 1;
  const preview = isPreview ? { format: input.format, columns, column, sheets, sheet } : undefined;
  return `${JSON.stringify({ seed, model, input: preview, warnings }).slice(0, -1)},"results":[`;
}
