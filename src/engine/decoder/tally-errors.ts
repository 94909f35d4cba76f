import { hashOf } from "../../lexicon/word-hash.js";
import { ERROR_TYPES } from "../../vocabulary.js";
import { type SlipTable, WORD_TYPE } from "../fingers/slip-table.js";
import type { Change } from "../manifest/mistake.js";
import { clumsinessOf } from "../person/rates.js";
import type { Setup } from "../setup.js";
import { spellingRulesOf } from "../spelling/find-targets.js";
import { FIRST_TYPEABLE } from "../text/alphabet.js";
import { Passage } from "../text/passage.js";

/** The parts of a compiled typist that say how it errs. */
export interface Erring {
  setup: Setup;
  table: SlipTable;
}

/** How often a typist writes `to` for `from`, where an average character has one error in all. */
export interface Tally {
  /** By `from`, then by `to`. A stray character is listed with the one beside it: `e` becomes `er`. */
  rewrites: Map<string, Map<string, number>>;
  /** How many times as often a word's first letter goes wrong as an average character. */
  firstLetter: number;
}

/** Longer rewrites are too particular to their word to learn from. */
const LONGEST_REWRITE = 3;
/** The sample is drawn from this many of the commonest words, and has each of their letters this often. */
const [SAMPLED_RANKS, TIMES_A_LETTER] = [8000, 12];

const tallies = new WeakMap<SlipTable, Map<boolean, Tally>>();

/** Made on first use, and kept for as long as the typist is. */
export function tallyOf(typist: Erring, notices: boolean): Tally {
  const known = tallies.get(typist.table) ?? new Map<boolean, Tally>();
  const tally = known.get(notices) ?? tallyErrors(typist, notices);
  tallies.set(typist.table, known.set(notices, tally));
  return tally;
}

/**
 * Lists every slip and misspelling of a few hundred words, and averages their weights by what they rewrite. So the
 * decoder follows whatever the model says, and has no figures of its own. Without `notices`, slips count as they are
 * made, and not as they are left after the typist has mended some.
 */
function tallyErrors({ setup, table }: Erring, notices: boolean): Tally {
  const text = sampleWords(setup).join(" ");
  const passage = new Passage(setup.board.alphabet, text.length, false).read(text);
  const [slips, misspellings] = [new Weights(text), new Weights(text)];
  for (let site = 0; site < text.length; site++) {
    for (const type of ERROR_TYPES.keys()) {
      if (type === WORD_TYPE) continue;
      table.list(passage, site, type, (slip, weight) => {
        const { changes } = slip;
        // A slip of several errors is read as so many edits, unless it hit both of a double letter alike.
        if (changes.length > 1 && text[site] !== text[site + 1]) return;
        const survival = notices ? table.survivalOf(passage, slip) : 1;
        slips.add(changes[0].start, changes[changes.length - 1].end, typedBy(passage, changes), weight * survival);
      });
    }
  }
  listMisspellings(setup, passage, misspellings);

  // A misspelling of weight 1 is as likely as some slip at one character, by a typical person at a keyboard.
  const clumsiness = clumsinessOf(setup);
  const whole = clumsiness + misspellings.total / text.length;
  const rewrites: Tally["rewrites"] = new Map();
  const ofSlips = slips.total > 0 ? (clumsiness * text.length) / slips.total / whole : 0;
  slips.addMeansTo(rewrites, ofSlips);
  misspellings.addMeansTo(rewrites, 1 / whole);
  const firstLetter = (slips.atFirstLetters * ofSlips + misspellings.atFirstLetters / whole) / text.split(" ").length;
  return { rewrites, firstLetter };
}

