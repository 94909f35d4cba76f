import { EMPTY_HASH, extendHash, hashOf } from "../../../lexicon/word-hash.js";
import { RANK_BANDS, rankBand, type WordIndex } from "../../words/word-index.js";
import { FAMILY } from "../families.js";
import type { Edit } from "../rules.js";
import type { Word } from "./word.js";

type Part = Pick<Word, "length" | "rank">;

const CLASSES = ["edge", "vowel", "consonant"];
const RANKS = [...RANK_BANDS, "unknown"];
const PART_LENGTHS = ["1", "2", "3", "4", "5", "6+"];

/** What makes an edit more or less tempting, besides its rule and the letters beside it. A cue has one value at a time. */
const CUE_VALUES = {
  length: ["1-2", "3", "4", "5", "6", "7-8", "9-10", "11+"],
  /** The rank of the intended word. */
  word: RANKS,
  /** The rank of the word that the edit spells. */
  spells: [...RANK_BANDS, "nothing"],
  /** How that word compares with the intended one. */
  rival: ["commoner", "rarer", "of-unknown", "none"],
  between: CLASSES.flatMap((before) => CLASSES.map((after) => `${before}-${after}`)),
  place: ["first", "second", "early", "late", "next-to-last", "last"],
  /** Stands in for stress, which no lexicon here has. */
  "syllables-after": ["0", "1", "2", "3+"],
  /** Whether the letter that is lost or gained stands elsewhere too; for a double letter, whether another double does. */
  echo: ["no", "near", "far"],
  /** How much odder the letters look than before, in nats. */
  odder: ["-3", "-1", "1", "3", "5", "7", "10", "more"],
  // The two words of a join or a split.
  left: RANKS,
  right: RANKS,
  "left-length": PART_LENGTHS,
  "right-length": PART_LENGTHS,
  halves: ["one-word", "short-words", "long-words"],
} as const;

export const CUES = Object.entries(CUE_VALUES).flatMap(([cue, values]) => values.map((value) => `${cue}:${value}`));

const [
  LENGTH,
  WORD,
  SPELLS,
  RIVAL,
  BETWEEN,
  PLACE,
  SYLLABLES,
  ECHO,
  ODDER,
  LEFT,
  RIGHT,
  LEFT_LENGTH,
  RIGHT_LENGTH,
  HALVES,
] = Object.entries(CUE_VALUES).map(([cue, [first]]) => CUES.indexOf(`${cue}:${first}`));
const NO_WORD = RANK_BANDS.length;
const LENGTH_BANDS = [0, 0, 0, 1, 2, 3, 4, 5, 5, 6, 6, 7];
/** The upper ends of the bands of `odder`, in the eighths of a nat that trigrams use. */
const ODDNESS_ENDS = [-3, -1, 1, 3, 5, 7, 10].map((nats) => nats * 8);
const NEAR = 3;

function bandOf(rank: number): number {
  return rank < 0 ? NO_WORD : rankBand(rank);
}

/** Indexes into CUES: the word's length and its rank. */
export function wordCues({ length, rank }: Word): number[] {
  return [LENGTH + LENGTH_BANDS[Math.min(length, LENGTH_BANDS.length - 1)], WORD + bandOf(rank)];
}

/** Indexes into CUES, or undefined for an edit that nobody makes. */
export function editCues(word: Word, edit: Edit, words: WordIndex): number[] | undefined {
  const { start, end, rule } = edit;
  if (rule.family === FAMILY.split) return splitCues(word, start, words);
  const spelled = rankOfResult(word, edit, words);
  if (rule.family === FAMILY["word-form"] && (spelled < 0 || Math.min(word.length, start + edit.put.length) < 3))
    return undefined;
  return [
    LENGTH + LENGTH_BANDS[Math.min(word.length, LENGTH_BANDS.length - 1)],
    WORD + bandOf(word.rank),
    SPELLS + bandOf(spelled),
    RIVAL + (spelled < 0 ? 3 : word.rank < 0 ? 2 : spelled < word.rank ? 0 : 1),
    BETWEEN + CLASSES.length * classAt(word, start - 1) + classAt(word, end),
    PLACE + placeOf(word, edit),
    SYLLABLES + Math.min(3, word.syllablesFrom(end)),
    ECHO + echoOf(word, edit),
    ODDER + oddnessOf(word, edit, words),
  ];
}

