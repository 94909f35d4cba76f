import type { Change, Desk } from "./mechanism.js";
import { parameterName } from "./parameters.js";
import { APOSTROPHE_CODE } from "./text/alphabet.js";
import type { Passage } from "./text/passage.js";
import { SURPRISE_UNITS } from "./words/spelling.js";
import { EMPTY_HASH, extendHash } from "./words/word-hash.js";
import { RANK_BANDS, rankBand, type WordIndex } from "./words/word-index.js";

export const NOTICING = "noticing";

/** What a typist can see of a slip. Each cue has one value at a time. */
const CUE_VALUES = {
  length: ["1", "2", "3", "4", "5-6", "7-8", "9+"],
  place: ["second", "next-to-last", "other"],
  /** Whether the letter that was lost or gained also stands within three places. */
  echo: ["no", "yes"],
  /** The rank of the intended word. */
  word: [...RANK_BANDS, "unknown"],
  /** The rank of the word that the slip spells. */
  spells: [...RANK_BANDS, "nothing"],
  /** How much odder the letters look than before, in nats. */
  odder: ["-2", "0", "2", "4", "7", "11", "more"],
} as const;

const CUES = Object.entries(CUE_VALUES).flatMap(([cue, values]) => values.map((value) => `${cue}:${value}`));
const [LENGTH, PLACE, ECHO, WORD, SPELLS, ODDER] = Object.entries(CUE_VALUES).map(([cue, [first]]) =>
  CUES.indexOf(`${cue}:${first}`),
);
const LENGTH_BANDS = [0, 0, 1, 2, 3, 4, 4, 5, 5, 6];
const ODDNESS_BOUNDS = [-2, 0, 2, 4, 7, 11].map((nats) => nats * SURPRISE_UNITS);
const NOT_A_WORD = RANK_BANDS.length;

/** People fix the slips that they notice. Those that spell a word, or look like one, survive more often. */
export class Noticing {
  /** The last slip's cues, as indexes into CUES. Those that need a lexicon come last. */
  private readonly cues: Int32Array;
  private readonly usualSurvival: number;

  constructor(private readonly desk: Desk) {
    this.cues = new Int32Array(desk.words ? 6 : 3);
    this.usualSurvival = desk.parameters.factor(NOTICING, [""]);
  }

  /** What each cue multiplies the survival of one mechanism's slips by. */
  factorsFor(mechanism: string): Float64Array {
    const { parameters } = this.desk;
    return Float64Array.from(CUES, (cue) => parameters.factor(NOTICING, [cue]) * parameters.factor(mechanism, [cue]));
  }

  /** The chance that the changes stay in the text. */
  survivalOf(passage: Passage, changes: readonly Change[], factors: Float64Array): number {
    this.readCues(passage, changes);
    let survival = this.usualSurvival;
    for (let index = 0; index < this.cues.length; index++) survival *= factors[this.cues[index]];
    return Math.min(survival, 1);
  }

  /** The names of the parameters behind `survivalOf`. */
  parametersOf(passage: Passage, changes: readonly Change[], mechanism: string): string[] {
    this.readCues(passage, changes);
    return [...this.cues].flatMap((cue) => [parameterName(NOTICING, CUES[cue]), parameterName(mechanism, CUES[cue])]);
  }

  private readCues(passage: Passage, changes: readonly Change[]): void {
    const { cues } = this;
    const first = changes[0];
    const start = passage.wordStart(first.start);
    const end = passage.wordEnd(changes[changes.length - 1].end);
    cues[0] = LENGTH + LENGTH_BANDS[Math.min(end - start, LENGTH_BANDS.length - 1)];
    cues[1] = PLACE + (first.start === start + 1 ? 0 : first.end === end - 1 ? 1 : 2);
    cues[2] = ECHO + (hasEcho(passage, first) ? 1 : 0);
    if (this.desk.words) this.readWordCues(passage, changes, start, end, this.desk.words);
  }

  private readWordCues(
    passage: Passage,
    changes: readonly Change[],
    start: number,
    end: number,
    words: WordIndex,
  ): void {
    const { alphabet } = passage;
    const { spelling } = words;
    let intended = EMPTY_HASH;
    let typed = EMPTY_HASH;
    let intendedHistory = 0;
    let typedHistory = 0;
    let oddness = 0;
    let next = 0;
    let changedUntil = start;
    for (let site = start; site < end; site++) {
      const code = passage.codeAt(site);
      const letter = passage.isInWord(site) ? code : 0;
      intended = extendHash(intended, code);
      intendedHistory = spelling.extend(intendedHistory, letter);
      oddness -= spelling.surpriseOf(intendedHistory);
      if (next < changes.length && changes[next].start === site) {
        const { put, end: changeEnd } = changes[next++];
        changedUntil = changeEnd;
        for (let index = 0; index < put.length; index++) {
          const putCode = alphabet.codes[put[index]];
          typed = extendHash(typed, putCode);
          typedHistory = spelling.extend(
            typedHistory,
            alphabet.isLetter(put[index]) || putCode === APOSTROPHE_CODE ? putCode : 0,
          );
          oddness += spelling.surpriseOf(typedHistory);
        }
      } else if (site >= changedUntil) {
        typed = extendHash(typed, code);
        typedHistory = spelling.extend(typedHistory, letter);
        oddness += spelling.surpriseOf(typedHistory);
      }
    }
    oddness +=
      spelling.surpriseOf(spelling.extend(typedHistory, 0)) - spelling.surpriseOf(spelling.extend(intendedHistory, 0));
    let oddnessBand = 0;
    while (oddnessBand < ODDNESS_BOUNDS.length && oddness > ODDNESS_BOUNDS[oddnessBand]) oddnessBand++;
    this.cues[3] = WORD + bandOf(words.ranks.indexOf(intended));
    this.cues[4] = SPELLS + (typed === intended ? NOT_A_WORD : bandOf(words.ranks.indexOf(typed)));
    this.cues[5] = ODDER + oddnessBand;
  }
}

function bandOf(rank: number): number {
  return rank < 0 ? NOT_A_WORD : rankBand(rank);
}

function hasEcho(passage: Passage, { start, end, put, inserted }: Change): boolean {
  const symbol = put.length === 0 ? passage.symbols[start] : put[inserted === "after" ? 1 : 0];
  for (let distance = 0; distance < 3; distance++) {
    if (passage.at(start - 1 - distance) === symbol || passage.at(end + distance) === symbol) return true;
  }
  return false;
}
