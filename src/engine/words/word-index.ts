import { type Lexicon, loadLexicon } from "../../lexicon/load-lexicon.js";
import type { Passage } from "../text/passage.js";
import { Rivals } from "./rivals.js";
import { Spelling } from "./spelling.js";
import { WordTable } from "./word-hash.js";

/** A lexicon with the tables that the engine needs. */
export class WordIndex {
  readonly ranks: WordTable;
  readonly spelling: Spelling;
  readonly rivals: Rivals;

  constructor(readonly lexicon: Lexicon) {
    this.ranks = new WordTable(lexicon.words);
    this.spelling = new Spelling(lexicon.words);
    this.rivals = new Rivals(lexicon.words);
  }

  /** The rank of the word on these sites, or -1. */
  rankAt(passage: Passage, start: number, end: number): number {
    const rank = this.ranks.indexOf(passage.hashOf(start, end));
    if (rank < 0) return -1;
    const word = this.lexicon.words[rank];
    return word.length === end - start && word.charCodeAt(0) === passage.codeAt(start) ? rank : -1;
  }
}

const indexes = new Map<string, WordIndex>();

/** Built on first use; undefined for a language without a lexicon. */
export function wordIndexOf(language: string): WordIndex | undefined {
  const lexicon = loadLexicon(language);
  if (lexicon && !indexes.has(language)) indexes.set(language, new WordIndex(lexicon));
  return indexes.get(language);
}

/** The upper ends of the bands of rank by which parameters speak of a word's frequency. */
export const RANK_BANDS = ["30", "150", "700", "3000", "10000", "rare"] as const;

export function rankBand(rank: number): number {
  if (rank < 700) return rank < 30 ? 0 : rank < 150 ? 1 : 2;
  return rank < 3000 ? 3 : rank < 10_000 ? 4 : 5;
}
