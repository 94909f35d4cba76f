// Sets keyslip's typos beside people's, on the same texts. docs/realism.md explains the figures.
import { createReadStream, readFileSync, statSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { readCalibratePairs } from "../src/formats/calibrate-pairs.js";
import { DEFAULT_LIMITS } from "../src/index.js";
import { judgeCopying } from "./realism/copying.js";
import { judgeCopyingFold, judgeModel2Fold } from "./realism/held-out.js";
import type { Options } from "./realism/retype.js";

const USAGE = `Usage: npm run bench:realism -- DATA_FOLDER [--folds N] [--fold K] [--fits FOLDER] [--seed S]
       npm run bench:realism -- PAIRS.tsv [--model ID_OR_FILE] [--writing W] [--profile P] [--device D] [--layout L]
                                [--language L] [--seed S] [--folds N] [--save GENERATED.tsv]
With the data's folder, both models are fitted afresh without each fold's people (2 folds by default), and judged on them.
--fold runs one fold only, and --fits keeps the fitted models and uses them again.
PAIRS.tsv has the columns intended and typed. --folds also needs id, and fits model 1's typical profile for each fold.`;

const text = { type: "string" } as const;
const typistFlags = {
  model: text,
  writing: text,
  profile: text,
  device: text,
  layout: text,
  language: text,
  seed: text,
};
const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: { ...typistFlags, folds: text, fold: text, fits: text, save: text },
});
const { folds, fold, fits, save, model, seed = "1", ...typist } = flags;
const count = Number(folds ?? 2);
const numbers = Array.from({ length: count }, (_, index) => index + 1).filter((one) => !fold || one === Number(fold));
if (positionals.length !== 1 || count < 2 || numbers.length === 0) {
  console.error(USAGE);
  process.exit(2);
}
const [path] = positionals;
const options = {
  ...typist,
  seed,
  model: model?.endsWith(".json") ? JSON.parse(readFileSync(model, "utf8")) : model,
} as Options;

const isFolder = statSync(path).isDirectory();
if (isFolder || folds) {
  for (const number of numbers)
    await (isFolder ? judgeModel2Fold : judgeCopyingFold)(path, { number, of: count, fits }, options);
} else {
  const source = { format: "tsv", chunks: createReadStream(path), options: {}, spell: String } as const;
  const { values: people } = await readCalibratePairs(source, {
    ...DEFAULT_LIMITS,
    batchResults: Infinity,
    batchCharacters: Infinity,
  });
  const { keyslip } = await judgeCopying("", people, { keyslip: options, Random: { ...options, mode: "random" } });
  if (save)
    writeFileSync(save, `intended\ttyped\n${keyslip.map((pair) => `${pair.intended}\t${pair.typed}\n`).join("")}`);
}
