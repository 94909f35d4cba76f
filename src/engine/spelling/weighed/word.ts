import { extendHash, hashOf } from "../../../lexicon/word-hash.js";
import type { WordIndex } from "../../words/word-index.js";
import { EDGE } from "../patterns.js";

export const APOSTROPHE = "'";
/** A longer run of letters is not a word that anyone spells. */
const SPELLABLE = /^(?!.{31})[a-z\u00df-\u00f6\u00f8-\u017f]+(?:'[a-z\u00df-\u00f6\u00f8-\u017f]+)*$/;

/** Whether the rules can work on a word in small letters. All their languages are written in Latin script. */
export function isSpellable(text: string): boolean {
  return SPELLABLE.test(text);
}

/** A word in small letters, with what its rules and cues keep asking about it. */
export class Word {
  readonly length: number;
  readonly hash: number;
  /** -1 for a word that the lexicon lacks. */
  readonly rank: number;
  /** A bit for each place. */
  private readonly vowels: number = 0;

  constructor(
    readonly text: string,
    words: WordIndex,
    vowels: string,
  ) {
    this.hash = hashOf(text);
    this.rank = words.ranks.indexOf(this.hash);
    this.length = text.length;
    for (let place = 0; place < text.length; place++) if (vowels.includes(text[place])) this.vowels |= 1 << place;
  }

  at(place: number): string {
    return place >= 0 && place < this.length ? this.text[place] : EDGE;
  }

  isLetter(place: number): boolean {
    return place >= 0 && place < this.length && this.text[place] !== APOSTROPHE;
  }

  isVowel(place: number): boolean {
    return place >= 0 && place < this.length && ((this.vowels >> place) & 1) === 1;
  }

  isConsonant(place: number): boolean {
    return this.isLetter(place) && !this.isVowel(place);
  }

  /** Whether a double consonant starts here. */
  startsDouble(place: number): boolean {
    return this.text[place] === this.text[place + 1] && this.isConsonant(place);
  }

  /** How many runs of vowels start at or after a place. */
  syllablesFrom(first: number): number {
    let syllables = 0;
    for (let place = first; place < this.length; place++)
      if (this.isVowel(place) && !this.isVowel(place - 1)) syllables++;
    return syllables;
  }

  /** What appending this word multiplies a hash by. */
  hashFactor(): number {
    let factor = 1;
    for (let place = 0; place < this.length; place++) factor = extendHash(factor, 0);
    return factor;
  }

  hasTwin(place: number): boolean {
    return this.at(place) === this.at(place - 1) || this.at(place) === this.at(place + 1);
  }
}
