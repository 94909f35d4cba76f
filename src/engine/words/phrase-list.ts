import { hashOf } from "../../lexicon/word-hash.js";
import { fold } from "../protection/fold.js";
import { Kind } from "../text/alphabet.js";
import type { Passage } from "../text/passage.js";

/** A listed phrase in a passage: the sites from `start` up to `end`. */
export interface FoundPhrase {
  start: number;
  end: number;
  /** The same wherever the phrase stands, in any case. */
  hash: number;
  alternatives: readonly string[];
}

/** Words and phrases, each with what may be written in its place. They match whole words, in any case. */
export class PhraseList {
  /** A phrase's first words are here too, with no alternatives, so that a search knows when to read on. */
  private readonly entries = new Map<string, string[]>();

  constructor(phrases: Iterable<readonly [phrase: string, alternatives: readonly string[]]>) {
    for (const [phrase, alternatives] of phrases) {
      const key = keyOf(phrase.trim());
      for (const { index } of key.matchAll(/[^\p{L}\p{M}]|(?<=[^\p{L}\p{M}])/gu))
        for (const start of [key.slice(0, index), key.slice(0, index + 1)])
          if (!this.entries.has(start)) this.entries.set(start, []);
      this.entries.set(key, [...(this.entries.get(key) ?? []), ...alternatives.map((each) => each.normalize())]);
    }
  }

  /** From left to right, the longest first, without overlaps. */
  find(passage: Passage): FoundPhrase[] {
    const found: FoundPhrase[] = [];
    for (let start = 0; start < passage.length; ) {
      const phrase = this.longestAt(passage, start);
      if (phrase) found.push(phrase);
      start = phrase?.end ?? endOfToken(passage, start);
    }
    return found;
  }

  private longestAt(passage: Passage, start: number): FoundPhrase | undefined {
    let longest: FoundPhrase | undefined;
    for (let end = start; end < passage.length; ) {
      end = endOfToken(passage, end);
      const key = keyOf(passage.slice(start, end));
      const alternatives = this.entries.get(key);
      if (!alternatives) break;
      if (alternatives.length > 0) longest = { start, end, hash: hashOf(key), alternatives };
    }
    return longest;
  }
}

function keyOf(phrase: string): string {
  return fold(phrase).replaceAll("’", "'");
}

/** A token is a word, which may have digits, or any other character. */
function endOfToken(passage: Passage, start: number): number {
  const { kinds } = passage.alphabet;
  let end = start;
  while (end < passage.length && (kinds[passage.symbols[end]] === Kind.digit || passage.isInWord(end))) end++;
  return Math.max(end, start + 1);
}
