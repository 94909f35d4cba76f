import { Command, Option } from "commander";
import { LABELS } from "../../formats/answer-columns.js";
import { KeyslipError } from "../../keyslip-error.js";
import { resolveModelFor } from "../../operations/resolve-model.js";
import { Scoring } from "../../operations/score.js";
import { TypedItems } from "../../operations/typed-items.js";
import { scorePage } from "../../report/score-page.js";
import type { BatchOptions } from "../../schemas/batch.js";
import { checker } from "../../schemas/checker.js";
import type { ScoreReport } from "../../schemas/command-reports.js";
import { ScoreOptions, type ScoreOutcome } from "../../schemas/score.js";
import type { Attempt } from "../../scoring/answers/answered-item.js";
import { quote } from "../../wording.js";
import { examples } from "../flags/examples.js";
import { addFlags, readFlags } from "../flags/flags.js";
import { commandLimits } from "../flags/limits.js";
import { asking } from "../harness/ask.js";
import { readBaseline } from "../harness/baseline.js";
import { chooseSystem } from "../harness/choose-system.js";
import {
  addGateFlags,
  addInputFlags,
  addReportFlags,
  addSystemFlags,
  describeFlag,
  type HarnessFlags,
  parseInteger,
} from "../harness/harness-flags.js";
import { readPairs } from "../harness/real-typos.js";
import { Reporter } from "../harness/reporter.js";
import { Spool } from "../harness/spool.js";
import { makeTestSet, type TestSet } from "../harness/test-set.js";
import type { Trials } from "../harness/trials.js";
import { Answers } from "../score/answers.js";
import { baselineRules, checkGate } from "../score/gate.js";
import { searchAsYouType } from "../score/prefixes.js";
import { scoreTable } from "../score/score-table.js";
import { shrinkLosses } from "../score/shrink.js";

interface ScoreFlags extends HarnessFlags {
  minHitRate?: number;
  maxLoss?: number;
  prefixes?: boolean;
  maxShrinkCalls: number;
}

const { k, maxLosses } = ScoreOptions.properties;
const SCORING_FIELDS = { k, maxLosses };
/** Never `latest`: a new model would make other typos, and every baseline would be refused. */
const DEFAULT_MODEL = "2";
const DEFAULT_WRITING = "search";

export function scoreCommand(): Command {
  const command = new Command("score")
    .summary("Score a search engine or a classifier, and fail when it gets worse.")
    .description("Ask a system each text of a file, clean and mistyped, and report what the typos lose.")
    .argument(
      "[file]",
      "Clean texts, perhaps with right answers: text, JSON, NDJSON, CSV, TSV or .xlsx. Default: standard input.",
    );
  addSystemFlags(command, "finding");
  addGateFlags(
    command,
    new Option("--min-hit-rate <rate>", "Fail below this share of mistyped texts that are hits: 0.8 or 80%."),
    new Option("--max-loss <rate>", "Fail above this share of clean hits lost to typos."),
  );
  addReportFlags(
    command,
    new Option("--prefixes", "Also count the characters that it takes to get a hit, as in search-as-you-type."),
    new Option("--max-shrink-calls <n>", "The most extra texts to ask in finding the fewest errors behind each loss.")
      .argParser(parseInteger(0, 1_000_000))
      .default(1000),
    new Option("--no-outcomes", "Leave every text's outcome out of --json. keyslip compare needs them."),
  );
  addInputFlags(addFlags(command, SCORING_FIELDS, "Reports:"), true);
  describeFlag(
    command,
    "--model",
    `A built-in model's id, latest, or a file saved by keyslip calibrate. Default: ${DEFAULT_MODEL}.`,
  );
  describeFlag(command, "--writing", `copy, search, message, prose or learner. Default: ${DEFAULT_WRITING}.`);
  return command
    .addHelpText(
      "after",
      examples(
        "keyslip score queries.txt --url 'http://localhost:8080/search?q={{text}}' --answer 'hits[*].id' --k 5",
        "keyslip score log.csv --expect-column clicked --weight-column count --command ./search.sh --json a.json",
        'keyslip score intents.jsonl --field text --expect-field intent --writing message --command "python3 classify.py"',
      ),
    )
    .addHelpText("after", "\nExit status: 0 passed, 1 the gate failed, 2 bad input or usage, 3 the system failed.")
    .action(run);
}

