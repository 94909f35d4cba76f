import { type Entry, entryFor, type Spellings, Tier, tierOf, zipfOf } from "./spellings.js";
import { hashOf, WordTable } from "./word-hash.js";

export interface LexiconParts {
  /** Stands for the content in the keys of caches. */
  id: string;
  language: string;
  words: readonly string[];
  /** Every spelling that is known, if that is more than `words`. */
  spellings?: Spellings;
  /** The language's own lexicon, or null if it has none, where `words` hold a user's vocabulary too. */
  base?: Lexicon | null;
  /** Those of `words` that are the user's. */
  own?: readonly string[];
}

/** A language's words. All are in lower case and NFC, and the apostrophe is U+0027. */
export class Lexicon {
  readonly id: string;
  readonly language: string;
  /** The words that can be listed, commonest first. A word's rank is its index here. */
  readonly words: readonly string[];
  /** The words that are not from a user's vocabulary. They alone show what the language's spelling looks like. */
  readonly ordinaryWords: readonly string[];
  readonly spellings: Spellings | undefined;
  private readonly base: Lexicon | null | undefined;
  private readonly own: WordTable | undefined;
  private table: WordTable | undefined;

  constructor({ id, language, words, spellings, base, own }: LexiconParts) {
    this.id = id;
    this.language = language;
    this.words = words;
    this.ordinaryWords = base === undefined ? words : (base?.words ?? NO_WORDS);
    this.spellings = spellings ?? base?.spellings;
    this.base = base;
    this.own = own && new WordTable(own);
  }

  /** Finds a word's rank from its hash. */
  get ranks(): WordTable {
    this.table ??= new WordTable(this.words);
    return this.table;
  }

  /** The word's index in `words`, or -1. */
  rankOf(word: string): number {
    const rank = this.ranks.indexOf(hashOf(word));
    return rank < 0 || this.words[rank] === word ? rank : this.words.indexOf(word);
  }

  /** The tier and frequency of the spelling with this hash. */
  entryOf(hash: number): Entry {
    const { spellings, base } = this;
    const entry = spellings ? spellings.entryOf(hash) : 0;
    if (spellings && base === undefined) return entry;
    const rank = this.ranks.indexOf(hash);
    if (rank < 0) return entry;
    // A user's word is as common as the language's word of the same rank, unless it is known to be commoner.
    const peer = spellings && base ? base.words[Math.min(rank, base.words.length - 1)] : undefined;
    const zipf = peer === undefined ? zipfOfRank(rank) : zipfOf(spellings?.entryOf(hashOf(peer)) ?? 0);
    return entryFor(tierOf(entry) === Tier.name ? Tier.name : Tier.word, Math.max(zipf, zipfOf(entry)));
  }

  /** Whether the word with this hash is in the user's vocabulary. */
  isOwn(hash: number): boolean {
    return this.own !== undefined && this.own.indexOf(hash) >= 0;
  }

  /** In Zipf, as `zipfOf` gives it, for words and misspellings alike. */
  frequencyOf(word: string): number {
    return zipfOf(this.entryOf(hashOf(word)));
  }

  /** Whether it is a dictionary's word, a name or a user's word, however rare. */
  isWord(word: string): boolean {
    return this.spellings ? tierOf(this.entryOf(hashOf(word))) >= Tier.name : this.rankOf(word) >= 0;
  }

  /** Whether it is known only as a name or a brand. */
  isName(word: string): boolean {
    return tierOf(this.entryOf(hashOf(word))) === Tier.name;
  }
}

const NO_WORDS: readonly string[] = [];

export function hasOwnWords(lexicon: Lexicon | undefined): boolean {
  return lexicon?.words !== lexicon?.ordinaryWords;
}

/** Zipf's law, for lists that have no counts: each doubling of the rank halves the frequency. */
function zipfOfRank(rank: number): number {
  return 8 - 0.32 * (32 - Math.clz32(rank + 1));
}
