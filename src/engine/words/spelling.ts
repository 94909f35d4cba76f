import { ln } from "../portable-math.js";

/** Letter ids run up to this; 0 is a word's edge and 1 any letter too rare for its own. */
const IDS = 48;
const TABLE_CODES = 0x180;
/** Surprise is stored in eighths of a nat. */
export const SURPRISE_UNITS = 8;

/** How familiar sequences of letters are in a language: a letter trigram model of its lexicon. */
export class Spelling {
  private readonly ids = new Uint8Array(TABLE_CODES).fill(1);
  private readonly surprises = new Uint8Array(IDS * IDS * IDS);
  private readonly shares = new Map<number, number>();

  /** `words` come commonest first. */
  constructor(words: readonly string[]) {
    // Between counting each word once and counting it by Zipf's law: common words matter, but not only they.
    const weights = words.map((_, rank) => 100 / Math.sqrt(rank + 10));
    this.countLetters(words, weights);
    const trigrams = new Float64Array(IDS * IDS * IDS);
    words.forEach((word, rank) => {
      let history = 0;
      for (let index = 0; index <= word.length; index++) {
        history = this.extend(history, index < word.length ? word.charCodeAt(index) : 0);
        trigrams[indexOf(history)] += weights[rank];
      }
    });
    this.smooth(trigrams);
  }

  /** A letter's share of all letters. */
  shareOf(code: number): number {
    return this.shares.get(code) ?? 0;
  }

  /** Adds a letter, or a word's end for code 0, to a history that starts at 0. */
  extend(history: number, code: number): number {
    return ((history & 0xffff) << 8) | (code < TABLE_CODES ? this.ids[code] : 1);
  }

  /** How unexpected the last letter of a history is. */
  surpriseOf(history: number): number {
    return this.surprises[indexOf(history)];
  }

  private countLetters(words: readonly string[], weights: readonly number[]): void {
    const counts = new Float64Array(TABLE_CODES);
    words.forEach((word, rank) => {
      for (let index = 0; index < word.length; index++) {
        const code = word.charCodeAt(index);
        if (code < TABLE_CODES) counts[code] += weights[rank];
      }
    });
    const total = counts.reduce((sum, count) => sum + count, 0);
    const used = [...counts.keys()].filter((code) => counts[code] > 0).sort((a, b) => counts[b] - counts[a] || a - b);
    this.ids[0] = 0;
    used.forEach((code, place) => {
      this.shares.set(code, counts[code] / total);
      if (place + 2 < IDS) this.ids[code] = place + 2;
    });
  }

  /** Each order is shrunk towards the one below it. */
  private smooth(trigrams: Float64Array): void {
    const bigrams = new Float64Array(IDS * IDS);
    const unigrams = new Float64Array(IDS);
    trigrams.forEach((count, index) => {
      bigrams[index % (IDS * IDS)] += count;
      unigrams[index % IDS] += count;
    });
    shrinkRows(unigrams, new Float64Array(IDS).fill(1 / IDS));
    shrinkRows(bigrams, unigrams);
    shrinkRows(trigrams, bigrams);
    trigrams.forEach((chance, index) => {
      this.surprises[index] = Math.min(10 * SURPRISE_UNITS, Math.round(-ln(chance) * SURPRISE_UNITS));
    });
  }
}

function indexOf(history: number): number {
  return ((history >> 16) * IDS + ((history >> 8) & 0xff)) * IDS + (history & 0xff);
}

/** Turns each row of counts into chances, in place. */
function shrinkRows(counts: Float64Array, lowerOrder: Float64Array): void {
  const priorCount = 20;
  for (let row = 0; row < counts.length; row += IDS) {
    let total = priorCount;
    for (let index = row; index < row + IDS; index++) total += counts[index];
    for (let index = row; index < row + IDS; index++) {
      counts[index] = (counts[index] + priorCount * lowerOrder[index % lowerOrder.length]) / total;
    }
  }
}
