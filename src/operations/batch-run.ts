import { mistype } from "../engine/mistype.js";
import { deriveSeed, seedOf } from "../engine/seeds.js";
import type { Typist } from "../engine/typist.js";
import { KeyslipError } from "../keyslip-error.js";
import { type Limits, limitExceeded, withDefaultLimits } from "../limits.js";
import {
  BatchItem,
  type BatchItemObject,
  BatchOptions,
  type BatchResult,
  type BatchSummary,
} from "../schemas/batch.js";
import { checker, checkWellFormed } from "../schemas/checker.js";
import type { TypoOptions } from "../schemas/options.js";
import { ERROR_TYPES } from "../vocabulary.js";
import { checkSpans, checkText } from "./check-text.js";
import { resolveSeed, resolveSettings, type Settings, typistOf } from "./settings.js";

const checkOptions = checker(BatchOptions);
const checkItem = checker(BatchItem);

/** Seeds tried for a variant under `distinct`, and once an item has run out of new typos. */
const DISTINCT_TRIES = 64;
const TRIES_WHEN_SPENT = 2;

/** One batch, an item at a time: admit every item first, then take their results. */
export class BatchRun {
  readonly seed: number;
  readonly model: string;
  private readonly options: BatchOptions;
  private readonly settings: Settings;
  private readonly limits: Limits;
  private readonly variants: number;
  private typist: Typist | undefined;
  private readonly admitted = { results: 0, characters: 0, errors: 0 };
  private readonly totals = { items: 0, results: 0, errors: 0 };
  private readonly byType = ERROR_TYPES.map(() => 0);

  constructor(options: unknown, limits?: Partial<Limits>) {
    this.options = checkOptions(options);
    this.limits = withDefaultLimits(limits);
    this.settings = resolveSettings(this.options, this.limits);
    this.variants = this.options.variants ?? 1;
    this.seed = resolveSeed(this.options.seed);
    this.model = this.settings.model.id;
  }

  /** Checks an item fully, and counts it against the batch's limits. `where` names it in a refusal, as in "line 7". */
  admit(given: unknown, index: number, where?: string): BatchItem {
    const item = typeof given === "string" ? given : checkItem(given, where ?? `items[${index}]`);
    const { admitted, limits, variants } = this;
    try {
      const characters = checkText(typeof item === "string" ? item : item.text, limits);
      const { task } = typeof item === "string" ? this.settings : this.checkedSettingsOf(item);
      admitted.results += variants;
      admitted.characters += variants * characters;
      admitted.errors +=
        variants * Math.min(characters, task.count ?? Math.max(task.minErrors, task.rate * characters));
    } catch (error) {
      if (!(error instanceof KeyslipError)) throw error;
      throw new KeyslipError(error.code, `${where ?? `items[${index}]`}: ${error.message}`, error.status);
    }
    if (admitted.results > limits.batchResults) throw limitExceeded("The batch", "batchResults", limits);
    if (admitted.characters > limits.batchCharacters) throw limitExceeded("The batch", "batchCharacters", limits);
    if (admitted.errors > limits.batchErrors) throw limitExceeded("The batch", "batchErrors", limits);
    return item;
  }

  /** The results of an admitted item. Several variants are made only as they are taken. */
  results(item: BatchItem, index: number): Iterable<BatchResult> {
    return this.variants > 1 ? this.variantsOf(item, index) : [this.onlyResult(item, index)];
  }

  /** The results of all the admitted items. */
  allResults(items: readonly BatchItem[]): BatchResult[] {
    if (this.variants > 1) return items.flatMap((item, index) => [...this.variantsOf(item, index)]);
    const results: BatchResult[] = new Array(items.length);
    for (let index = 0; index < items.length; index++) results[index] = this.onlyResult(items[index], index);
    return results;
  }

  /** The totals, once every result has been taken. */
  summary(): BatchSummary {
    const { items, results, errors } = this.totals;
    const byType = Object.fromEntries(ERROR_TYPES.map((type, index) => [type, this.byType[index]]));
    return { items, results, characters: this.admitted.characters, errors, byType: byType as BatchSummary["byType"] };
  }

