import { setFlagsFromString } from "node:v8";
import { type Command, InvalidArgumentError, Option } from "commander";
import type { BatchInput } from "../../formats/batch/entries.js";
import { formatOfName } from "../../formats/choose-format.js";
import { planOutput } from "../../formats/results/output-plan.js";
import { FORMATS, type Format, isDocument } from "../../formats/source.js";
import { invalidValue } from "../../keyslip-error.js";
import { bomField, labelFields } from "../../schemas/query.js";
import { counted } from "../../wording.js";
import { FileTyping } from "../batch/file-typing.js";
import { addFlags, newCommand } from "../flags/flags.js";
import { addBatchFlags, openBatchFile } from "../input/open-source.js";
import { startProgress } from "../output/progress.js";
import { note } from "../output/terminal.js";
import { checkOutputs, isStandardOutput, writeOutput } from "../output/write-output.js";

type BatchFlags = {
  output?: string;
  format?: Format;
  threads?: number;
  bom?: boolean;
  escapeFormulas?: boolean;
  quiet?: boolean;
};

export function batchCommand(): Command {
  const command = newCommand("batch", {
    summary: "Mistype every line, row or record of a file.",
    description:
      "Mistype a file of any size: text, JSON, NDJSON, CSV, TSV, .xlsx, YAML, Markdown or CoNLL, gzipped or not.",
    examples: [
      "keyslip batch sentences.txt --seed 42 --min-errors 0 > noisy.txt",
      "keyslip batch queries.csv --column query --variants 3 --distinct -o typos.xlsx",
      "keyslip batch labelled.jsonl.gz --field text --spans-field entities -o typos.jsonl",
      "keyslip batch train.conll --language es --device phone",
    ],
  })
    .argument("[file]", "The input. Default: standard input.")
    .option("-o, --output <file>", "Write here, whole or not at all. Default: standard output.")
    .addOption(
      new Option("-f, --format <format>", "Default: from the output's name, else the input's.").choices(FORMATS),
    )
    .option("--threads <n>", "Threads that type. Default: one a core for a large file, at most 8.", threadCount)
    .option("-q, --quiet", "Show only warnings on standard error.");
  addBatchFlags(addFlags(command, { bom: bomField }, "Options:"));
  return addFlags(command, labelFields, "Reading files:").action(run);
}

function threadCount(value: string): number {
  if (/^[1-9]\d?$/.test(value)) return Number(value);
  throw new InvalidArgumentError("Give a whole number from 1 to 99.");
}

async function run(path: string | undefined, flags: BatchFlags, command: Command): Promise<void> {
  // On a machine with much memory V8 lets the heap reach four times what is live, which a long run would show.
  setFlagsFromString("--heap-growing-percent=25");
  const file = await openBatchFile(path, command);
  const { input, stored } = file;
  checkOutputs(flags.output ?? "-");
  const plan = planOutput(flags.format ?? outputFormat(flags.output, input), input, {
    ...flags,
    ...file.options,
  });
  const isOnScreen = isStandardOutput(flags.output) && process.stdout.isTTY;
  if (isOnScreen && plan.format === "xlsx") {
    throw invalidValue("A workbook cannot be shown. Give --output typos.xlsx, or --format csv.");
  }
  if (!flags.quiet && file.options.seed === undefined) note(`seed: ${file.run.seed}`);

  const progress = startProgress(stored.size, !flags.quiet && !isOnScreen);
  const showProgress = (items: number) => progress.update(stored.bytesRead(), counted(items, "item"));
  const typing = new FileTyping(file, plan, flags.threads, showProgress);
  const isWhole = await writeOutput(flags.output, typing.answer()).finally(progress.stop);
  if (!isWhole) return;
  typing.warnings.finish();
  if (flags.quiet || !process.stderr.isTTY) return;
  const { items, results, errors } = typing.summary();
  note(`${counted(items, "item")}, ${counted(results, "result")}, ${counted(errors, "error")}.`);
}

/** CoNLL is often kept in files called .txt or .tsv, and records a line in files called .json. */
function outputFormat(path: string | undefined, { format, isFramed }: BatchInput): Format {
  const named = formatOfName(path) ?? format;
  if (isDocument(named)) return format;
  const isSameKind = isDocument(format) ? named === "text" || named === "tsv" : format === "ndjson" && named === "json";
  return isFramed && isSameKind ? format : named;
}