async function run(path: string | undefined, flags: ScoreFlags, command: Command): Promise<void> {
  const ask = asking(chooseSystem(flags, "finding"), !flags.quiet);
  const { k = 1, maxLosses } = checker(ScoreOptions)(readFlags(command, SCORING_FIELDS));
  const testSet = await readTestSet(path, flags, command);
  const { trials, cleanTexts } = testSet;
  const { language, offsets, vocabulary, seed } = testSet.options as BatchOptions & ScoreOptions;
  const options = { k, maxLosses, language, offsets, vocabulary };
  const reporter = new Reporter("score", path, flags, testSet);
  const baseline =
    flags.baseline === undefined ? undefined : await readBaseline(flags.baseline, baselineRules(trials, k));

  const answers = new Answers(ask, k);
  const outcomes = flags.outcomes ? new Spool<ScoreOutcome>() : undefined;
  const report = await reporter.watch(async () => {
    const curve = (flags.rates ?? []).flatMap((rate) => (cleanTexts ? { rate, trials: cleanTexts.atRate(rate) } : []));
    await answers.fetch(textsOf([trials, ...curve.map((point) => point.trials)]), "asking");
    const typed = new TypedItems(options, [], commandLimits());
    const { shrunk, shrinking } = await shrinkLosses(trials, typed, answers, flags.maxShrinkCalls);
    const found: ScoreReport = {
      name: flags.name,
      seed,
      ...score(trials, answers, options, shrunk, outcomes),
      shrinking,
    };
    if (flags.prefixes) found.prefixes = await searchAsYouType(trials, answers);
    if (curve.length === 0) return found;
    found.curve = curve.map(({ rate, trials }) => {
      const { errors, mistyped, loss } = score(trials, answers, options);
      return { rate, errors, mistyped, loss };
    });
    return found;
  });
  await reporter.publish({
    report,
    outcomes,
    checks: checkGate(report, { ...flags, baseline, tolerance: flags.tolerance ?? 0 }),
    table: (screen) => scoreTable(report, baseline, screen),
    page: () => scorePage(report),
  });
}

async function readTestSet(path: string | undefined, flags: ScoreFlags, command: Command): Promise<TestSet> {
  const complete = (options: BatchOptions): BatchOptions =>
    resolveModelFor(options).model.format === 1 ? options : { writing: DEFAULT_WRITING, ...options };
  const reading = { labelled: true, skipsBlanks: true, defaults: { model: DEFAULT_MODEL }, complete };
  const testSet = await (flags.pairs ? readPairs(path, command, LABELS) : makeTestSet(path, command, reading));
  for (const { expected, original } of testSet.trials) {
    if (!Array.isArray(expected) || expected.length > 0) continue;
    throw new KeyslipError(
      "invalid-value",
      `The expected answer of ${quote(original)} is an empty list, which no answer could hit.`,
    );
  }
  return testSet;
}

function* textsOf(runs: Trials[]): Generator<string> {
  for (const { original } of runs[0]) yield original;
  for (const { texts } of runs) yield* texts;
}

function score(
  trials: Trials,
  answers: Answers,
  options: ScoreOptions,
  shrunk?: Map<number, Attempt>,
  outcomes?: Spool<ScoreOutcome>,
): ScoreReport {
  const scoring = new Scoring(options, commandLimits(), outcomes);
  let index = 0;
  for (const trial of trials) {
    const answered = { answer: answers.of(trial.text), cleanAnswer: answers.of(trial.original) };
    scoring.add(Object.assign(trial, answered), shrunk?.get(index++));
  }
  return scoring.report();
}
