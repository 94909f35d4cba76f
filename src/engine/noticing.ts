import type { Change, Desk } from "./mechanism.js";
import { parameterName } from "./parameters.js";
import { APOSTROPHE_CODE } from "./text/alphabet.js";
import type { Passage } from "./text/passage.js";
import { addedSurprise, SURPRISE_UNITS } from "./words/spelling.js";
import { extendHash } from "./words/word-hash.js";
import { RANK_BANDS, rankBand, type WordIndex } from "./words/word-index.js";

export const NOTICING = "noticing";

/** What a typist can see of a slip. Each cue has one value at a time. */
const CUE_VALUES = {
  /** Whether the letter that was lost or gained also stands within three places. */
  echo: ["no", "yes"],
  /** How much odder the letters look than before, in nats. */
  odder: ["-2", "0", "2", "4", "7", "11", "more"],
  length: ["1", "2", "3", "4", "5-6", "7-8", "9+"],
  place: ["second", "next-to-last", "other"],
  capitalized: ["no", "yes"],
  /** The rank of the intended word. */
  word: [...RANK_BANDS, "unknown"],
  /** The rank of the word that the slip spells. */
  spells: [...RANK_BANDS, "nothing"],
  /** What that word came from: a short word has many neighbours, and a long one few. */
  source: ["1-2", "3-4", "5+", "unknown", "two-words", "nothing"],
} as const;

const CUES = Object.entries(CUE_VALUES).flatMap(([cue, values]) => values.map((value) => `${cue}:${value}`));
const [ECHO, ODDER, LENGTH, PLACE, CAPITALIZED, WORD, SPELLS, SOURCE] = Object.entries(CUE_VALUES).map(
  ([cue, [first]]) => CUES.indexOf(`${cue}:${first}`),
);
const NO_WORD = RANK_BANDS.length;
const [FROM_UNKNOWN, FROM_TWO_WORDS, FROM_NOTHING] = [3, 4, 5];
const LENGTH_BANDS = [0, 0, 1, 2, 3, 4, 4, 5, 5, 6];
/** The band of each whole number of nats, rounded up, from -2 to 12. */
const ODDNESS_BANDS = [0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5, 5, 5, 5, 6];
/** From this band on a slip catches the eye, even if it happens to spell a word. */
const GLARING = 4;

/** What noticing does to one mechanism's slips. */
export interface Survival {
  /** Before any cue. */
  usual: number;
  /** For each of CUES. */
  factors: number[];
  /** The most that the cues of its word can multiply a glaring slip's survival by. */
  mostWhenGlaring: number;
}

/** People fix the slips that they notice. Those that spell a word, or look like one, survive more often. */
export class Noticing {
  /** Each symbol's id in the language's spelling. */
  private readonly letterIds: Uint8Array;

  constructor(private readonly desk: Desk) {
    const { words, board } = desk;
    this.letterIds = Uint8Array.from(board.alphabet.codes, (code, symbol) => {
      const isOfWords = board.alphabet.isLetter(symbol) || code === APOSTROPHE_CODE;
      return words && isOfWords ? words.spelling.idOf(code) : 0;
    });
  }

  survivalFor(mechanism: string): Survival {
    const { parameters } = this.desk;
    const factors = CUES.map((cue) => parameters.factor(NOTICING, [cue]) * parameters.factor(mechanism, [cue]));
    const most = (start: number, end: number): number => Math.max(...factors.slice(start, end));
    const ofWord = most(LENGTH, PLACE) * most(PLACE, CAPITALIZED) * most(CAPITALIZED, WORD) * most(WORD, SPELLS);
    const mostWhenGlaring = ofWord * factors[SPELLS + NO_WORD] * factors[SOURCE + FROM_NOTHING];
    return { usual: parameters.factor(NOTICING, ["", mechanism]), factors, mostWhenGlaring };
  }

