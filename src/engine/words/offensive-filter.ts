import type { Layout } from "../../layouts/types.js";
import { WordTable } from "../../lexicon/word-hash.js";
import { bareCodeOf } from "../text/bare-code.js";

/** Knows a language's offensive words by their hashes. */
export class OffensiveFilter {
  private readonly listed: WordTable;
  private readonly bare: WordTable;

  constructor(offensiveWords: readonly string[], layout: Layout) {
    // On a Turkish board a capital I is read as ı, and must not hide a word that has an i.
    const smallI = layout.letters.get("I")?.lower ?? "i";
    const words = [...new Set(offensiveWords.flatMap((word) => [word, word.replaceAll("i", smallI)]))];
    this.listed = new WordTable(words);
    this.bare = new WordTable(words.map(withoutAccents));
  }

  /**
   * Takes the hashes of a word as typed and without its accents. A wrong accent does not hide an obscenity (putó),
   * but a word with none must be listed as it is, since it may be an everyday one (cono).
   */
  blocks(word: number, bareWord: number): boolean {
    return (word === bareWord ? this.listed : this.bare).indexOf(bareWord) >= 0;
  }
}

function withoutAccents(word: string): string {
  return String.fromCharCode(...Array.from(word, (letter) => bareCodeOf(letter.charCodeAt(0))));
}
