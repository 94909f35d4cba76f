// Reads the file that a system is tested on: clean texts to mistype, or typos that people made.
import type { Command } from "commander";
import { commandLimits } from "../../config.js";
import { placeOf } from "../../formats/batch/entries.js";
import { groupsOf, type OpenBatch, openBatchSource } from "../../formats/batch/open-batch.js";
import { asRows } from "../../formats/source.js";
import { normalName } from "../../formats/table/columns.js";
import { ORIGINAL, readTypedItems, TYPED } from "../../formats/typed-items.js";
import { SCORING_OPTIONS, TestSet } from "../../harness/test-set.js";
import { invalidValue, KeyslipError } from "../../keyslip-error.js";
import type { Purpose } from "../../runners/system.js";
import { type BatchItemObject, BatchOptions } from "../../schemas/batch.js";
import { checker } from "../../schemas/checker.js";
import { batchColumnFields, labelFields, pairColumnFields, recordFields } from "../../schemas/query.js";
import { readFlags, spellFlag } from "../flags/flags.js";
import { loadTypoFlags } from "../flags/typo-flags.js";
import { openBatchFile, openSource } from "../input/open-source.js";
import { warn } from "../output/terminal.js";
import { PAIR_LABELS, pairsWithExpected, unwrapMined } from "./mined-input.js";

const PAIRS_ADVICE = "To score real typos, add --pairs.";
const checkOptions = checker(BatchOptions);

export function readTestSet(path: string | undefined, command: Command, purpose: Purpose): Promise<TestSet> {
  const { pairs, expectColumn, expectField } = command.opts();
  if (purpose === "correcting" && (expectColumn || expectField)) return readExpectedCorrections(path, command);
  return (pairs ? readPairs : readCleanTexts)(path, command, purpose === "finding");
}

async function readCleanTexts(path: string | undefined, command: Command, labelled: boolean): Promise<TestSet> {
  refuseFlags(readFlags(command, pairColumnFields), "needs --pairs.");
  try {
    const fields = { ...batchColumnFields, ...recordFields, ...(labelled && labelFields) };
    const file = await openSource(path, command, fields, await loadTypoFlags(command, BatchOptions.properties));
    const { source, mined } = await unwrapMined(file.source, ({ texts, language, device }) => ({
      items: labelled ? texts : texts.map(({ text }) => text),
      language,
      ...(!("deviceMix" in file.source.options) && { device }),
    }));
    const opened = await openBatchSource(source, commandLimits(), { labelled });
    warnOfPairs(opened);
    const testSet = new TestSet(opened.options, commandLimits());
    testSet.typoShare = mined?.typoShare;
    for await (const { firstIndex, entries } of groupsOf(opened)) {
      for (const [at, entry] of entries.entries()) testSet.addText(entry.value, firstIndex + at, entry, placeOf(entry));
    }
    return testSet;
  } catch (error) {
    if (!isAboutPairs(error)) throw error;
    throw new KeyslipError(error.code, `${error.message} ${PAIRS_ADVICE}`);
  }
}

/** Reads `original` and `text` from a table, or from items such as /evaluate takes. */
async function readPairs(path: string | undefined, command: Command, labelled: boolean): Promise<TestSet> {
  const testSet = await setForRealTypos(command);
  const { idColumn, ...otherColumns } = batchColumnFields;
  const { expectColumn, weightColumn, ...otherLabels } = labelFields;
  const unused = readFlags(command, { ...otherColumns, ...otherLabels, ...recordFields });
  refuseFlags(unused, "is not for --pairs, which reads original and text, or --original-column and --text-column.");
  const columns = { ...pairColumnFields, idColumn, expectColumn, weightColumn };
  const { source, mined } = await unwrapMined((await openSource(path, command, columns)).source, pairsWithExpected);
  testSet.typoShare = mined?.typoShare;
  testSet.options.language ??= mined?.language;
  for await (const group of await readTypedItems(asRows(source), labelled ? PAIR_LABELS : undefined)) {
    for (const entry of group) testSet.addPair(entry.value, placeOf(entry));
  }
  return testSet;
}

/** Reads any file that a batch can, where each text is a real typo and its expected answer is what was meant. */
async function readExpectedCorrections(path: string | undefined, command: Command): Promise<TestSet> {
  const testSet = await setForRealTypos(command);
  // A corrector's score has no weights, so a column of that name is about something else.
  command.setOptionValue("weightColumn", [""]);
  for await (const { entries } of groupsOf(await openBatchFile(path, command, { labelled: true }))) {
    for (const entry of entries) {
      if (typeof entry.expected !== "string") {
        const message = `${placeOf(entry) ?? "An item"} needs one string as its expected answer: the text that was meant.`;
        throw new KeyslipError("wrong-type", message);
      }
      const { id, text, language }: BatchItemObject =
        typeof entry.value === "string" ? { text: entry.value } : entry.value;
      testSet.addPair({ id, language, original: entry.expected, text }, placeOf(entry));
    }
  }
  return testSet;
}

async function setForRealTypos(command: Command): Promise<TestSet> {
  const options = checkOptions(await loadTypoFlags(command, BatchOptions.properties));
  const unused = Object.entries(options).filter(([name]) => !SCORING_OPTIONS.includes(name));
  refuseFlags(Object.fromEntries(unused), "is for making typos, and this file has its own.");
  return new TestSet(options, commandLimits());
}

function refuseFlags(given: object, why: string): void {
  const [name] = Object.keys(given);
  if (name) throw invalidValue(`${spellFlag(name, "…")} ${why}`);
}

/** Without --pairs, a table of real typos is mistyped again and scored against its own typos. */
function warnOfPairs(opened: OpenBatch): void {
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

/** Whether a refusal of the file quotes a column or a key that only real typos have. */
function isAboutPairs(error: unknown): error is KeyslipError {
  if (!(error instanceof KeyslipError) || !["ambiguous-input", "unknown-field"].includes(error.code)) return false;
  return /"(original|intended|variant)"/i.test(error.message);
}
