import { Command, Option } from "commander";
import { KeyslipError } from "../../keyslip-error.js";
import { Evaluation } from "../../operations/evaluate.js";
import { evaluationPage } from "../../report/evaluation-page.js";
import { SystemError } from "../../runners/system.js";
import { checker } from "../../schemas/checker.js";
import type { EvalReport } from "../../schemas/command-reports.js";
import { EvaluateOptions, type EvaluateOutcome } from "../../schemas/evaluate.js";
import { labelFields } from "../../schemas/query.js";
import { evalTable } from "../eval/eval-table.js";
import { baselineRules, checkGate } from "../eval/gate.js";
import { examples } from "../flags/examples.js";
import { addFlags, readFlags } from "../flags/flags.js";
import { commandLimits } from "../flags/limits.js";
import { type Ask, asking } from "../harness/ask.js";
import { readBaseline } from "../harness/baseline.js";
import { chooseSystem } from "../harness/choose-system.js";
import {
  addGateFlags,
  addInputFlags,
  addReportFlags,
  addSystemFlags,
  type HarnessFlags,
} from "../harness/harness-flags.js";
import { readExpectedCorrections, readPairs } from "../harness/real-typos.js";
import { Reporter } from "../harness/reporter.js";
import { Spool } from "../harness/spool.js";
import { makeTestSet, type TestSet } from "../harness/test-set.js";
import type { Trial, Trials } from "../harness/trials.js";

interface EvalFlags extends HarnessFlags {
  compareRandom?: boolean;
  minFixRate?: number;
  maxFalseCorrections?: number;
}

const { ignore, maxFailures } = EvaluateOptions.properties;
const SCORING_FIELDS = {
  ignore: { ...ignore, description: "Do not count case, accents, spacing, punctuation or apostrophes. Repeatable." },
  maxFailures,
};
const EXPECT_FIELDS = {
  expectColumn: {
    ...labelFields.expectColumn,
    description: "The column of what was meant. The texts are then real typos.",
  },
  expectField: { ...labelFields.expectField, description: "The same for records, as a key or a JSONPath." },
};

export function evalCommand(): Command {
  const command = new Command("eval")
    .summary("Score a corrector, and fail when it gets worse.")
    .description("Mistype every line or row of a file, have a corrector put them right, and score its answers.")
    .argument("[file]", "Clean texts: text, JSON, NDJSON, CSV, TSV or .xlsx. Default: standard input.");
  addSystemFlags(command, "correcting");
  addGateFlags(
    command,
    new Option("--min-fix-rate <rate>", "Fail below this share of errors fixed: 0.6 or 60%."),
    new Option("--max-false-corrections <rate>", "Fail above this share of clean words changed."),
  );
  addReportFlags(
    command,
    new Option("--compare-random", "Also score as many random letter substitutions."),
    new Option("--outcomes", "Put every text's outcome in --json, which keyslip compare needs."),
  );
  addInputFlags(addFlags(command, SCORING_FIELDS, "Reports:"), false);
  return addFlags(command, EXPECT_FIELDS, "Real typos:")
    .addHelpText(
      "after",
      examples(
        'keyslip eval sentences.txt --ispell "aspell -a --encoding=utf-8" --html report.html',
        'keyslip eval sentences.txt --command "python3 correct.py" --baseline baseline.json --junit junit.xml',
        "keyslip eval real.csv --pairs --url 'http://localhost:8080/suggest?q={{text}}' --answer suggestion",
      ),
    )
    .addHelpText("after", "\nExit status: 0 passed, 1 the gate failed, 2 bad input or usage, 3 the corrector failed.")
    .action(run);
}

async function run(path: string | undefined, flags: EvalFlags, command: Command): Promise<void> {
  const ask = asking(chooseSystem(flags, "correcting"), !flags.quiet);
  const scoring = checker(EvaluateOptions)(readFlags(command, SCORING_FIELDS));
  const testSet = await readTestSet(path, flags, command);
  const { trials, cleanTexts } = testSet;
  const { language, offsets, vocabulary } = testSet.options as EvaluateOptions;
  const options = { ...scoring, language, offsets, vocabulary };
  const ignored = options.ignore ?? [];
  const reporter = new Reporter("eval", path, flags, testSet);
  const baseline =
    flags.baseline === undefined ? undefined : await readBaseline(flags.baseline, baselineRules(trials, ignored));

  const outcomes = flags.outcomes ? new Spool<EvaluateOutcome>() : undefined;
  const report = await reporter.watch(async () => {
    const found: EvalReport = { name: flags.name, ...(await correct(trials, ask, options, outcomes)).report() };
    if (!cleanTexts) return found;
    if (flags.compareRandom) found.random = (await correct(cleanTexts.mutated(trials, ignored), ask, options)).report();
    for (const rate of flags.rates ?? []) {
      const evaluation = await correct(cleanTexts.atRate(rate), ask, { ...options, maxFailures: 0 });
      const { overall, falseCorrections } = evaluation.report();
      found.curve = [...(found.curve ?? []), { rate, rightTexts: evaluation.rightTexts(), overall, falseCorrections }];
    }
    return found;
  });
  await reporter.publish({
    report,
    outcomes,
    checks: checkGate(report, { ...flags, baseline, tolerance: flags.tolerance ?? 0 }),
    table: (screen) => evalTable(report, baseline, screen),
    page: () => evaluationPage(report),
  });
}

function readTestSet(path: string | undefined, flags: EvalFlags, command: Command): Promise<TestSet> {
  const hasExpected = Object.keys(readFlags(command, EXPECT_FIELDS)).length > 0;
  if (!hasExpected && !flags.pairs) return makeTestSet(path, command, {});
  if (flags.compareRandom || flags.rates) {
    throw new KeyslipError("invalid-value", "--compare-random and --rates make typos, and this file has its own.");
  }
  return hasExpected ? readExpectedCorrections(path, command) : readPairs(path, command);
}

/** Scores each answer as it comes, so that none has to be kept. */
async function correct(
  trials: Trials,
  ask: Ask,
  options: EvaluateOptions,
  outcomes?: Spool<EvaluateOutcome>,
): Promise<Evaluation> {
  const evaluation = new Evaluation(options, commandLimits(), outcomes);
  const waiting = trials[Symbol.iterator]();
  await ask(trials.texts, "correcting", (corrected) => {
    try {
      evaluation.add(Object.assign(waiting.next().value as Trial, { corrected }));
    } catch (error) {
      // Everything but the answer has been checked already.
      throw error instanceof KeyslipError
        ? new SystemError(`failed, as its answer is unusable: ${error.message}`)
        : error;
    }
  });
  return evaluation;
}
