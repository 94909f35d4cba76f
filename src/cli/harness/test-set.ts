import type { Command } from "commander";
import type { BatchReading } from "../../formats/batch/entries.js";
import { normalName } from "../../formats/table/columns.js";
import { ORIGINAL, TYPED } from "../../formats/typed-items.js";
import { KeyslipError } from "../../keyslip-error.js";
import type { BatchOptions } from "../../schemas/batch.js";
import { pairColumnFields } from "../../schemas/query.js";
import { readFlags, spellFlag } from "../flags/flags.js";
import { type BatchFile, openBatchFile } from "../input/open-batch-file.js";
import type { Input } from "../input/open-input.js";
import { warn } from "../output/terminal.js";
import { CleanTexts } from "./clean-texts.js";
import { DEFAULT_SEED } from "./harness-flags.js";
import type { Trials } from "./trials.js";

/** What a system is tested on. */
export interface TestSet {
  input: Input;
  options: BatchOptions;
  trials: Trials;
  /** Undefined for real typos. */
  cleanTexts?: CleanTexts;
}

export interface TestReading extends Pick<BatchReading, "labelled" | "defaults"> {
  skipsBlanks?: boolean;
  /** Adds defaults that depend on the other options. */
  complete?(options: BatchOptions): BatchOptions;
}

const PAIRS_ADVICE = "To score real typos, add --pairs.";

/** Reads a file of clean texts, and mistypes them. */
export async function makeTestSet(path: string | undefined, command: Command, reading: TestReading): Promise<TestSet> {
  const [forPairs] = Object.keys(readFlags(command, pairColumnFields));
  if (forPairs) throw new KeyslipError("invalid-value", `${spellFlag(forPairs, "…")} needs --pairs.`);
  const { labelled, defaults, skipsBlanks = false, complete = (options) => options } = reading;
  try {
    const file = await openBatchFile(path, command, { labelled, defaults: { seed: DEFAULT_SEED, ...defaults } });
    warnOfPairs(file);
    const options = complete(file.options);
    const cleanTexts = new CleanTexts(options);
    await cleanTexts.read(file.groups, skipsBlanks);
    return { input: file.input, options, trials: cleanTexts.mistyped(), cleanTexts };
  } catch (error) {
    if (!isAboutPairs(error)) throw error;
    throw new KeyslipError(error.code, `${error.message} ${PAIRS_ADVICE}`);
  }
}

/** Mistyping the typos, and scoring against them, would give a number that means nothing. */
function warnOfPairs({ opened }: BatchFile): void {
  const { names = [], textAt } = opened.input.table ?? {};
  const [original, typed] = [ORIGINAL, TYPED].map((wanted) =>
    names.findIndex((name) => wanted.names.flat().includes(normalName(name))),
  );
  if (original < 0 || typed < 0 || typed !== textAt) return;
  const [clean, mistyped] = [names[original], names[typed]];
  warn(
    `The table has the columns ${clean} and ${mistyped}, but ${mistyped} is taken as clean text and mistyped again. ${PAIRS_ADVICE}`,
  );
}

/** These refusals quote the columns or the key that the file has. */
function isAboutPairs(error: unknown): error is KeyslipError {
  if (!(error instanceof KeyslipError) || !["ambiguous-input", "unknown-field"].includes(error.code)) return false;
  return /"(original|intended|variant)"/i.test(error.message);
}
