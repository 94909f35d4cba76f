import { deriveSeed, seedOf } from "../engine/index.js";
import { inItem, invalidValue, KeyslipError } from "../keyslip-error.js";
import { type Limits, limitExceeded, withDefaultLimits } from "../limits.js";
import { LONGEST_QUERY } from "../mining/candidates.js";
import { byText, keyOf } from "../mining/forms.js";
import { RuleGuard } from "../mining/synonyms/rule-guard.js";
import { bestFirst, type Rule, RuleTally, rewriterOf, type Trial } from "../mining/synonyms/rule-tally.js";
import type { BatchOptions } from "../schemas/batch.js";
import { checker, checkWellFormed } from "../schemas/checker.js";
import { SynonymsRequest, type SynonymsResponse, type WeightedQuery } from "../schemas/synonyms.js";
import type { Warning } from "../schemas/typo.js";
import { quote, whole } from "../wording.js";
import { batch } from "./batch-run.js";
import { errorChancesOf, type Progress, searchSettings } from "./mine.js";
import type { Settings } from "./settings.js";

const checkRequest = checker(SynonymsRequest);

const DEFAULT_LIMIT = 1000;
/**
 * Enough draws that a rule at the end of the list is seen about ten times. A few queries have few common typos, so
 * `perQuery` ends the drawing sooner.
 */
const DRAWS = { perRule: 100, least: 30_000, most: 400_000, perQuery: 600, perBatch: 2000 };
/** The fresh draws that measure what the rules save: fewer for a few queries, whose run should be quick. */
const TO_PREDICT = { perQuery: 100, least: 3000, most: 20_000 };
/** A swipe takes about this many times as long to type. */
const SWIPE_COST = 10;
/** However often a log's typos repeat, the model keeps some say: the log lacks the typos that could not be found. */
const MOST_SHARE_OF_PAIRS = 0.75;
const MOST_NAMED = 10;

/** The one-way synonyms that repair the most mistyped traffic. Throws a KeyslipError for a bad request. */
export function synonyms(request: SynonymsRequest, limits?: Partial<Limits>, progress?: Progress): SynonymsResponse {
  const search = new RuleSearch(request, limits, progress);
  return search.answer(search.take(search.limit));
}

/** Types the clean queries many times over, each as often as it is searched for, and ranks the mistyped words. */
export class RuleSearch {
  readonly limit: number;
  /** By key, heaviest first. */
  readonly queries: ReadonlyMap<string, WeightedQuery & { weight: number }>;
  private readonly limits: Limits;
  private readonly typing: BatchOptions & { seed: number };
  private readonly settings: Settings;
  private readonly warnings = new Map<string, Warning>();
  private readonly seen: Trial[];
  private readonly guard: RuleGuard;
  private readonly ranked: Rule[];
  private examined = 0;
  /** Safe rules that have not been given yet, best last, and the spellings of those that have. */
  private readonly waiting: Rule[] = [];
  private readonly given = new Set<string>();

  constructor(request: SynonymsRequest, limits?: Partial<Limits>, progress?: Progress) {
    const { items, pairs = [], limit = DEFAULT_LIMIT, seed = 1, deviceMix, ...options } = checkRequest(request);
    this.limits = withDefaultLimits(limits);
    if (items.length + pairs.length > this.limits.logQueries)
      throw limitExceeded("The request", "logQueries", this.limits);
    if (limit > this.limits.synonymRules) throw limitExceeded("limit", "synonymRules", this.limits);
    this.limit = limit;
    // In a mix, the batch gives autocorrect to the devices that have it.
    const { autocorrect } = options;
    const { settings, typing } = searchSettings({ ...options, autocorrect: autocorrect && !deviceMix }, this.limits);
    this.settings = settings;
    this.typing = { ...typing, autocorrect, deviceMix, seed: seedOf(seed) };
    this.queries = this.gather(items);
    this.seen = this.trialsOf(pairs);

    const tally = new RuleTally();
    for (const trial of this.seen) tally.add(trial, true);
    const draws = Math.min(Math.max(DRAWS.least, DRAWS.perRule * limit), DRAWS.most);
    for (const trial of this.draw(draws, 0, progress)) tally.add(trial);
    this.ranked = tally.ranked();
    const { vocabulary = [] } = options;
    const entries = (Array.isArray(vocabulary) ? vocabulary : Object.keys(vocabulary)).map((entry) =>
      this.keyOf(entry),
    );
    const cleanKeys = [...this.queries.keys(), ...this.seen.map(({ intended }) => intended), ...entries];
    this.guard = new RuleGuard(cleanKeys, settings.choice.lexicon, errorChancesOf(settings));
    this.warnOfRefusedPairs();
  }

  /** The next best rules that are safe. Fewer than `count` means that there are no more. */
  take(count: number): Rule[] {
    const { ranked, waiting, given } = this;
    const rules: Rule[] = [];
    while (rules.length < count && (this.examined < ranked.length || waiting.length > 0)) {
      const [next, best] = [ranked.at(this.examined), waiting.at(-1)];
      // A narrower form saves less than its rule, so it waits until no rule that is still to be examined could beat it.
      if (next && !(best && best.share >= next.share)) {
        this.examined++;
        for (const rule of this.guard.safeFormsOf(next))
          waiting.splice(waiting.findLastIndex((other) => bestFirst(other, rule) > 0) + 1, 0, rule);
        continue;
      }
      const rule = waiting.pop() as Rule;
      if (!given.has(rule.typed)) rules.push(rule);
      given.add(rule.typed);
    }
    return rules;
  }

