import { EMPTY_HASH, extendHash } from "../../lexicon/word-hash.js";
import { APOSTROPHE_CODE } from "./alphabet.js";

/** Nothing looks further than this along a word, which keeps an endless word linear. */
export const LONGEST_WORD = 32;
/** A row of symbols has this many edges on each side, so that looking round a site needs no check. */
export const PADDING = 3;

// Local copies, which the compiler folds into the code that uses them.
const [LONGEST, PAD, APOSTROPHE, NO_LETTERS, extend] = [LONGEST_WORD, PADDING, APOSTROPHE_CODE, EMPTY_HASH, extendHash];

/**
 * The word round a stretch of sites: letters, and apostrophes between letters. One walk finds its ends and hashes what
 * lies outside the stretch. It is filled again for each stretch.
 */
export class WordAround {
  start = 0;
  end = 0;
  /** The hash of what stands before the stretch. */
  head = 0;
  private tail = 0;
  /** What appending the tail multiplies a hash by. */
  private tailFactor = 0;

  constructor(
    private readonly padded: Uint16Array,
    private readonly wordCodes: Uint16Array,
  ) {}

  find(from: number, to: number): this {
    const { padded, wordCodes } = this;
    let hash = NO_LETTERS;
    let factor = 1;
    let place = from + PAD - 1;
    for (const limit = place - LONGEST; place > limit; place--) {
      const code = wordCodes[padded[place]];
      if (code <= APOSTROPHE && (code === 0 || !isBetweenLetters(padded, wordCodes, place))) break;
      hash = (hash + Math.imul(code, factor)) | 0;
      factor = extend(factor, 0);
    }
    this.start = place + 1 - PAD;
    this.head = hash;
    hash = NO_LETTERS;
    factor = 1;
    place = to + PAD;
    for (const limit = place + LONGEST; place < limit; place++) {
      const code = wordCodes[padded[place]];
      if (code <= APOSTROPHE && (code === 0 || !isBetweenLetters(padded, wordCodes, place))) break;
      hash = extend(hash, code);
      factor = extend(factor, 0);
    }
    this.end = place - PAD;
    this.tail = hash;
    this.tailFactor = factor;
    return this;
  }

  /** Extends a hash with what stands after the stretch. */
  withTail(hash: number): number {
    return (Math.imul(hash, this.tailFactor) + this.tail) | 0;
  }
}

function isBetweenLetters(padded: Uint16Array, wordCodes: Uint16Array, place: number): boolean {
  return wordCodes[padded[place - 1]] > APOSTROPHE && wordCodes[padded[place + 1]] > APOSTROPHE;
}
