import { type Labels, placeOf } from "../../formats/batch/entries.js";
import type { AdmittedGroup } from "../../formats/batch/open-batch.js";
import { parseLanguageTag } from "../../layouts/languages.js";
import { BatchRun } from "../../operations/batch-run.js";
import type { BatchItemObject, BatchOptions, BatchResult } from "../../schemas/batch.js";
import type { Difference } from "../../schemas/evaluate.js";
import { folding } from "../../scoring/corrections/folding.js";
import { commandLimits } from "../flags/limits.js";
import { WarningTally } from "../output/warning-tally.js";
import { Spool } from "./spool.js";
import { Trials } from "./trials.js";

interface Entry extends Labels {
  item: BatchItemObject;
  /** In the batch. An item without an id takes its seed from it. */
  index: number;
  place: string;
}

const AMOUNTS = ["rate", "count", "minErrors"];
/** Each would change the mix of random letters, or add errors on top of them. */
const NOT_RANDOM = [...AMOUNTS, "weights", "habits", "spelling", "misspellings", "activeLayout"];

/** A file's clean texts, which can be mistyped in several ways. */
export class CleanTexts {
  readonly #entries = new Spool<Entry>();

  constructor(private readonly options: BatchOptions) {}

  async read(groups: AsyncIterable<AdmittedGroup>, skipsBlanks: boolean): Promise<void> {
    for await (const { firstIndex, entries } of groups) {
      for (const [at, entry] of entries.entries()) {
        const { value, expected, weight } = entry;
        const item = typeof value === "string" ? { text: value } : value;
        if (skipsBlanks && item.text.trim() === "") continue;
        const index = firstIndex + at;
        this.#entries.push({ item, index, place: placeOf(entry) ?? `items[${index}]`, expected, weight });
      }
    }
  }

  /** As the options say, with any warnings shown. */
  mistyped(): Trials {
    const warnings = new WarningTally();
    const trials = this.#type(this.options, [], (result, { place }) => {
      if (result.original.trim() !== "") for (const warning of result.warnings) warnings.add(warning, place);
    });
    warnings.finish();
    return trials;
  }

  /** At this rate, whatever amounts the options and the items give. */
  atRate(rate: number): Trials {
    return this.#type({ ...without(AMOUNTS, this.options), rate }, AMOUNTS);
  }

  /** For each trial that `mistyped` made, as many random letter substitutions as it has errors that count. */
  mutated(mistyped: Trials, ignore: Difference[]): Trials {
    const run = new BatchRun({ ...without(NOT_RANDOM, this.options), variants: 1 }, commandLimits());
    const results = mistyped[Symbol.iterator]();
    const trials = new Trials();
    for (const { item, index } of this.#entries) {
      for (let variant = 0; variant < (this.options.variants ?? 1); variant++) {
        const { id, seed, errors, language } = results.next().value as BatchResult;
        const { fold } = folding(ignore, parseLanguageTag(language).primary);
        const count = errors.filter(({ original, replacement }) => fold(original) !== fold(replacement)).length;
        const [result] = run.results({ ...without(NOT_RANDOM, item), id, seed, mode: "random", count }, index);
        trials.add(result);
      }
    }
    return trials;
  }

  #type(options: BatchOptions, overruled: string[], observe?: (result: BatchResult, entry: Entry) => void): Trials {
    const run = new BatchRun(options, commandLimits());
    const trials = new Trials();
    for (const entry of this.#entries) {
      const { item, index, expected, weight } = entry;
      for (const result of run.results(without(overruled, item), index)) {
        observe?.(result, entry);
        trials.add(Object.assign(result, { expected, weight }));
      }
    }
    return trials;
  }
}

function without<Options extends object>(names: string[], options: Options): Options {
  return Object.fromEntries(Object.entries(options).filter(([name]) => !names.includes(name))) as Options;
}