  /** `lostShareOf` is the part of a rule's typos that the engine loses without it. */
  answer(rules: readonly Rule[], lostShareOf: (rule: Rule) => number = () => 1): SynonymsResponse {
    // The best of many counts are partly lucky, so the total is measured on other draws.
    const rewrite = rewriterOf(rules);
    const draws = Math.min(Math.max(TO_PREDICT.least, TO_PREDICT.perQuery * this.queries.size), TO_PREDICT.most);
    const trials = [...this.seen, ...this.draw(draws, 1)];
    const repaired = sumOf(trials.filter(({ typed, intended }) => rewrite(typed) === intended));
    const scale = rules.length > 0 ? repaired / sumOf(trials) / sumOf(rules) : 0;
    const listed = rules
      .map((rule) => ({
        typed: rule.typed,
        intended: rule.intended,
        saves: rounded(scale * rule.share * lostShareOf(rule)),
      }))
      .sort((one, other) => other.saves - one.saves);
    return {
      saves: rounded(listed.reduce((sum, { saves }) => sum + saves, 0)),
      model: this.settings.model.id,
      language: this.settings.language,
      warnings: [...this.warnings.values()],
      rules: listed,
    };
  }

  /** Up to `wanted` mistyped queries, spread over the traffic. Each `round` has seeds of its own. */
  *draw(wanted: number, round: number, progress?: Progress): Generator<Trial> {
    const { typing, limits } = this;
    const typeable = [...this.queries].filter(([key]) => key.length <= LONGEST_QUERY);
    const swipes = typing.device === "swipe" || Boolean(typing.deviceMix?.swipe);
    const count = Math.ceil(Math.min(wanted, DRAWS.perQuery * typeable.length) / (swipes ? SWIPE_COST : 1));
    const step = typeable.reduce((sum, [, { weight }]) => sum + weight, 0) / count;
    const keys: string[] = [];
    let reached = 0;
    for (const [key, { weight }] of typeable) {
      reached += weight;
      while ((keys.length + 0.5) * step < reached) keys.push(key);
    }
    const share = (1 - sumOf(this.seen)) / count;
    const size = Math.min(DRAWS.perBatch, limits.batchResults);
    for (let start = 0; start < keys.length; start += size) {
      progress?.(start / keys.length);
      const items = keys.slice(start, start + size).map((text, at) => ({ id: start + at, text }));
      const { results } = batch({ ...typing, items, seed: deriveSeed(typing.seed, round) }, limits);
      for (const { original, text, warnings } of results) {
        for (const warning of warnings)
          if (!warning.code.endsWith("-not-met")) this.warnings.set(warning.code, warning);
        const typed = this.keyOf(text);
        if (typed !== original) yield { typed, intended: original, share };
      }
    }
  }

  /** The user may know that nobody means these spellings, and can add their rules by hand. */
  private warnOfRefusedPairs(): void {
    const commonest = this.ranked.filter(({ isSeen }) => isSeen).slice(0, this.limit);
    const refused = commonest.filter((rule) => this.guard.safeFormsOf(rule).length === 0);
    if (refused.length === 0) return;
    const named = refused.slice(0, MOST_NAMED).map(({ typed, intended }) => `${quote(typed)} for ${quote(intended)}`);
    const more = refused.length > MOST_NAMED ? `, and ${whole(refused.length - MOST_NAMED)} more` : "";
    const message = `Some real typos get no rule, as the spelling could also be meant as it stands or as another word: ${named.join(", ")}${more}. Add by hand any that you are sure of.`;
    this.warnings.set("pairs-without-rule", { code: "pairs-without-rule", message });
  }

  private gather(items: SynonymsRequest["items"]): RuleSearch["queries"] {
    const queries = new Map<string, WeightedQuery & { weight: number }>();
    items.forEach((item, index) => {
      const { text, weight = 1, expected }: WeightedQuery = typeof item === "string" ? { text: item } : item;
      inItem("items", index, (path) => checkWellFormed(text, path));
      const key = this.keyOf(text);
      const known = queries.get(key) ?? { text, weight: 0, expected };
      if (key !== "") queries.set(key, { ...known, weight: known.weight + weight });
    });
    const total = [...queries.values()].reduce((sum, { weight }) => sum + weight, 0);
    if (!(total > 0))
      throw new KeyslipError("empty-input", "There is no query with a weight above 0 to make rules for.");
    if (total === Infinity) throw invalidValue("The weights are too large to add up.");
    return new Map([...queries].sort((one, other) => other[1].weight - one[1].weight || byText(one[0], other[0])));
  }

  /** Real typos stand for as much of tomorrow's as they did of the log's: the share that were not made only once. */
  private trialsOf(pairs: NonNullable<SynonymsRequest["pairs"]>): Trial[] {
    const trials = pairs
      .map(({ typed, intended, count = 1 }, index) => {
        inItem("pairs", index, (path) => checkWellFormed(`${typed} ${intended}`, path));
        return { typed: this.keyOf(typed), intended: this.keyOf(intended), share: count };
      })
      .filter(
        ({ typed, intended, share }) =>
          share > 0 && typed !== intended && Math.max(typed.length, intended.length) <= LONGEST_QUERY,
      );
    const total = sumOf(trials);
    const repeated = Math.min(MOST_SHARE_OF_PAIRS, (sumOf(trials.filter(({ share }) => share > 1)) + 1) / (total + 10));
    return trials.map((trial) => ({ ...trial, share: (repeated * trial.share) / total }));
  }

  private keyOf(text: string): string {
    return keyOf(text, this.settings.choice.language);
  }
}

function sumOf(parts: readonly { share: number }[]): number {
  return parts.reduce((sum, { share }) => sum + share, 0);
}

function rounded(share: number): number {
  return Number(share.toPrecision(4));
}
