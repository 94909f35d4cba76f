import { setFlagsFromString } from "node:v8";
import { Command, Option } from "commander";
import { type BatchEntry, placeOf } from "../../formats/batch-items.js";
import { ResultWriter } from "../../formats/result-writer.js";
import { FORMATS, type Format } from "../../formats/source.js";
import { counted } from "../../report/figures.js";
import type { BatchResult } from "../../schemas/batch.js";
import { bomField } from "../../schemas/query.js";
import { examples } from "../flags/examples.js";
import { addFlags } from "../flags/flags.js";
import { formatOfName } from "../input/choose-format.js";
import { addBatchFlags, openBatchFile } from "../input/open-batch-file.js";
import { startProgress } from "../output/progress.js";
import { note } from "../output/terminal.js";
import { WarningTally } from "../output/warning-tally.js";
import { checkOutput, isStandardOutput, writeOutput } from "../output/write-output.js";

interface BatchFlags {
  output?: string;
  format?: Format;
  bom?: boolean;
  escapeFormulas?: boolean;
  quiet?: boolean;
}

const SPANS_LEFT_OUT = { code: "spans-left-out", message: "Only NDJSON and JSON output hold the moved spans." };

export function batchCommand(): Command {
  const command = new Command("batch")
    .summary("Mistype every line or row of a file.")
    .description("Mistype every line or row of a file of any size: text, NDJSON, CSV or TSV, gzipped or not.")
    .argument("[file]", "The input. Default: standard input.")
    .option("-o, --output <file>", "Write here, whole or not at all. Default: standard output.")
    .addOption(
      new Option("-f, --format <format>", "Default: from the output's name, else the input's.").choices(FORMATS),
    )
    .option("-q, --quiet", "Show only warnings on standard error.");
  return addBatchFlags(addFlags(command, { bom: bomField }, "Options:"))
    .addHelpText(
      "after",
      examples(
        "keyslip batch sentences.txt --seed 42 --min-errors 0 > noisy.txt",
        "keyslip batch queries.csv --column query --variants 3 --distinct -o typos.csv",
        "keyslip batch labelled.jsonl.gz --language es --device phone -o typos.ndjson",
      ),
    )
    .action(run);
}

async function run(path: string | undefined, flags: BatchFlags, command: Command): Promise<void> {
  // On a machine with much memory V8 lets the heap reach four times what is live, which a long run would show.
  setFlagsFromString("--heap-growing-percent=50");
  const { run: batch, groups, columns, options, source, input } = await openBatchFile(path, command);
  checkOutput(flags.output, input.stats);
  const format = flags.format ?? formatOfName(flags.output) ?? source.format;
  const warnings = new WarningTally();
  const observe = (result: BatchResult, entry: BatchEntry): void => {
    // Nobody needs telling that an empty line got no typo.
    if (result.warnings.length > 0 && result.original.trim() === "") return;
    const losesSpans = result.spans?.length && !format.endsWith("json");
    for (const warning of losesSpans ? [...result.warnings, SPANS_LEFT_OUT] : result.warnings) {
      warnings.add(warning, placeOf(entry) ?? `item ${result.id}`);
    }
  };
  const writer = new ResultWriter(batch, format, columns, flags, observe);
  if (!flags.quiet && options.seed === undefined) note(`seed: ${batch.seed}`);

  const isOnScreen = isStandardOutput(flags.output) && process.stdout.isTTY;
  const progress = startProgress(input.size, !flags.quiet && !isOnScreen);
  async function* chunks(): AsyncGenerator<string> {
    let items = 0;
    for await (const group of groups) {
      yield* writer.write(group, items);
      yield writer.flush();
      items += group.length;
      progress.update(input.bytesRead(), counted(items, "item"));
    }
    yield writer.end() + (format === "json" ? "\n" : "");
  }
  const isWhole = await writeOutput(flags.output, chunks()).finally(progress.stop);
  if (!isWhole) return;
  warnings.finish();
  if (flags.quiet || !process.stderr.isTTY) return;
  const { items, results, errors } = batch.summary();
  note(`${counted(items, "item")}, ${counted(results, "result")}, ${counted(errors, "error")}.`);
}
