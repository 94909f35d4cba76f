import type { ErrorChances } from "../engine/index.js";
import { exp, ln } from "../engine/portable-math.js";
import type { Clue } from "../schemas/mine.js";
import { clickOdds, retypingOdds } from "./behaviour.js";
import { Candidates } from "./candidates.js";
import { type Edit, editsOf } from "./edits.js";
import { marksIn, withoutAccents, wordsOf } from "./forms.js";
import { absentOddsOf, countOddsOf, siblingSharesOf } from "./log-patterns.js";
import type { Query } from "./query-log.js";
import { WEIGHTS } from "./weights.js";
import type { WordChances } from "./word-chances.js";

/** What a query most likely stands for, if it is a typo. */
export interface Finding {
  intended: string;
  /** The chance that it stands for `intended`, and that it is a typo of anything. */
  confidence: number;
  typoChance: number;
  isInLog: boolean;
  /** Whether it would have been found had `intended` not been in the log. */
  showsAlone: boolean;
  evidence: Clue[];
}

interface Candidate {
  key: string;
  edits: Edit[];
}

interface Odds {
  /** That a query is a typo of the candidate against that it was meant, and the same by its words alone. */
  odds: number;
  alone: number;
  /** How often the candidate's searches would give this typo, or 0 if nobody searched for it. */
  pull: number;
}

const ROUNDS = 3;
/** The share of the work that is listing the candidates. */
const LISTING = 0.7;
/** A word of the usual length leaves the odds as they are, and letters beyond the most tell nothing more. */
const TELLING_LENGTH = { usual: 6, most: 9 };

const power = (base: number, exponent: number): number => exp(exponent * ln(base));

/**
 * Weighs, for each query, that it was meant against that it is a typo of each candidate. What people mean is learnt
 * from the queries that seem clean, so the two are worked out in turn.
 */
export class TypoFinder {
  private readonly byKey: Map<string, Query>;
  private readonly findings = new Map<Query, Finding>();
  /** The queries whose words are counted as meant. */
  private readonly trusted = new Set<Query>();
  /** The keys of the queries that another seems a typo of. */
  private sources = new Set<string>();
  private readonly meanCount: number;
  private readonly siblingShareOf: (sharedWords: number) => number;
  private countOdds = (_count: number): number => 1;
  /** The odds of a typo whose source nobody searched for, before its words are weighed. */
  private absentOdds = absentOddsOf([], () => 0);

  constructor(
    private readonly queries: readonly Query[],
    private readonly words: WordChances,
    private readonly errors: ErrorChances,
  ) {
    this.byKey = new Map(queries.map((query) => [query.key, query]));
    this.meanCount = queries.reduce((sum, { count }) => sum + count, 0) / queries.length;
    this.siblingShareOf = siblingSharesOf(queries);
    for (const { key, count } of queries) words.see(wordsOf(key), count);
  }

  find(progress: (done: number) => void): Map<Query, Finding> {
    const { queries, words, findings } = this;
    const candidates = this.listCandidates((done) => progress(LISTING * done));
    for (const query of queries)
      this.trust(
        query,
        wordsOf(query.key).every((word) => words.isKnown(word)),
      );
    const typoChanceOf = (query: Query): number => findings.get(query)?.typoChance ?? 0;
    for (let round = 0; round < ROUNDS; round++) {
      progress(LISTING + ((1 - LISTING) * round) / ROUNDS);
      for (const [query, keys] of candidates) {
        const own = this.candidatesOf(query, keys);
        if (own.length > 0) findings.set(query, this.weigh(query, own));
      }
      this.keepOneWay();
      for (const query of queries) this.trust(query, typoChanceOf(query) < 0.5);
      this.sources = new Set(
        [...findings.values()].flatMap(({ intended, confidence }) => (confidence > 0.5 ? intended : [])),
      );
      this.countOdds = countOddsOf(queries, typoChanceOf);
      this.absentOdds = absentOddsOf(queries, (query) => (findings.get(query)?.isInLog ? 0 : typoChanceOf(query)));
    }
    return findings;
  }

  /** Of two queries that each seem a typo of the other, the less sure is the one that was meant. */
  private keepOneWay(): void {
    for (const [query, { intended, confidence }] of this.findings) {
      const back = this.findings.get(this.byKey.get(intended) as Query);
      if (confidence >= 0.5 && back?.intended === query.key && back.confidence >= confidence)
        this.findings.delete(query);
    }
  }

  /** Only the keys are kept. Their edits are quick to work out again, and would take most of a large log's memory. */
  private listCandidates(progress: (done: number) => void): Map<Query, string[]> {
    const { queries, byKey, words, errors } = this;
    const source = new Candidates(byKey, words, errors);
    const candidates = new Map<Query, string[]>();
    queries.forEach((query, at) => {
      progress(at / queries.length);
      const keys = source.of(query);
      if (keys.length > 0) candidates.set(query, keys);
    });
    return candidates;
  }

  private candidatesOf(query: Query, keys: readonly string[]): Candidate[] {
    return keys.flatMap((key) => {
      const edits = editsOf(query.key, key, this.words, this.errors, this.byKey.has(key));
      return edits ? { key, edits } : [];
    });
  }

  private trust(query: Query, isTrusted: boolean): void {
    if (this.trusted.has(query) === isTrusted) return;
    this.words.count(wordsOf(query.key), isTrusted ? 1 : -1);
    if (isTrusted) this.trusted.add(query);
    else this.trusted.delete(query);
  }

  /** A query must not vouch for its own words. */
  private without<Result>(query: Query | undefined, work: () => Result): Result {
    if (!query || !this.trusted.has(query)) return work();
    const words = wordsOf(query.key);
    this.words.count(words, -1);
    const result = work();
    this.words.count(words, 1);
    return result;
  }

