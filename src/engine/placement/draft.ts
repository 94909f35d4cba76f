import type { Change } from "../mechanism.js";
import type { Slip } from "../slip-table.js";
import { FOREIGN_LETTER, FOREIGN_MARK } from "../text/alphabet.js";
import { LONGEST_WORD, type Passage, State } from "../text/passage.js";
import { EMPTY_HASH, extendHash, type WordTable } from "../words/word-hash.js";

/** The slips placed in a passage so far. It decides whether another can join them. */
export class Draft {
  slips: Slip[] = [];
  /** The change that covers each taken site. */
  private readonly changeAt: Change[];
  private offensive: WordTable | undefined;

  constructor(readonly passage: Passage) {
    this.changeAt = new Array(passage.capacity);
  }

  /** Starts again. No slip may spell a word of `offensive`. */
  clear(offensive: WordTable | undefined): void {
    this.slips = [];
    this.offensive = offensive;
  }

  accepts(changes: readonly Change[]): boolean {
    for (const change of changes) if (!this.isOpenTo(change)) return false;
    const start = this.edgeOfTouchedWords(changes[0].start, -1) + 1;
    const end = this.edgeOfTouchedWords(changes[changes.length - 1].end - 1, 1);
    return this.isFitToType(changes, start, end);
  }

  add(slip: Slip): void {
    this.slips.push(slip);
    for (const change of slip.changes) {
      for (let site = change.start; site < change.end; site++) {
        this.passage.states[site] = State.taken;
        this.changeAt[site] = change;
      }
    }
  }

  private isOpenTo({ type, start, end, put }: Change): boolean {
    const { states, symbols, length } = this.passage;
    if (start < 0 || end > length) return false;
    // Two small letters can share a capital (σ and ς), so even a different letter may change nothing.
    if (put.length === 1 && end === start + 1 && put[0] === symbols[start]) return false;
    for (let site = start; site < end; site++) {
      const state = states[site];
      if (state === State.free) continue;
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
    const { passage } = this;
    let site = from + step;
    for (let steps = 0; steps < LONGEST_WORD && site >= 0 && site < passage.length; steps++, site += step) {
      const symbol = passage.symbols[site];
      const goesOn = passage.alphabet.isLetter(symbol) || passage.states[site] === State.taken;
      if (!goesOn && symbol !== passage.symbols[site - step]) break;
    }
    return site;
  }

  /** Types the sites with the earlier changes and these. They must not cancel out, nor spell anything offensive. */
  private isFitToType(changes: readonly Change[], start: number, end: number): boolean {
    const { passage } = this;
    const { alphabet, symbols } = passage;
    let intended = EMPTY_HASH;
    let typed = EMPTY_HASH;
    let word = EMPTY_HASH;
    let next = 0;
    for (let site = start; site < end; site++) {
      intended = extendHash(intended, symbols[site]);
      if (next < changes.length && changes[next].end <= site) next++;
      const isNew = next < changes.length && changes[next].start <= site;
      const change = isNew ? changes[next] : passage.states[site] === State.taken ? this.changeAt[site] : undefined;
      if (change && change.start !== site) continue;
      for (let index = 0; index < (change ? change.put.length : 1); index++) {
        const symbol = change ? change.put[index] : symbols[site];
        typed = extendHash(typed, symbol);
        if (alphabet.isLetter(symbol)) word = extendHash(word, change ? alphabet.codes[symbol] : passage.codeAt(site));
        else if (this.isNewOffence(word, start, end)) return false;
        else word = EMPTY_HASH;
      }
    }
    return typed !== intended && !this.isNewOffence(word, start, end);
  }

  /** An offensive word that the typist wrote is theirs to keep. */
  private isNewOffence(word: number, start: number, end: number): boolean {
    if (!this.offensive || this.offensive.indexOf(word) < 0) return false;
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
