// The flags that `keyslip eval` and `keyslip score` share.
import { type Command, InvalidArgumentError, Option } from "commander";
import type { TemplateFlags } from "../../runners/request-template.js";
import type { Purpose } from "../../runners/system.js";
import { pairColumnFields } from "../../schemas/query.js";
import { addFlags } from "../flags/flags.js";
import { addBatchFlags } from "../input/open-batch-file.js";

export interface HarnessFlags extends Partial<TemplateFlags> {
  command?: string;
  ispell?: string;
  ranked?: boolean;
  answer?: string;
  concurrency: number;
  retries: number;
  maxRetryWait: number;
  timeout: number;
  baseline?: string;
  tolerance?: number;
  rates?: number[];
  pairs?: boolean;
  name?: string;
  html?: string;
  json?: string;
  junit?: string;
  outcomes?: boolean;
  quiet?: boolean;
}

/** A gate must give the same verdict on every run, so the seed is never left to chance. */
export const DEFAULT_SEED = 1;

const LONGEST_WAIT_SECONDS = 86_400;
const MOST_RATES = 20;

export function addOptions(command: Command, heading: string, ...options: Option[]): void {
  for (const option of options) command.addOption(option.helpGroup(heading));
}

export function addSystemFlags(command: Command, purpose: Purpose): void {
  const isCorrector = purpose === "correcting";
  const forUrl = (flags: string, help: string) => new Option(flags, help).conflicts(["command", "ispell"]);
  const ispell = new Option("--ispell <command>", 'A shell command that speaks the ispell pipe protocol: "aspell -a".');
  const path = isCorrector ? "the text: hits[*].title" : "the ids or labels: hits[*].id";
  addOptions(
    command,
    isCorrector ? "The corrector (one of --command, --ispell and --url):" : "The system (--command or --url):",
    new Option("--command <command>", "A shell command: a line in, a line out.").conflicts("ispell"),
    new Option("--ranked", "Each line out is a JSON list of answers, best first.").conflicts(["ispell", "url"]),
    ...(isCorrector ? [ispell] : []),
    forUrl("--url <address>", "An HTTP endpoint. {{text}} here or in --body stands for the text."),
    forUrl("--body <template>", 'Such as {"q": "{{text}}"}. JSON, unless a header says otherwise.'),
    forUrl("--method <method>", "Default: POST with a body, else GET."),
    forUrl("-H, --http-header <header>", '"Name: value". Repeatable.').argParser((value, earlier: string[] = []) => [
      ...earlier,
      value,
    ]),
    forUrl("--answer <path>", `Where the JSON answer holds ${path}. Default: the whole answer.`),
    forUrl("--concurrency <n>", "Requests at once.").argParser(parseInteger(1, 256)).default(4),
    forUrl("--retries <n>", "More tries after a time-out, a lost connection, 408, 429 or 5xx.")
      .argParser(parseInteger(0, 20))
      .default(2),
    forUrl("--max-retry-wait <seconds>", "The longest pause before another try, whatever Retry-After asks for.")
      .argParser(parseSeconds)
      .default(120),
    new Option("--timeout <seconds>", "The longest wait for the next answer.").argParser(parseSeconds).default(60),
  );
}

/** `bounds` are the command's own floors and ceilings. */
export function addGateFlags(command: Command, ...bounds: Option[]): void {
  addOptions(
    command,
    "The gate:",
    ...bounds.map((bound) => bound.argParser(parseRate)),
    new Option("--baseline <file>", "Fail when worse than this earlier --json report."),
    new Option("--tolerance <rate>", "How much worse than the baseline still passes. Default: 0.").argParser(parseRate),
  );
}

export function addReportFlags(command: Command, ...more: Option[]): void {
  addOptions(
    command,
    "Reports:",
    new Option("--html <file>", "Write the report as a page."),
    new Option("--json <file>", "Write the report as JSON, which can be a later --baseline."),
    new Option("--junit <file>", "Write the gate's checks as JUnit XML."),
    new Option("--name <name>", "What the reports call this run. Default: in JUnit, the file and the program."),
    new Option("--rates <rates>", "Also score at each of these error rates, for a curve: 0,0.01,0.03,0.1.")
      .argParser(parseRates)
      .conflicts("pairs"),
    ...more,
    new Option("-q, --quiet", "Show only warnings and failed checks."),
  );
}

export function addInputFlags(command: Command, labelled: boolean): void {
  addBatchFlags(command, { labelled });
  const pairs = new Option("--pairs", "The file holds real typos, as original and text. None are made.");
  addOptions(command, "Real typos:", pairs);
  addFlags(command, pairColumnFields, "Real typos:");
  describeFlag(
    command,
    "--seed",
    `An integer or any string. Default: ${DEFAULT_SEED}, so that every run is the same test.`,
  );
}

/** Gives a flag that all commands have the help that fits this one. */
export function describeFlag(command: Command, flag: string, description: string): void {
  (command.options.find(({ long }) => long === flag) as Option).description = description;
}

export function parseInteger(least: number, most: number): (value: string) => number {
  return (value) => {
    if (/^\d+$/.test(value) && Number(value) >= least && Number(value) <= most) return Number(value);
    throw new InvalidArgumentError(`It must be an integer from ${least} to ${most}.`);
  };
}

function parseSeconds(value: string): number {
  if (Number(value) > 0 && Number(value) <= LONGEST_WAIT_SECONDS) return Number(value);
  throw new InvalidArgumentError(`It must be a number of seconds above 0, and at most ${LONGEST_WAIT_SECONDS}.`);
}

function parseRate(value: string): number {
  const [, number, isPercent] = /^(\d+\.?\d*|\.\d+)(%?)$/.exec(value) ?? [];
  const share = Number(number) / (isPercent ? 100 : 1);
  if (share <= 1) return share;
  throw new InvalidArgumentError("It must be from 0 to 1, or a percentage such as 60%.");
}

function parseRates(list: string): number[] {
  const written = list.split(",").map((rate) => rate.trim());
  // Otherwise 0,01 would be the rates 0 and 1.
  if (written.some((rate) => /^0\d/.test(rate))) throw new InvalidArgumentError("Write decimals with a point: 0.01.");
  const rates = [...new Set(written.map(parseRate))].sort((a, b) => a - b);
  if (rates.length <= MOST_RATES) return rates;
  throw new InvalidArgumentError(`Give at most ${MOST_RATES} rates.`);
}