  private weigh(query: Query, candidates: readonly Candidate[]): Finding {
    const weighed = this.without(query, () =>
      candidates.map((candidate) => this.without(this.byKey.get(candidate.key), () => this.oddsOf(query, candidate))),
    );
    // Odds say that a query is a typo rather than its look-alike's source. Of several sources, the likeliest to give it wins.
    const sources = weighed.filter(({ odds, pull }) => odds >= 1 && pull > 0);
    const [allOdds, allPull] = (["odds", "pull"] as const).map((key) =>
      sources.reduce((sum, one) => sum + one[key], 0),
    );
    for (const source of sources) source.odds = (allOdds * source.pull) / allPull;
    const best = weighed.reduce((one, other) => (other.odds > one.odds ? other : one));
    const total = weighed.reduce((sum, { odds }) => sum + odds, 0);
    const candidate = candidates[weighed.indexOf(best)];
    return {
      intended: candidate.key,
      confidence: best.odds / (1 + total),
      typoChance: total / (1 + total),
      isInLog: this.byKey.has(candidate.key),
      showsAlone: best.alone > 1,
      evidence: best.odds >= 1 ? this.cluesFor(query, candidate) : [],
    };
  }

  private oddsOf(query: Query, { key, edits }: Candidate): Odds {
    const { words } = this;
    const source = this.byKey.get(key);
    const sharedWords = edits.reduce((left, { intended }) => left - intended.split(" ").length, key.split(" ").length);
    const siblings = this.siblingShareOf(sharedWords);
    // Where siblings are rare, each further word that two queries share makes it likelier that they are one query.
    const closeness = power(siblings, 2 * Math.min(2, Math.max(0, sharedWords - 1)));
    let [forward, backward, asSibling, alone] = [1, 1, siblings, this.absentOdds * this.countOdds(query.count)];
    if (this.sources.has(query.key)) alone *= WEIGHTS.absentSource;
    for (const edit of edits) {
      const [asTyped, asIntended] = [edit.typed, edit.intended].map((text) =>
        words.chanceBetween(edit.before, text, edit.after),
      );
      forward *= edit.chance;
      backward *= (edit.reverseChance * asTyped) / asIntended;
      asSibling *= WEIGHTS.sibling * asTyped + edit.kinship * closeness;
      alone *= ((edit.chance * asIntended) / asTyped) * this.doubtAlone(query, edit);
    }
    if (!source) return { odds: alone, alone, pull: 0 };

    // Three accounts of two look-alikes: this is a typo of that, both were meant, or that is a typo of this.
    const isHabit = edits.every((edit) => edit.isHabit);
    const rarity = (one: Query, other: Query): number =>
      this.countOdds(one.count) /
      (1 + power(one.count / other.count, isHabit ? WEIGHTS.rarityOfHabit : WEIGHTS.rarity));
    const asTypo = forward * rarity(query, source) * retypingOdds(query, source) * clickOdds(query, source);
    const asSource =
      forward * power(backward / forward, WEIGHTS.direction) * rarity(source, query) * retypingOdds(source, query);
    return { odds: asTypo / (asSibling + asSource), alone, pull: asTypo * source.count };
  }

  /** What speaks against a typo whose source nobody searched for. It is how a brand that no lexicon has is kept. */
  private doubtAlone({ count }: Query, { typed, intended, isHabit, kinship }: Edit): number {
    if (isHabit) {
      const lacksAccent = withoutAccents(typed) === withoutAccents(intended) && !this.words.isKnown(typed);
      return lacksAccent ? WEIGHTS.absentAccent : 1;
    }
    const [use, intendedUse] = [typed, intended].map((text) => this.words.useOf(text));
    const repeats = use.searches > intendedUse.searches ? power(WEIGHTS.absentRepeat, use.queries - 1) : 1;
    const size = count / (WEIGHTS.popular * this.meanCount);
    const isSpacing = typed.replaceAll(" ", "") === intended.replaceAll(" ", "");
    const unpopularity = repeats / (1 + size * size);
    if (isSpacing) return WEIGHTS.absentSpacing * unpopularity;
    const length = Math.min(typed.length, TELLING_LENGTH.most) - TELLING_LENGTH.usual;
    return (
      (kinship > 0 ? WEIGHTS.absentRealWord : 1) *
      (typed.at(-1) === intended.at(-1) ? 1 : WEIGHTS.absentEnding) *
      power(WEIGHTS.absentPerLetter, length) *
      unpopularity
    );
  }

  private cluesFor(query: Query, { key, edits }: Candidate): Clue[] {
    const { words } = this;
    const source = this.byKey.get(key);
    const [typed, intended] = [
      edits.flatMap((edit) => wordsOf(edit.typed)),
      edits.flatMap((edit) => wordsOf(edit.intended)),
    ];
    const isCommoner = source && source.count > query.count;
    const holds: Record<Clue, boolean | undefined> = {
      "commoner-query": isCommoner,
      "unknown-word": typed.some((word) => !words.isKnown(word)),
      "commoner-words":
        !isCommoner &&
        edits.every(
          (edit) =>
            words.chanceBetween(edit.before, edit.intended, edit.after) >
            words.chanceBetween(edit.before, edit.typed, edit.after),
        ),
      "lost-marks": edits.every((edit) => edit.isHabit && marksIn(edit.typed) < marksIn(edit.intended)),
      vocabulary: intended.every((word) => words.catalogue.has(word)),
      retyped: source && retypingOdds(query, source) > 1,
      "same-clicks": source && clickOdds(query, source) > 1,
    };
    return (Object.keys(holds) as Clue[]).filter((clue) => holds[clue]);
  }
}
