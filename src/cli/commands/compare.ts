import type { Command } from "commander";
import { compare } from "../../operations/compare.js";
import { CompareRequest } from "../../schemas/compare.js";
import { addFlags, newCommand, readFlags } from "../flags/flags.js";
import { parseAllowance } from "../harness/flags.js";
import { publish, type ReportFlags } from "../harness/publish.js";
import { readJsonFile } from "../input/open-input.js";
import { checkOutputs } from "../output/write-output.js";

const FIELDS = { maxWins: CompareRequest.properties.maxWins };

export function compareCommand(): Command {
  const command = newCommand("compare", {
    summary: "Say whether B beats A, from two reports on the same typos.",
    description: "Compare two --json reports of keyslip score, or of keyslip eval --outcomes, text by text.",
    examples: ["keyslip compare before.json after.json --html comparison.html"],
  })
    .argument("<a>", "The report of the system that you have.")
    .argument("<b>", "The report of the one to try.")
    .option(
      "--typo-share <rate>",
      "The share of real traffic that is mistyped, for the cost in production. Default: the reports' own.",
      parseAllowance,
    )
    .option("--html <file>", "Write the comparison as a page.")
    .option("--json <file>", "Write the comparison as JSON.");
  return addFlags(command, FIELDS, "Options:").action(run);
}

async function run(
  pathOfA: string,
  pathOfB: string,
  flags: ReportFlags & { typoShare?: number },
  command: Command,
): Promise<void> {
  const [a, b] = [pathOfA, pathOfB].map((path) => ({ name: path, ...Object(readJsonFile(path, "The report")) }));
  checkOutputs(flags.html, flags.json);
  await publish({ report: compare({ a, b, typoShare: flags.typoShare, ...readFlags(command, FIELDS) }) }, flags);
}
