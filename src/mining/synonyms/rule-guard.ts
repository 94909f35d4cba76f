import { distance } from "fastest-levenshtein";
import { Decoder, Dictionary, type ErrorChances } from "../../engine/index.js";
import type { Lexicon } from "../../lexicon/lexicon.js";
import { marksIn, withoutAccents, wordsOf } from "../forms.js";
import { WEIGHTS } from "../weights.js";
import { RIVAL_ODDS, type Rule } from "./rule-tally.js";

/** People may search for any word of the dictionary, and for a spelling that they write once in a million words. */
const ORDINARY_ZIPF = 3;
/** One that is ten times commoner may be meant beside any other word: `garden house` is no typo of `garden hose`. */
const COMMON_ZIPF = 4;
/** A spelling this short is often an abbreviation that no dictionary has, so it counts as ten times commoner. */
const SHORT = 3;
/** Sizes, units and other codes come in sets that differ by a letter, and fit the same neighbours: `xl`, `xxl`, `xs`. */
const CODE = /^(?:.{1,2}|[b-df-hj-np-tv-xz]{3,4})$/u;
const PLAIN_WORD = /^[\p{L}\p{M}\p{N}]+(?:'\p{L}+)?$/u;

/** The terms that a search engine makes of a text: it drops accents, and splits at every mark. */
function termsOf(text: string): string[] {
  return withoutAccents(text).match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
}

/** Turns down the rules that could do harm. */
export class RuleGuard {
  /** Each word and each two adjacent words of the clean texts, as written and as an engine's terms. */
  private readonly written = new Set<string>();
  private readonly terms = new Set<string>();
  private readonly decoder: Decoder;

  /** `cleanKeys` are the clean queries and the vocabulary's entries. */
  constructor(
    cleanKeys: Iterable<string>,
    private readonly lexicon: Lexicon | undefined,
    private readonly errors: ErrorChances,
  ) {
    for (const key of cleanKeys) {
      addWithPairs(this.written, wordsOf(key));
      addWithPairs(this.written, key.split(" "));
      addWithPairs(this.terms, termsOf(key));
    }
    const words = [...this.written].filter((text) => !text.includes(" "));
    this.decoder = new Decoder(errors, new Dictionary(words, new Uint8Array(words.length).fill(1)));
  }

  /**
   * The rule, if it is safe. Failing that, a neighbouring word may settle what was meant, as in `sterling sliver`, and
   * then there is a narrower rule for each such pair of words.
   */
  safeFormsOf(rule: Rule): Rule[] {
    const { typed, intended, isContested, examples } = rule;
    // A changed number is another product.
    if (this.changesCleanText(typed, intended) || digitsOf(typed) !== digitsOf(intended)) return [];
    const [zipf, rivals] = [this.zipfAsOtherWord(rule), this.rivalsOf(rule)];
    // Tomorrow's queries are not in today's log: `hose` must not become `house`.
    if (zipf < ORDINARY_ZIPF && rivals.length === 0 && !isContested) return [rule];
    if (zipf >= COMMON_ZIPF || typed.includes(" ")) return [];

    const narrower = new Map<string, Rule>();
    for (const example of examples) {
      const [before, after] = [example.before, example.after].map((word) => (PLAIN_WORD.test(word) ? word : ""));
      // The longer neighbour says more.
      const beside = (word: string): string =>
        before.length >= after.length ? `${before} ${word}` : `${word} ${after}`;
      if (before + after === "" || this.changesCleanText(beside(typed), beside(intended))) continue;
      if (rivals.some((rival) => this.written.has(beside(rival)))) continue;
      const own = narrower.get(beside(typed)) ?? {
        typed: beside(typed),
        intended: beside(intended),
        share: 0,
        examples: [],
      };
      narrower.set(own.typed, { ...own, share: own.share + example.share, examples: [...own.examples, example] });
    }
    return [...narrower.values()];
  }

  private changesCleanText(typed: string, intended: string): boolean {
    if (this.written.has(typed) || this.written.has(wordsOf(typed).join(" "))) return true;
    const terms = termsOf(typed);
    // To an engine that drops accents, a rule that only restores them does nothing.
    return terms.join(" ") !== termsOf(intended).join(" ") && this.terms.has(terms.slice(0, 2).join(" "));
  }

  /** How common the spelling is as a word of its own: 0 if it is none, and Infinity if it may be another code. */
  private zipfAsOtherWord({ typed, intended, isSeen }: Pick<Rule, "typed" | "intended" | "isSeen">): number {
    const [letters, intendedLetters] = [typed, intended].map((text) => termsOf(text).join(""));
    if (letters === intendedLetters) return marksIn(typed) > marksIn(intended) ? this.zipfAsWord(typed) : 0;
    // Each part of `usb-c` or `t-shirt` is a word of its own.
    const [parts, intendedParts] = [typed, intended].map((text) => text.split(/[-/]/));
    if (parts.length > 1 && parts.length === intendedParts.length) {
      const zipfs = parts.map((part, at) => this.zipfAsOtherWord({ typed: part, intended: intendedParts[at], isSeen }));
      return Math.max(...zipfs);
    }
    if (letters.length < SHORT || CODE.test(intendedLetters)) return Infinity;
    const zipf = this.lexicon?.frequencyOf(typed) ?? 0;
    // A log that shows the spelling as a typo outweighs the guess that it is an abbreviation.
    if (letters.length === SHORT && !isSeen) return Math.max(zipf + 1, this.zipfAsWord(typed));
    return zipf >= WEIGHTS.widespreadZipf ? zipf : this.zipfAsWord(typed);
  }

  private zipfAsWord(spelling: string): number {
    const { lexicon } = this;
    if (!lexicon?.isWord(spelling)) return 0;
    return Math.max(lexicon.frequencyOf(spelling), lexicon.isName(spelling) ? 0 : ORDINARY_ZIPF);
  }

  /** The other clean words that the spelling could stand for. */
  private rivalsOf({ typed, intended }: Rule): string[] {
    const [chance, edits] = [this.errors.chanceOf(typed, intended), distance(typed, intended)];
    return this.decoder
      .decode(typed, { limit: 8, within: 1e5 })
      .filter(({ text }) => text !== intended && this.written.has(text))
      .filter((rival) => rival.chance >= RIVAL_ODDS * chance || distance(typed, rival.text) <= Math.min(1, edits))
      .map(({ text }) => text);
  }
}

function digitsOf(text: string): string | undefined {
  return text.match(/\d+/g)?.join();
}

function addWithPairs(set: Set<string>, words: readonly string[]): void {
  words.forEach((word, at) => {
    set.add(word);
    if (at > 0) set.add(`${words[at - 1]} ${word}`);
  });
}
