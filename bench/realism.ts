// Sets keyslip's typos beside people's, on the same sentences. docs/realism.md explains the figures.
import { createReadStream, readFileSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { type AlignedPair, alignedPairs, EDIT_KINDS, isOnSmallLetters, mistypedWords } from "../scripts/model/edits.js";
import { fitTypical } from "../scripts/model/fit-keyboard.js";
import { type PersonsPair, readRows, withoutCopyingFaults } from "../scripts/model/typing-data.js";
import { formatTable } from "../src/cli/output/format-table.js";
import { readCalibratePairs } from "../src/formats/calibrate-pairs.js";
import { type BatchRequest, batch, DEFAULT_LIMITS, type Pair, typo } from "../src/index.js";
import { aspell, symSpell, unknownToAspell } from "./realism/correctors.js";
import { detectability } from "./realism/detectability.js";
import { keyRelationOn } from "./realism/key-relation.js";

const USAGE = `Usage: npm run bench:realism -- PAIRS.tsv [--profile P] [--device D] [--layout L] [--language L] [--model FILE]
                              [--seed S] [--folds N] [--save GENERATED.tsv]
PAIRS.tsv has the columns intended and typed. --folds also needs id: it fits typical afresh without each fold's people.`;

const text = { type: "string" } as const;
const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    profile: text,
    device: text,
    layout: text,
    language: text,
    model: text,
    seed: text,
    folds: text,
    save: text,
  },
});
if (positionals.length !== 1) {
  console.error(USAGE);
  process.exit(2);
}
const { folds, save, model, seed = "1", ...typist } = flags;
const options = { ...typist, seed, model: model && JSON.parse(readFileSync(model, "utf8")) } as Omit<
  BatchRequest,
  "items"
>;
const { layout, language } = typo({ ...options, text: "" });
const relation = keyRelationOn(layout);
const NO_LIMITS = { ...DEFAULT_LIMITS, batchResults: Infinity, batchCharacters: Infinity, batchErrors: Infinity };

const source = { format: "tsv", chunks: createReadStream(positionals[0]), options: {}, spell: String } as const;
const { values: people } = await readCalibratePairs(source, NO_LIMITS);
const human = alignedPairs(people);

function typed(pairs: readonly Pair[], more: Omit<BatchRequest, "items">): Pair[] {
  const { results } = batch({ items: pairs.map(({ intended }) => intended), ...options, ...more }, NO_LIMITS);
  return results.map(({ original, text }) => ({ intended: original, typed: text }));
}

function editRateOf(pairs: readonly AlignedPair[]): number {
  return pairs.flatMap(({ edits }) => edits).length / pairs.reduce((sum, { intended }) => sum + intended.length, 0);
}

/** One error can be several edits, so the rate is set by a trial. */
function typedAtHumanRate(pairs: readonly Pair[], more: Omit<BatchRequest, "items">): Pair[] {
  const wanted = editRateOf(human);
  const trial = editRateOf(alignedPairs(typed(pairs, { ...more, rate: wanted, variants: 3 })));
  return typed(pairs, { ...more, rate: trial > 0 ? Math.min(1, (wanted * wanted) / trial) : wanted });
}

/** Each person's sentences are typed by a model that has never seen that person. */
function typedByHeldOutModels(count: number): Pair[] {
  const rows = readRows(positionals[0]) as PersonsPair[];
  const ids = [...new Set(rows.map(({ id }) => id))];
  if (!(count >= 2 && count <= ids.length))
    throw new Error(`--folds must be from 2 to the number of ids, ${ids.length}.`);
  const foldOf = new Map(ids.map((id, index) => [id, index % count]));
  return Array.from({ length: count }, (_, fold) => {
    console.error(`Fitting without fold ${fold + 1} of ${count}`);
    const fitted = fitTypical(withoutCopyingFaults(rows.filter(({ id }) => foldOf.get(id) !== fold)));
    return typedAtHumanRate(
      rows.filter(({ id }) => foldOf.get(id) === fold),
      { model: fitted, seed: `${seed} ${fold}` },
    );
  }).flat();
}

const isEnglish = language.startsWith("en");
const dictionary = isEnglish ? "en_US" : language.split("-")[0];
const correctors = { ...(isEnglish && { SymSpell: await symSpell() }), aspell: aspell(dictionary) };

async function figuresOf(all: readonly Pair[]): Promise<Record<string, string>> {
  const pairs = all === people ? human : alignedPairs(all);
  const edits = pairs.flatMap((pair) => pair.edits);
  const percent = (share: number, digits = 1): string =>
    Number.isNaN(share) ? "–" : `${(100 * share).toFixed(digits)}%`;
  const shareOf = <Item>(items: readonly Item[], test: (item: Item, index: number) => boolean): string =>
    percent(items.filter(test).length / items.length);
  const auc = (isWanted: typeof isOnSmallLetters): string => {
    const area = all === people ? Number.NaN : detectability(human, pairs, relation, isWanted);
    return Number.isNaN(area) ? "–" : area.toFixed(3);
  };
  const substitutions = edits.filter((edit) => edit.kind === "substitution" && isOnSmallLetters(edit));
  const words = mistypedWords(pairs);
  const misspelt = words.map((word) => word.typed);
  const unknown = unknownToAspell(misspelt, dictionary);
  const figures: Record<string, string> = {
    "AUC, all edits": auc(() => true),
    "AUC, small letters alone": auc(isOnSmallLetters),
    "Sentences set aside": percent(1 - pairs.length / all.length, 2),
    "Edits per character": percent(editRateOf(pairs), 2),
    ...Object.fromEntries(EDIT_KINDS.map((kind) => [`Edits: ${kind}`, shareOf(edits, (edit) => edit.kind === kind)])),
    "Substitutions: a neighbouring key": shareOf(substitutions, ({ lost, gained }) =>
      ["beside", "above-below"].includes(relation(lost, gained)),
    ),
    "Mistyped words: another real word": shareOf(misspelt, (word) => !unknown.has(word)),
  };
  for (const [name, suggest] of Object.entries(correctors)) {
    const suggestions = await suggest(misspelt);
    figures[`Mistyped words: ${name} repairs`] = shareOf(
      words,
      ({ intended }, index) => suggestions[index] === intended,
    );
  }
  return figures;
}

const generated = folds ? typedByHeldOutModels(Number(folds)) : typedAtHumanRate(people, {});
if (save)
  writeFileSync(save, `intended\ttyped\n${generated.map((pair) => `${pair.intended}\t${pair.typed}\n`).join("")}`);
const columns = [
  await figuresOf(people),
  await figuresOf(generated),
  await figuresOf(typedAtHumanRate(people, { mode: "random" })),
];
const rows = Object.keys(columns[0]).map((name) => [name, ...columns.map((figures) => figures[name])]);
console.log(formatTable(["", "People", "keyslip", "Random"], rows, { right: [1, 2, 3] }));
if (!isEnglish) console.log("SymSpell was not run: its dictionary is English.");
