// Each fold's people are set beside a model that was fitted without them. Folds are never pooled: their models together
// have seen everyone, which flatters them.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fitTypical } from "../../scripts/model/fit-keyboard.js";
import { type People, type PersonsPair, readRows, withoutCopyingFaults } from "../../scripts/model/typing-data.js";
import { fitModel2 } from "../../scripts/model-2/fit.js";
import { readWriting, SOURCES } from "../../scripts/model-2/writing/sources.js";
import { scramble } from "../../src/engine/random.js";
import { hashOf } from "../../src/engine/words/word-hash.js";
import type { Model } from "../../src/schemas/model.js";
import { judgeCopying } from "./copying.js";
import { judgePeople } from "./people.js";
import type { Options } from "./retype.js";
import { judgeWriting } from "./writing.js";

export interface Fold {
  /** From 1. */
  number: number;
  of: number;
  /** A folder that keeps the fitted models for the next run. */
  fits?: string;
}

export function peopleOf({ number, of }: Fold): People {
  return (id) => (scramble(hashOf(id)) >>> 8) % of === number - 1;
}

/** Judges model 1's recipe on a file of copy typing, and any other typists beside it. */
export async function judgeCopyingFold(file: string, fold: Fold, options: Options, others = {}): Promise<void> {
  const rows = readRows(file) as PersonsPair[];
  const isHeld = peopleOf(fold);
  const model = fitted(1, fold, () => fitTypical(withoutCopyingFaults(rows.filter(({ id }) => !isHeld(id)))));
  const typists = { ...others, "Model 1": { ...options, model }, Random: { ...options, mode: "random" } } as const;
  await judgeCopying(
    `copying, fold ${fold.number}`,
    rows.filter(({ id }) => isHeld(id)),
    typists,
  );
}

/** Judges model 2 on every source of the data folder. Model 1 as released has seen none of the writers. */
export async function judgeModel2Fold(folder: string, fold: Fold, { seed }: Options): Promise<void> {
  const isHeld = peopleOf(fold);
  const model = fitted(2, fold, () => fitModel2(folder, (id) => !isHeld(id)));
  const typists = (writing: Options["writing"], more: Options = {}) => ({
    "Model 2": { ...more, seed, model, writing },
    "Model 1": { ...more, seed, model: "1" },
  });
  const Random = { seed, mode: "random" } as const;
  console.log(`Fold ${fold.number} of ${fold.of}\n`);
  for (const source of SOURCES) {
    await judgeWriting(source, readWriting(folder, source.name, isHeld), { ...typists(source.writing), Random });
  }
  const phone = { name: "en-phone", language: "en", recordsRealWords: true } as const;
  const onPhone = typists("copy", { device: "phone", profile: "fast" });
  await judgeWriting(phone, readWriting(folder, phone.name, isHeld), { ...onPhone, Random });

  const submitted = join(folder, "keyboard-submitted.tsv");
  const copyists = (readRows(submitted) as PersonsPair[]).filter(({ id }) => isHeld(id));
  judgePeople("people who copy", withoutCopyingFaults(copyists), typists("copy"));
  judgePeople("learners of Spanish", readWriting(folder, "es-learner", isHeld), typists("learner", { language: "es" }));
  await judgeCopyingFold(submitted, fold, { seed }, { "Model 2": { seed, model } });
}

function fitted(id: number, { number, of, fits }: Fold, fit: () => Model): Model {
  const file = fits && join(fits, `model-${id}-without-${number}-of-${of}.json`);
  if (file && existsSync(file)) return JSON.parse(readFileSync(file, "utf8"));
  console.error(`Fitting model ${id} without fold ${number} of ${of}`);
  const model = fit();
  if (file) writeFileSync(file, JSON.stringify(model));
  return model;
}
