import { exp, ln } from "../engine/portable-math.js";
import type { Lexicon } from "../lexicon/lexicon.js";
import { wordsOf } from "./forms.js";
import { LetterChances } from "./letter-chances.js";
import { WEIGHTS } from "./weights.js";

/** The lexicon counts for as much as this many words of a log. */
const LEXICON_WORDS = 300;
/** The share of the words in queries that come from the catalogue, where there is one. */
const CATALOGUE_SHARE = 0.3;
const LN_10 = ln(10);

interface Word {
  id: number;
  isKnown: boolean;
  /** Its chance by the lexicon and the catalogue alone. */
  usual: number;
  /** In how many of the counted queries it stands. */
  queries: number;
  use: Use;
}

/** How much a spelling is used in the whole log, typos and all. */
export interface Use {
  queries: number;
  searches: number;
}

const UNUSED: Use = { queries: 0, searches: 0 };

/** The chance that someone means a word, by the lexicon, the catalogue, and the words and pairs of words in a log. */
export class WordChances {
  private readonly words = new Map<string, Word>();
  private readonly pairs = new Map<number, number>();
  private readonly letters: LetterChances;
  private total = 0;

  constructor(
    readonly lexicon: Lexicon | undefined,
    readonly catalogue: ReadonlySet<string>,
  ) {
    this.letters = LetterChances.of(lexicon);
  }

  /** A word or name of the language, a word of the catalogue, or a number. */
  isKnown(word: string): boolean {
    return this.entryOf(word).isKnown;
  }

  usualChanceOf(word: string): number {
    return this.entryOf(word).usual;
  }

  /** The chance of meaning it as a brand or a name that no list has. */
  newChanceOf(word: string): number {
    return (
      WEIGHTS.unknown *
      exp(word.length * ln(WEIGHTS.perLetter) + WEIGHTS.look * ln(this.letters.chanceOf(word) + 1e-200))
    );
  }

  useOf(word: string): Use {
    return this.words.get(word)?.use ?? UNUSED;
  }

  /** Notes a query of the log, whether or not it was meant. */
  see(words: readonly string[], searches: number): void {
    for (const word of words) {
      const entry = this.entryOf(word);
      entry.use = { queries: entry.use.queries + 1, searches: entry.use.searches + searches };
    }
  }

  /** Counts a query's words, or with a negative weight takes them back. Each query counts once, however common it is. */
  count(words: readonly string[], weight: number): void {
    let last: Word | undefined;
    for (const word of words) {
      const entry = this.entryOf(word);
      entry.queries += weight;
      this.total += weight;
      if (last) this.pairs.set(pairOf(last, entry), (this.pairs.get(pairOf(last, entry)) ?? 0) + weight);
      last = entry;
    }
  }

  /** The chance of these words between two others, either of which may be "". */
  chanceBetween(before: string, text: string, after: string): number {
    const [previous, following] = [wordsOf(before).at(-1), wordsOf(after).at(0)];
    let last = previous === undefined ? undefined : this.entryOf(previous);
    let chance = 1;
    for (const word of wordsOf(text)) {
      const entry = this.entryOf(word);
      chance *= this.chanceAfter(last, entry);
      last = entry;
    }
    if (following === undefined) return chance;
    const next = this.entryOf(following);
    return (chance * this.chanceAfter(last, next)) / this.chanceAfter(undefined, next);
  }

  private chanceAfter(last: Word | undefined, word: Word): number {
    const alone =
      (1 - WEIGHTS.logShare) * word.usual + (WEIGHTS.logShare * word.queries) / (this.total + LEXICON_WORDS);
    return last
      ? ((this.pairs.get(pairOf(last, word)) ?? 0) + WEIGHTS.pairPrior * alone) / (last.queries + WEIGHTS.pairPrior)
      : alone;
  }

  private entryOf(word: string): Word {
    let entry = this.words.get(word);
    if (entry) return entry;
    const { lexicon, catalogue } = this;
    const isListed = catalogue.has(word);
    const isKnown = isListed || /\d/.test(word) || lexicon?.isWord(word) === true;
    const usual =
      this.writtenChanceOf(word, isKnown) + this.newChanceOf(word) + (isListed ? CATALOGUE_SHARE / catalogue.size : 0);
    entry = { id: this.words.size, isKnown, usual, queries: 0, use: UNUSED };
    this.words.set(word, entry);
    return entry;
  }

  /** Lists of frequencies hold common misspellings too, so a spelling that may be one gets a part of its frequency. */
  private writtenChanceOf(word: string, isKnown: boolean): number {
    const { lexicon } = this;
    const zipf = lexicon?.frequencyOf(word);
    if (!lexicon || !zipf) return 0;
    const frequency = Math.min(WEIGHTS.commonestWord, exp((zipf - 9) * LN_10));
    if (!isKnown) return frequency * (word.length <= 3 ? WEIGHTS.attestedShort : WEIGHTS.attested);
    const isRareName = frequency < WEIGHTS.ordinaryWord && lexicon.isName(word);
    return isRareName ? frequency * WEIGHTS.rareName : frequency;
  }
}

function pairOf(first: Word, second: Word): number {
  return first.id * 0x400_0000 + second.id;
}