/** For an edit of two words together. A phrase that is listed needs no cues. */
export function pairCues(left: Word, right: Word, { rule }: Edit, words: WordIndex): number[] {
  if (rule.family !== FAMILY.join) return [];
  return [...leftCues(left), ...rightCues(right), joinCue(words.ranks.indexOf(hashOf(left.text + right.text)))];
}

/** For the first part of a join or a split. */
export function leftCues({ length, rank }: Part): number[] {
  return [LEFT + bandOf(rank), LEFT_LENGTH + Math.min(length, PART_LENGTHS.length) - 1];
}

export function rightCues({ length, rank }: Part): number[] {
  return [RIGHT + bandOf(rank), RIGHT_LENGTH + Math.min(length, PART_LENGTHS.length) - 1];
}

/** For the rank of what a join spells. */
export function joinCue(rank: number): number {
  return SPELLS + bandOf(rank);
}

/** The lexicon's rank of what an edit spells, or -1. */
export function rankOfResult({ text, length }: Word, { start, end, put }: Edit, words: WordIndex): number {
  let hash = EMPTY_HASH;
  for (let place = 0; place < start; place++) hash = extendHash(hash, text.charCodeAt(place));
  for (let place = 0; place < put.length; place++) hash = extendHash(hash, put.charCodeAt(place));
  for (let place = end; place < length; place++) hash = extendHash(hash, text.charCodeAt(place));
  return words.ranks.indexOf(hash);
}

function splitCues(word: Word, place: number, words: WordIndex): number[] | undefined {
  const left = words.ranks.indexOf(hashOf(word.text.slice(0, place)));
  const right = words.ranks.indexOf(hashOf(word.text.slice(place)));
  const rest = word.length - place;
  // People split off what they know as a word.
  const areWords = left >= 0 && right >= 0;
  if (!areWords && !(left >= 0 && place > 3) && !(right >= 0 && rest > 2)) return undefined;
  const halves = !areWords ? 0 : Math.min(place, rest) < 3 ? 1 : 2;
  return [
    ...wordCues(word),
    ...leftCues({ length: place, rank: left }),
    ...rightCues({ length: rest, rank: right }),
    HALVES + halves,
  ];
}

function classAt(word: Word, place: number): number {
  return word.isVowel(place) ? 1 : word.isLetter(place) ? 2 : 0;
}

function placeOf({ length }: Word, { start, end }: Edit): number {
  if (start === 0) return 0;
  if (end >= length - 1) return end === length ? 5 : 4;
  return start === 1 ? 1 : start + end < length ? 2 : 3;
}

function echoOf(word: Word, { rule, start, end, put }: Edit): number {
  if (rule.family === FAMILY.single || rule.family === FAMILY.double) {
    for (let place = 0; place < word.length; place++) if (place !== start && word.startsDouble(place)) return 1;
    return 0;
  }
  const letter = put === "" ? word.text[start] : put[0];
  const before = start > 0 ? word.text.lastIndexOf(letter, start - 1) : -1;
  const after = word.text.indexOf(letter, end);
  if ((before >= 0 && start - before <= NEAR) || (after >= 0 && after - end < NEAR)) return 1;
  return before >= 0 || after >= 0 ? 2 : 0;
}

function oddnessOf({ text }: Word, { start, end, put }: Edit, { trigrams }: WordIndex): number {
  const added = trigrams.surpriseOf(text, start, end, put) - trigrams.surpriseOf(text, start, end);
  let band = 0;
  while (band < ODDNESS_ENDS.length && added > ODDNESS_ENDS[band]) band++;
  return band;
}
