import type { TSchema } from "@sinclair/typebox";
import { type Command, InvalidArgumentError, Option } from "commander";
import type { TemplateFlags } from "../../runners/request-template.js";
import { EvaluateOptions } from "../../schemas/evaluate.js";
import { addFlags } from "../flags/flags.js";
import { addBatchFlags } from "../input/open-batch-file.js";

export interface EvalFlags extends Partial<TemplateFlags> {
  command?: string;
  ispell?: string;
  ranked?: boolean;
  answer?: string;
  concurrency: number;
  retries: number;
  timeout: number;
  compareRandom?: boolean;
  html?: string;
  json?: string;
  junit?: string;
  quiet?: boolean;
  minFixRate?: number;
  maxFalseCorrections?: number;
  baseline?: string;
  tolerance?: number;
}

/** A gate must give the same verdict on every run, so the seed is never left to chance. */
export const DEFAULT_SEED = 1;

export const SCORING_FIELDS: Record<string, TSchema> = {
  ignore: { ...EvaluateOptions.properties.ignore, description: "Do not count case, accents or spacing. Repeatable." },
  maxFailures: EvaluateOptions.properties.maxFailures,
};

const LONGEST_TIMEOUT_SECONDS = 86_400;

export function addEvalFlags(command: Command): Command {
  const add = (heading: string, ...options: Option[]) => {
    for (const option of options) command.addOption(option.helpGroup(heading));
  };
  const forUrl = (flags: string, help: string) => new Option(flags, help).conflicts(["command", "ispell"]);
  add(
    "The corrector (one of --command, --ispell and --url):",
    new Option("--command <command>", "A shell command: a line in, a line out.").conflicts("ispell"),
    new Option("--ranked", "Each line out is a JSON list of answers, best first.").conflicts(["ispell", "url"]),
    new Option("--ispell <command>", 'A shell command that speaks the ispell pipe protocol: "aspell -a".'),
    forUrl("--url <address>", "An HTTP endpoint. {{text}} here or in --body stands for the text."),
    forUrl("--body <template>", 'Such as {"q": "{{text}}"}. JSON, unless a header says otherwise.'),
    forUrl("--method <method>", "Default: POST with a body, else GET."),
    forUrl("-H, --http-header <header>", '"Name: value". Repeatable.').argParser((value, earlier: string[] = []) => [
      ...earlier,
      value,
    ]),
    forUrl("--answer <path>", "Where the JSON answer holds the text: hits[*].title. Default: the whole answer."),
    forUrl("--concurrency <n>", "Requests at once.").argParser(integer(1, 256)).default(4),
    forUrl("--retries <n>", "More tries after a time-out, a lost connection, 408, 429 or 5xx.")
      .argParser(integer(0, 20))
      .default(2),
    new Option("--timeout <seconds>", "The longest wait for the next answer.").argParser(seconds).default(60),
  );
  add(
    "The gate:",
    new Option("--min-fix-rate <rate>", "Fail below this share of errors fixed: 0.6 or 60%.").argParser(rate),
    new Option("--max-false-corrections <rate>", "Fail above this share of clean words changed.").argParser(rate),
    new Option("--baseline <file>", "Fail when worse than this earlier --json report."),
    new Option("--tolerance <rate>", "How much worse than the baseline still passes. Default: 0.").argParser(rate),
  );
  add(
    "Reports:",
    new Option("--html <file>", "Write the report as a page."),
    new Option("--json <file>", "Write the report as JSON, which can be a later --baseline."),
    new Option("--junit <file>", "Write the gate's checks as JUnit XML."),
    new Option("--compare-random", "Also score as many random letter substitutions."),
    new Option("-q, --quiet", "Show only warnings and failed checks."),
  );
  addBatchFlags(addFlags(command, SCORING_FIELDS, "Reports:"));
  const seed = command.options.find(({ long }) => long === "--seed") as Option;
  seed.description = `An integer or any string. Default: ${DEFAULT_SEED}, so that every run is the same test.`;
  return command;
}

function integer(least: number, most: number): (value: string) => number {
  return (value) => {
    if (/^\d+$/.test(value) && Number(value) >= least && Number(value) <= most) return Number(value);
    throw new InvalidArgumentError(`It must be an integer from ${least} to ${most}.`);
  };
}

function seconds(value: string): number {
  if (Number(value) > 0 && Number(value) <= LONGEST_TIMEOUT_SECONDS) return Number(value);
  throw new InvalidArgumentError(`It must be a number of seconds above 0, and at most ${LONGEST_TIMEOUT_SECONDS}.`);
}

function rate(value: string): number {
  const [, number, isPercent] = /^(\d+\.?\d*|\.\d+)(%?)$/.exec(value) ?? [];
  const share = Number(number) / (isPercent ? 100 : 1);
  if (share <= 1) return share;
  throw new InvalidArgumentError("It must be from 0 to 1, or a percentage such as 60%.");
}
