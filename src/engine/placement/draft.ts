import type { Change } from "../mechanism.js";
import type { Slip } from "../slip-table.js";
import { FOREIGN_LETTER, FOREIGN_MARK, Kind } from "../text/alphabet.js";
import { bareCodeOf } from "../text/bare-code.js";
import { type Passage, State } from "../text/passage.js";
import { LONGEST_WORD } from "../text/word-around.js";
import type { OffensiveFilter } from "../words/offensive-filter.js";
import { EMPTY_HASH, extendHash } from "../words/word-hash.js";

/** In a run of one character, such as a rule of dashes, errors this far apart can still cancel out. */
const LONGEST_RUN = 200;
const NO_SLIPS: Slip[] = [];

// Local copies, which the compiler folds into the code that uses them.
const [FREE, TAKEN, LOWER, UNKNOWN, extend] = [State.free, State.taken, Kind.lower, FOREIGN_LETTER, extendHash];

/** The slips placed in a passage so far. It decides whether another can join them. */
export class Draft {
  slips = NO_SLIPS;
  errors = 0;
  /** For each taken site, the index of its slip. */
  private readonly slipAt: Int32Array;
  private offensive: OffensiveFilter | undefined;

  constructor(readonly passage: Passage) {
    this.slipAt = new Int32Array(passage.capacity);
  }

  /** Starts again. No slip may spell a word that `offensive` blocks. */
  clear(offensive: OffensiveFilter | undefined): void {
    this.slips = NO_SLIPS;
    this.errors = 0;
    this.offensive = offensive;
  }

  accepts(changes: readonly Change[]): boolean {
    for (let index = 0; index < changes.length; index++) if (!this.isOpenTo(changes[index])) return false;
    const start = this.edgeOfTouchedWords(changes[0].start, -1) + 1;
    const end = this.edgeOfTouchedWords(changes[changes.length - 1].end - 1, 1);
    return this.isFitToType(changes, start, end);
  }

  add(slip: Slip): void {
    const { changes } = slip;
    // Pushing on to an empty array makes room for seventeen.
    if (this.slips.length === 0) this.slips = [slip];
    else this.slips.push(slip);
    this.errors += changes.length;
    for (let index = 0; index < changes.length; index++) {
      const change = changes[index];
      for (let site = change.start; site < change.end; site++) {
        this.passage.states[site] = TAKEN;
        this.slipAt[site] = this.slips.length - 1;
      }
    }
  }

  hasOpenSite(start: number, end: number): boolean {
    for (let site = start; site < end; site++) if (this.passage.states[site] <= State.initial) return true;
    return false;
  }

  private changeAt(site: number): Change {
    return this.slips[this.slipAt[site]].changes.find(({ end }) => end > site) as Change;
  }

  private isOpenTo({ type, start, end, put }: Change): boolean {
    const { states, symbols, length } = this.passage;
    if (start < 0 || end > length) return false;
    // Two small letters can share a capital (σ and ς), so even a different letter may change nothing.
    if (put.length === 1 && end === start + 1 && put[0] === symbols[start]) return false;
    for (let site = start; site < end; site++) {
      const state = states[site];
      if (state === FREE) continue;
      const keepsInitial = state === State.initial && site === start && put[0] === symbols[site];
      if (type !== "word" || !(state === State.swiped || keepsInitial)) return false;
    }
    return this.passage.eligible === length || !this.mixesScripts(start, end, put);
  }

  /** The space or mark beside text that this board cannot type was not typed on it, and cannot turn into its letters. */
  private mixesScripts(start: number, end: number, put: readonly number[]): boolean {
    const { passage } = this;
    const isForeign = (site: number): boolean =>
      passage.at(site) === FOREIGN_LETTER || passage.at(site) === FOREIGN_MARK;
    const isLetter = (symbol: number): boolean => passage.alphabet.isLetter(symbol);
    return (isForeign(start - 1) || isForeign(end)) && !isLetter(passage.symbols[start]) && put.some(isLetter);
  }

  /** The first site from here on that ends the words which a change here can alter, or be cancelled from. */
  private edgeOfTouchedWords(from: number, step: number): number {
    const { symbols, states, length } = this.passage;
    const { kinds } = this.passage.alphabet;
    const limit = Math.max(-1, Math.min(length, from + step * LONGEST_RUN));
    let site = from + step;
    for (let letters = 0; site !== limit; site += step) {
      const symbol = symbols[site];
      if (symbol === symbols[site - step]) continue;
      if ((kinds[symbol] < LOWER && states[site] !== TAKEN) || ++letters > LONGEST_WORD) break;
    }
    return site;
  }

  /** Types the sites with the earlier changes and these. They must not cancel out, nor spell anything offensive. */
  private isFitToType(changes: readonly Change[], start: number, end: number): boolean {
    const { passage } = this;
    const { symbols, states } = passage;
    const { kinds, codes } = passage.alphabet;
    let word = EMPTY_HASH;
    let bareWord = EMPTY_HASH;
    let typedEnd = start;
    let isUnchanged = true;
    let put: readonly number[] = changes[0].put;
    let putLeft = 0;
    let next = 0;
    let nextStart = changes[0].start;
    for (let site = start; site < end || putLeft > 0; ) {
      if (putLeft === 0 && (site === nextStart || states[site] === TAKEN)) {
        const change = site === nextStart ? changes[next++] : this.changeAt(site);
        nextStart = next < changes.length ? changes[next].start : end;
        put = change.put;
        putLeft = put.length;
        site = change.end;
        continue;
      }
      const symbol = putLeft > 0 ? put[put.length - putLeft--] : symbols[site++];
      isUnchanged &&= symbol === symbols[typedEnd++];
      if (kinds[symbol] >= LOWER) {
        const code = symbol === UNKNOWN ? passage.codeAt(site - 1) : codes[symbol];
        word = extend(word, code);
        bareWord = extend(bareWord, bareCodeOf(code));
      } else {
        if (this.isNewOffence(word, bareWord, start, end)) return false;
        word = EMPTY_HASH;
        bareWord = EMPTY_HASH;
      }
    }
    return !(isUnchanged && typedEnd === end) && !this.isNewOffence(word, bareWord, start, end);
  }

  /** An offensive word that the typist wrote is theirs to keep. */
  private isNewOffence(word: number, bareWord: number, start: number, end: number): boolean {
    if (!this.offensive?.blocks(word, bareWord)) return false;
    let written = EMPTY_HASH;
    for (let site = start; site < end; site++) {
      if (this.passage.alphabet.isLetter(this.passage.symbols[site]))
        written = extendHash(written, this.passage.codeAt(site));
      else if (written === word) return false;
      else written = EMPTY_HASH;
    }
    return written !== word;
  }
}