  /**
   * The chance that the changes stay in the text, or 0 as soon as it is sure to be below `floor`.
   * The cues that applied are added to `seen`.
   */
  chanceOf(passage: Passage, changes: readonly Change[], survival: Survival, floor = 0, seen?: number[]): number {
    const { factors } = survival;
    const { words } = this.desk;
    const first = changes[0];
    const echo = ECHO + (hasEcho(passage, first) ? 1 : 0);
    let chance = survival.usual * factors[echo];
    let oddness = 0;
    if (words) {
      const nats = Math.ceil(addedSurprise(words.spelling, this.letterIds, passage, changes) / SURPRISE_UNITS);
      oddness = ODDNESS_BANDS[Math.max(-2, Math.min(12, nats)) + 2];
      chance *= factors[ODDER + oddness];
      if (oddness >= GLARING && chance * survival.mostWhenGlaring < floor) return 0;
    }
    const start = passage.wordStart(first.start);
    const end = passage.wordEnd(changes[changes.length - 1].end);
    const length = LENGTH + LENGTH_BANDS[Math.min(end - start, LENGTH_BANDS.length - 1)];
    const place = PLACE + (first.start === start + 1 ? 0 : first.end === end - 1 ? 1 : 2);
    const capitalized = CAPITALIZED + (passage.alphabet.isUpper(passage.symbols[start]) ? 1 : 0);
    chance *= factors[length] * factors[place] * factors[capitalized];
    seen?.push(echo, length, place, capitalized);
    if (!words) return Math.min(chance, 1);

    const head = passage.hashOf(start, first.start);
    const intended = passage.hashOf(first.start, end, head);
    const word = bandOf(words, intended);
    const isSpace = passage.symbols[first.start] === passage.alphabet.space;
    // A word that loses the comma after it is still the same word.
    const maySpell = oddness < GLARING && (isSpace || passage.isInWord(first.start));
    const typed = maySpell ? typedHash(passage, changes, head, end) : intended;
    const spells = typed === intended ? NO_WORD : bandOf(words, typed);
    const from = isSpace ? FROM_TWO_WORDS : word === NO_WORD ? FROM_UNKNOWN : Math.min(2, (end - start - 1) >> 1);
    const source = SOURCE + (spells === NO_WORD ? FROM_NOTHING : from);
    seen?.push(ODDER + oddness, WORD + word, SPELLS + spells, source);
    return Math.min(chance * factors[WORD + word] * factors[SPELLS + spells] * factors[source], 1);
  }

  /** The names of the parameters behind `chanceOf`. */
  parametersOf(passage: Passage, changes: readonly Change[], survival: Survival, mechanism: string): string[] {
    const seen: number[] = [];
    this.chanceOf(passage, changes, survival, 0, seen);
    return seen.flatMap((cue) => [SHARED_NAMES[cue], parameterName(mechanism, CUES[cue])]);
  }
}

const SHARED_NAMES = CUES.map((cue) => parameterName(NOTICING, cue));

function bandOf(words: WordIndex, hash: number): number {
  const rank = words.ranks.indexOf(hash);
  return rank < 0 ? NO_WORD : rankBand(rank);
}

/** Extends the hash of a word's untouched head with the rest, as it is typed. */
function typedHash(passage: Passage, changes: readonly Change[], head: number, wordEnd: number): number {
  const { codes } = passage.alphabet;
  let hash = head;
  for (let index = 0; index < changes.length; index++) {
    const { put, end } = changes[index];
    for (let place = 0; place < put.length; place++) hash = extendHash(hash, codes[put[place]]);
    hash = passage.hashOf(end, index + 1 < changes.length ? changes[index + 1].start : wordEnd, hash);
  }
  return hash;
}

function hasEcho(passage: Passage, { start, end, put, inserted }: Change): boolean {
  const { symbols } = passage;
  const symbol = put.length === 0 ? symbols[start] : put[inserted === "after" ? 1 : 0];
  for (let site = Math.max(0, start - 3); site < start; site++) if (symbols[site] === symbol) return true;
  for (let site = Math.min(passage.length, end + 3) - 1; site >= end; site--) if (symbols[site] === symbol) return true;
  return false;
}
