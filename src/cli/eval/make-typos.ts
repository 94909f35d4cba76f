import { placeOf } from "../../formats/batch/entries.js";
import { parseLanguageTag } from "../../layouts/languages.js";
import { batch } from "../../operations/batch.js";
import type { BatchItemObject, BatchOptions, BatchResult } from "../../schemas/batch.js";
import type { Difference } from "../../schemas/evaluate.js";
import { folding } from "../../scoring/corrections/folding.js";
import { commandLimits } from "../flags/limits.js";
import type { BatchFile } from "../input/open-batch-file.js";
import { WarningTally } from "../output/warning-tally.js";
import { DEFAULT_SEED } from "./eval-flags.js";

export interface Typos {
  results: BatchResult[];
  /** The same texts, each with as many random letter substitutions as it has errors that count. */
  mutate(ignore: Difference[]): BatchResult[];
}

/** Mistypes a whole file. */
export async function makeTypos(file: BatchFile): Promise<Typos> {
  const limits = commandLimits();
  const options: BatchOptions = { seed: DEFAULT_SEED, ...file.options };
  const items: BatchItemObject[] = [];
  const places: string[] = [];
  for await (const group of file.groups) {
    for (const entry of group.entries) {
      places.push(placeOf(entry) ?? `items[${items.length}]`);
      items.push(typeof entry.value === "string" ? { text: entry.value } : entry.value);
    }
  }
  const { results } = batch({ ...options, items }, limits);
  const itemOf = (result: number) => Math.floor(result / (options.variants ?? 1));

  const warnings = new WarningTally();
  for (const [index, result] of results.entries()) {
    const place = places[itemOf(index)];
    if (result.original.trim() !== "") for (const warning of result.warnings) warnings.add(warning, place);
  }
  warnings.finish();

  const mutate = (ignore: Difference[]) => {
    const mutations = results.map(({ id, seed, errors, language }, index): BatchItemObject => {
      const { fold } = folding(ignore, parseLanguageTag(language).primary);
      const count = errors.filter(({ original, replacement }) => fold(original) !== fold(replacement)).length;
      return { ...withoutAmounts(items[itemOf(index)]), id, seed, mode: "random", count };
    });
    return batch({ ...withoutAmounts(options), variants: 1, items: mutations }, limits).results;
  };
  return { results, mutate };
}

function withoutAmounts<Options extends BatchOptions>(options: Options): Options {
  return { ...options, rate: undefined, count: undefined, minErrors: undefined, weights: undefined };
}
