import { statSync } from "node:fs";
import { Command } from "commander";
import { compare } from "../../operations/compare.js";
import { comparisonPage } from "../../report/comparison-page.js";
import type { ComparisonReport } from "../../schemas/command-reports.js";
import { CompareRequest } from "../../schemas/compare.js";
import { examples } from "../flags/examples.js";
import { addFlags, readFlags } from "../flags/flags.js";
import { checkReportPaths } from "../harness/report-paths.js";
import { readJsonFile } from "../input/option-files.js";
import { warn } from "../output/terminal.js";
import { writeOutput } from "../output/write-output.js";
import { comparisonTable } from "../score/comparison-table.js";

const FIELDS = { maxWins: CompareRequest.properties.maxWins };

export function compareCommand(): Command {
  const command = new Command("compare")
    .summary("Say whether B beats A, from two reports on the same typos.")
    .description("Compare two --json reports of keyslip score, or of keyslip eval --outcomes, text by text.")
    .argument("<a>", "The report of the system that you have.")
    .argument("<b>", "The report of the one to try.")
    .option("--html <file>", "Write the comparison as a page.")
    .option("--json <file>", "Write the comparison as JSON.");
  return addFlags(command, FIELDS, "Options:")
    .addHelpText("after", examples("keyslip compare before.json after.json --html comparison.html"))
    .action(run);
}

async function run(
  pathOfA: string,
  pathOfB: string,
  flags: { html?: string; json?: string },
  command: Command,
): Promise<void> {
  const paths = [pathOfA, pathOfB];
  const [a, b] = paths.map((path) => Object(readJsonFile(path, "The report")));
  const screen = checkReportPaths(
    flags,
    paths.map((path) => statSync(path)),
  );
  const nameOf = ({ name }: { name?: unknown }, path: string) => (typeof name === "string" ? name : path);
  const names = { a: nameOf(a, pathOfA), b: nameOf(b, pathOfB) };
  const report: ComparisonReport = { names, ...compare({ a, b, ...readFlags(command, FIELDS) }) };
  for (const { message } of report.warnings) warn(message);
  screen.write(comparisonTable(report, screen));
  if (flags.html !== undefined) await writeOutput(flags.html, comparisonPage(report));
  if (flags.json !== undefined) await writeOutput(flags.json, `${JSON.stringify(report, null, 2)}\n`);
}
