import { readDataLines } from "./read-data-lines.js";

export const LEXICON_LANGUAGES: readonly string[] = ["en", "es", "de", "fr", "it", "pt"];

export interface Lexicon {
  /** Stands for the content in the keys of caches. */
  id: string;
  language: string;
  /** Lower case and NFC, commonest first. The apostrophe is U+0027. */
  words: readonly string[];
  /** The word's index in `words`, or -1. */
  rankOf(word: string): number;
}

const loaded = new Map<string, Lexicon>();

/** The lexicon of a primary language subtag, such as "es". It is read on first use. */
export function loadLexicon(language: string): Lexicon | undefined {
  if (!loaded.has(language) && LEXICON_LANGUAGES.includes(language)) loaded.set(language, readLexicon(language));
  return loaded.get(language);
}

function readLexicon(language: string): Lexicon {
  const words = readDataLines(`lexicons/${language}.txt`);
  let ranks: Map<string, number> | undefined;
  return {
    id: language,
    language,
    words,
    rankOf(word: string): number {
      ranks ??= indexByWord(words);
      return ranks.get(word) ?? -1;
    },
  };
}

function indexByWord(words: readonly string[]): Map<string, number> {
  const ranks = new Map<string, number>();
  for (let rank = 0; rank < words.length; rank++) ranks.set(words[rank], rank);
  return ranks;
}