/** Common words that between them have every letter and pair of letters, and then the rest of the board. */
function sampleWords({ lexicon, board }: Setup): string[] {
  const { alphabet } = board;
  const seen = new Map<string, number>();
  const sample: string[] = [];
  const common = lexicon?.ordinaryWords.slice(0, SAMPLED_RANKS) ?? [];
  // The commonest words are short, and mostly slip into each other, so the search starts from the rarer end.
  for (const word of common.reverse()) {
    const letters = [...word];
    const pairs = letters.slice(1).map((letter, place) => letters[place] + letter);
    const isNew =
      pairs.some((pair) => !seen.has(pair)) || letters.some((letter) => (seen.get(letter) ?? 0) < TIMES_A_LETTER);
    if (!isNew || letters.some((letter) => alphabet.symbolOf(letter) === undefined)) continue;
    for (const piece of [...letters, ...pairs]) seen.set(piece, (seen.get(piece) ?? 0) + 1);
    sample.push(word);
  }
  const rest = alphabet.characters.filter(
    (character, symbol) =>
      symbol >= FIRST_TYPEABLE && symbol !== alphabet.space && !alphabet.isUpper(symbol) && !seen.has(character),
  );
  return [...sample, ...(rest.join("").match(/.{1,5}/g) ?? [])];
}

/** What stands from the first change to the last, in small letters. */
function typedBy({ text, alphabet }: Passage, changes: readonly Change[]): string {
  let typed = "";
  let site = changes[0].start;
  for (const { start, end, put } of changes) {
    typed += text.slice(site, start);
    for (const symbol of put) typed += alphabet.characters[alphabet.lower[symbol]];
    site = end;
  }
  return typed;
}

function listMisspellings(setup: Setup, passage: Passage, weights: Weights): void {
  const { model, writing, mode } = setup;
  const rules = mode === "human" && model.writings?.[writing].spelling ? spellingRulesOf(setup) : undefined;
  if (!rules) return;
  for (const { 0: text, index } of passage.text.matchAll(/[^ ]+/g)) {
    const word = rules.wordAt(passage, index, index + text.length, hashOf(text));
    for (const { edit, weight } of word ? rules.changesOf(word) : [])
      if (edit.rule.type !== WORD_TYPE) weights.add(index + edit.start, index + edit.end, edit.put, weight);
  }
}

/** The weights of the errors that one text can take, summed by what they rewrite. */
class Weights {
  total = 0;
  atFirstLetters = 0;
  private readonly sums = new Map<string, Map<string, number>>();

  constructor(private readonly text: string) {}

  add(start: number, end: number, put: string, weight: number): void {
    const { text } = this;
    const original = text.slice(start, end);
    // Capitals make no difference to a decoder.
    if (put === original) return;
    this.total += weight;
    if (start === 0 || text[start - 1] === " ") this.atFirstLetters += weight;
    const [from, to] = usualForm(original, put, text.charAt(start - 1), text.charAt(end));
    if (from === "" || from.length > LONGEST_REWRITE || to.length > LONGEST_REWRITE) return;
    // Letters that are only out of order are read as swaps.
    if (from.length > 2 && [...from].sort().join() === [...to].sort().join()) return;
    addTo(this.sums, from, to, weight);
  }

  /** Adds each rewrite's mean weight, over the places where the text has its `from`. */
  addMeansTo(means: Tally["rewrites"], scale: number): void {
    for (const [from, sums] of this.sums) {
      const places = this.text.split(from).length - 1;
      for (const [to, sum] of sums) addTo(means, from, to, (scale * sum) / places);
    }
  }
}

/** Gives one form to edits that have the same result: either `l` of `ll` may be lost, and a stray key has two sides. */
function usualForm(from: string, to: string, before: string, after: string): [from: string, to: string] {
  if (from === "") return before === "" || to === after ? [after, after + to] : [before, before + to];
  if (from.length === 1 && to.length === 2 && to[1] === from) return [from, from + to[0]];
  return to === "" && (from === before || from === after) ? [from + from, from] : [from, to];
}

function addTo(table: Tally["rewrites"], from: string, to: string, weight: number): void {
  const row = table.get(from) ?? new Map<string, number>();
  table.set(from, row.set(to, (row.get(to) ?? 0) + weight));
}
