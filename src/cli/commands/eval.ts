import { type Stats, statSync } from "node:fs";
import { resolve } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { Command } from "commander";
import { KeyslipError } from "../../keyslip-error.js";
import { evaluate } from "../../operations/evaluate.js";
import { counted } from "../../report/figures.js";
import { htmlReport } from "../../report/html-report.js";
import { type Check, junitReport } from "../../report/junit-report.js";
import { type Corrector, CorrectorError } from "../../runners/system.js";
import type { BatchResult } from "../../schemas/batch.js";
import { checker } from "../../schemas/checker.js";
import { EvaluateOptions, type EvaluateResponse } from "../../schemas/evaluate.js";
import { fingerprint } from "../../scoring/fingerprint.js";
import { readBaseline } from "../eval/baseline.js";
import { chooseCorrector } from "../eval/choose-corrector.js";
import { addEvalFlags, type EvalFlags, SCORING_FIELDS } from "../eval/eval-flags.js";
import { checkGate } from "../eval/gate.js";
import { makeTypos } from "../eval/make-typos.js";
import { scoreTable } from "../eval/score-table.js";
import { CommandFailure, EXIT_STATUS } from "../exit-status.js";
import { examples } from "../flags/examples.js";
import { readFlags } from "../flags/flags.js";
import { commandLimits } from "../flags/limits.js";
import { openBatchFile } from "../input/open-batch-file.js";
import { startProgress } from "../output/progress.js";
import { paint, warn } from "../output/terminal.js";
import { checkOutput, isStandardOutput, writeOutput } from "../output/write-output.js";

const ANSWERED = "the corrector answers";

export function evalCommand(): Command {
  const command = new Command("eval")
    .summary("Score a corrector, and fail when it gets worse.")
    .description("Mistype every line or row of a file, have a corrector put them right, and score its answers.")
    .argument("[file]", "Clean texts: text, NDJSON, CSV or TSV. Default: standard input.");
  return addEvalFlags(command)
    .addHelpText(
      "after",
      examples(
        'keyslip eval sentences.txt --ispell "aspell -a --encoding=utf-8" --html report.html',
        'keyslip eval sentences.txt --command "python3 correct.py" --baseline baseline.json --junit junit.xml',
        "keyslip eval queries.csv --url 'http://localhost:8080/suggest?q={{text}}' --answer 'hits[*].title'",
      ),
    )
    .addHelpText("after", "\nExit status: 0 passed, 1 the gate failed, 2 bad input or usage, 3 the corrector failed.")
    .action(run);
}

async function run(path: string | undefined, flags: EvalFlags, command: Command): Promise<void> {
  const corrector = chooseCorrector(flags);
  const options = checker(EvaluateOptions)(readFlags(command, SCORING_FIELDS));
  if (flags.tolerance !== undefined && flags.baseline === undefined) {
    throw new KeyslipError("invalid-value", "--tolerance needs a --baseline to compare with.");
  }
  const file = await openBatchFile(path, command);
  const reportPaths = [flags.html, flags.json, flags.junit].filter((report) => report !== undefined);
  checkReportPaths(reportPaths, file.input.stats, flags.baseline);
  const { results, mutate } = await makeTypos(file);
  if (results.length === 0) throw new KeyslipError("no-input", "The input has no texts.");
  const test = { fingerprint: fingerprint(results), ignore: options.ignore ?? [] };
  const baseline = flags.baseline === undefined ? undefined : await readBaseline(flags.baseline, test);

  const suite = `keyslip eval ${path ?? "-"}`;
  const scoreOrRecordFailure = (typos: BatchResult[]) =>
    score(typos, corrector, options, !flags.quiet).catch(async (error: Error) => {
      // Otherwise CI might show an earlier run's file as this one's.
      const check = { name: ANSWERED, passed: false, message: error.message };
      if (flags.junit !== undefined) await writeOutput(flags.junit, junitReport(suite, [check], ""));
      throw error instanceof CorrectorError ? new CommandFailure(error.message) : error;
    });
  const report = await scoreOrRecordFailure(results);
  const random = flags.compareRandom ? await scoreOrRecordFailure(mutate(test.ignore)) : undefined;
  const checks = checkGate(report, { ...flags, baseline, tolerance: flags.tolerance ?? 0 });
  if (checks.some(({ passed }) => !passed)) process.exitCode = EXIT_STATUS.gateFailed;

  for (const { message } of report.warnings) warn(message);
  const screen = reportPaths.some(isStandardOutput) ? process.stderr : process.stdout;
  const table = scoreTable(report, { baseline, random }, screen);
  screen.write(flags.quiet ? failureLines(checks, screen) : table + gateLines(checks, screen));
  if (flags.html !== undefined) await writeOutput(flags.html, htmlReport(report, random));
  if (flags.json !== undefined) await writeOutput(flags.json, `${JSON.stringify({ ...report, random }, null, 2)}\n`);
  if (flags.junit === undefined) return;
  const answered = { name: ANSWERED, passed: true, message: counted(results.length, "text") };
  await writeOutput(flags.junit, junitReport(suite, [answered, ...checks], stripVTControlCharacters(table)));
}

function checkReportPaths(paths: string[], input: Stats, baselinePath: string | undefined): void {
  const baseline = baselinePath === undefined ? undefined : statSync(baselinePath, { throwIfNoEntry: false });
  for (const path of paths) {
    checkOutput(path, input);
    const existing = statSync(path, { throwIfNoEntry: false });
    // A failing run would otherwise make itself the standard for the next one.
    if (baseline && existing?.dev === baseline.dev && existing.ino === baseline.ino) {
      throw new KeyslipError("output-is-input", `${path} is the baseline. To replace it, run without --baseline.`);
    }
  }
  if (new Set(paths.map((path) => (isStandardOutput(path) ? "-" : resolve(path)))).size < paths.length) {
    throw new KeyslipError("invalid-value", "--html, --json and --junit each need a file of their own.");
  }
}

async function score(
  typos: BatchResult[],
  corrector: Corrector,
  options: EvaluateOptions,
  showsProgress: boolean,
): Promise<EvaluateResponse> {
  const progress = startProgress(typos.length, showsProgress);
  const status = `correcting ${counted(typos.length, "text")}`;
  const texts = typos.map(({ text }) => text);
  const answers = await corrector(texts, (done) => progress.update(done * typos.length, status)).finally(progress.stop);
  const items = typos.map((result, index) => ({ ...result, corrected: answers[index] }));
  try {
    return evaluate({ ...options, items }, commandLimits());
  } catch (error) {
    // Everything but the answers has been checked already.
    throw error instanceof KeyslipError
      ? new CorrectorError(`The corrector's answer is unusable: ${error.message}`)
      : error;
  }
}

function failureLines(checks: Check[], screen: NodeJS.WriteStream): string {
  const failed = checks.filter(({ passed }) => !passed);
  return failed.map(({ name, message }) => `${paint("red", "FAIL", screen)} ${name}: ${message}\n`).join("");
}

function gateLines(checks: Check[], screen: NodeJS.WriteStream): string {
  if (checks.length === 0) return "";
  return `\n${failureLines(checks, screen) || `${paint("green", "PASS", screen)} ${counted(checks.length, "check")}\n`}`;
}
