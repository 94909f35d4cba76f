// Test sets of pairs that people typed, in which keyslip makes no typos.
import type { Command } from "commander";
import { placeOf } from "../../formats/batch/entries.js";
import type { Located } from "../../formats/read-json.js";
import { type MoreFields, readTypedItems } from "../../formats/typed-items.js";
import { KeyslipError } from "../../keyslip-error.js";
import { TypedItems } from "../../operations/typed-items.js";
import { BatchOptions } from "../../schemas/batch.js";
import { checker } from "../../schemas/checker.js";
import { batchColumnFields, labelFields, pairColumnFields, recordFields } from "../../schemas/query.js";
import { Pair } from "../../schemas/score.js";
import { readFlags, spellFlag } from "../flags/flags.js";
import { commandLimits } from "../flags/limits.js";
import { loadTypoFlags } from "../flags/typo-flags.js";
import { openBatchFile } from "../input/open-batch-file.js";
import { openSource } from "../input/open-source.js";
import type { TestSet } from "./test-set.js";
import { Trials } from "./trials.js";

const checkPair = checker(Pair);
const checkOptions = checker(BatchOptions);
/** The typing options that also tell how to score. */
const SCORING_OPTIONS = ["language", "offsets", "vocabulary"];

/** Reads `original` and `text` from a table, or from items such as /evaluate takes. */
export async function readPairs(path: string | undefined, command: Command, labels?: MoreFields): Promise<TestSet> {
  const options = await scoringOptions(command);
  const { idColumn, ...otherColumns } = batchColumnFields;
  const { expectColumn, weightColumn, ...otherLabels } = labelFields;
  const [unused] = Object.keys(readFlags(command, { ...otherColumns, ...otherLabels, ...recordFields }));
  if (unused) {
    const message = `${spellFlag(unused, "…")} is not for --pairs, which reads original and text, or --original-column and --text-column.`;
    throw new KeyslipError("invalid-value", message);
  }
  const { source, input } = await openSource(path, command, {
    ...pairColumnFields,
    idColumn,
    expectColumn,
    weightColumn,
  });
  // Lines of text hold pairs only as a table, whose delimiter will be detected.
  const format = source.format === "text" ? "csv" : source.format;
  return { input, options, trials: await trialsOf(await readTypedItems({ ...source, format }, labels), options) };
}

/** Reads any file that a batch can, where each text is a real typo and its expected answer is what was meant. */
export async function readExpectedCorrections(path: string | undefined, command: Command): Promise<TestSet> {
  const options = await scoringOptions(command);
  // A corrector's score has no weights, so a column of that name is about something else.
  command.setOptionValue("weightColumn", [""]);
  const { groups, input } = await openBatchFile(path, command, { labelled: true });
  async function* pairs(): AsyncGenerator<Located<unknown>[]> {
    for await (const { entries } of groups) {
      yield entries.map((entry) => {
        const { value, expected, line } = entry;
        const { id, text, language } =
          typeof value === "string" ? { id: undefined, text: value, language: undefined } : value;
        if (typeof expected === "string") return { value: { id, language, original: expected, text }, line };
        const message = `${placeOf(entry) ?? "An item"} needs one string as its expected answer: the text that was meant.`;
        throw new KeyslipError("wrong-type", message);
      });
    }
  }
  return { input, options, trials: await trialsOf(pairs(), options) };
}

async function scoringOptions(command: Command): Promise<BatchOptions> {
  const options = checkOptions(await loadTypoFlags(command, BatchOptions.properties));
  const unused = Object.keys(options).find((name) => !SCORING_OPTIONS.includes(name));
  if (unused === undefined) return options;
  throw new KeyslipError("invalid-value", `${spellFlag(unused, "…")} is for making typos, and this file has its own.`);
}

/** Checks every pair now, so that a fault in the file is not blamed on the system. */
async function trialsOf(groups: AsyncIterable<Located<unknown>[]>, options: BatchOptions): Promise<Trials> {
  const typed = new TypedItems(options, [], commandLimits());
  const trials = new Trials();
  for await (const group of groups) {
    for (const entry of group) {
      const place = placeOf(entry) ?? `items[${trials.length}]`;
      const pair = checkPair(entry.value, place);
      typed.read(pair, place);
      trials.add(pair);
    }
  }
  return trials;
}