  private onlyResult(item: BatchItem, index: number): BatchResult {
    this.totals.items++;
    return this.counted(this.resultOf(item, index, this.settingsOf(item), 0, 0));
  }

  private *variantsOf(item: BatchItem, index: number): Generator<BatchResult> {
    this.totals.items++;
    const settings = this.settingsOf(item);
    const seen = new Set<string>();
    let repeats = 0;
    for (let variant = 0; variant < this.variants; variant++) {
      let result = this.resultOf(item, index, settings, variant, 0);
      const tries = repeats < 8 ? DISTINCT_TRIES : TRIES_WHEN_SPENT;
      for (let retry = 1; retry < tries && seen.has(result.text); retry++) {
        result = this.resultOf(item, index, settings, variant, retry);
      }
      if (seen.has(result.text)) {
        repeats++;
        const message = `This variant repeats an earlier one: ${tries} seeds gave nothing new. Ask for fewer variants or more errors.`;
        result.warnings.push({ code: "distinct-not-met", message });
      }
      if (this.options.distinct) seen.add(result.text);
      yield this.counted(result);
    }
  }

  private resultOf(item: BatchItem, index: number, settings: Settings, variant: number, retry: number): BatchResult {
    const { text, id = index, seed, spans }: BatchItemObject = typeof item === "string" ? { text: item } : item;
    const itemSeed = deriveSeed(seed === undefined ? this.seed : seedOf(seed), seedOf(id));
    this.typist ??= typistOf(this.settings);
    const typist = settings === this.settings ? this.typist : typistOf(settings);
    const resultSeed = variant === 0 ? itemSeed : deriveSeed(itemSeed, variant * DISTINCT_TRIES + retry);
    const { model, choice, language, task } = settings;
    const typed = mistype(typist, task, text, resultSeed, spans);
    // Spreading a /typo answer in here would cost as much as typing the text.
    const result: BatchResult = {
      id,
      variant,
      original: text,
      text: typed.text,
      errors: typed.errors,
      seed: resultSeed,
      model: model.id,
      device: choice.device,
      profile: choice.profile,
      layout: choice.layout,
      language,
      mode: choice.mode,
      offsets: task.offsets,
      warnings: typed.warnings,
    };
    if (typed.spans) result.spans = typed.spans;
    return result;
  }

  private counted(result: BatchResult): BatchResult {
    const { totals } = this;
    totals.results++;
    totals.errors += result.errors.length;
    for (let index = 0; index < result.errors.length; index++)
      this.byType[ERROR_TYPES.indexOf(result.errors[index].type)]++;
    return result;
  }

  private checkedSettingsOf(item: BatchItemObject): Settings {
    if (typeof item.id === "string") checkWellFormed(item.id, "id");
    if (item.seed !== undefined) resolveSeed(item.seed);
    const settings = this.settingsOf(item);
    checkSpans(item.spans, item.text, settings.task.offsets);
    return settings;
  }

  private settingsOf(item: BatchItem): Settings {
    const overrides = typeof item !== "string" && overridesOf(item);
    if (!overrides) return this.settings;
    // `count` excludes `rate` and `minErrors`, so an item that sets one side clears the batch's other.
    const { count, rate, minErrors, ...rest } = this.options;
    const setsRate = overrides.rate !== undefined || overrides.minErrors !== undefined;
    const amount = overrides.count !== undefined ? {} : setsRate ? { rate, minErrors } : { count, rate, minErrors };
    return resolveSettings({ ...rest, ...amount, ...overrides }, this.limits, {
      model: overrides.model === undefined ? this.settings.model : undefined,
      phrases: overrides.keep ? undefined : this.settings.task.protector,
    });
  }
}

function overridesOf(item: BatchItemObject): TypoOptions | undefined {
  let overrides: Record<string, unknown> | undefined;
  for (const name in item) {
    const value = item[name as keyof BatchItemObject];
    if (value === undefined || name === "text" || name === "id" || name === "seed" || name === "spans") continue;
    overrides ??= {};
    overrides[name] = value;
  }
  return overrides;
}
