import { EMPTY_HASH, extendHash } from "../../lexicon/word-hash.js";
import { FOREIGN_LETTER, FOREIGN_MARK, foreignLetterCode, Kind } from "../text/alphabet.js";
import { bareCodeOf } from "../text/bare-code.js";
import { type Passage, State } from "../text/passage.js";
import { LONGEST_WORD } from "../text/word-around.js";
import type { OffensiveFilter } from "../words/offensive-filter.js";
import { type Change, type Mistake, typedTextOf } from "./mistake.js";

/** In a run of one character, such as a rule of dashes, errors this far apart can still cancel out. */
const LONGEST_RUN = 200;

/** Whether a change is ruled out. `all` holds it and those that would be placed with it. */
export type Veto = (change: Change, all: readonly Change[]) => boolean;

/** The errors placed in a passage so far. It decides whether another can join them. */
export class PlacedErrors {
  /** In the order in which they were placed, until one is taken back. */
  mistakes: Mistake[] = [];
  /** How many errors the mistakes leave. */
  count = 0;
  /** The same without those that come on top, and the most that this has been. */
  counted = 0;
  mostCounted = 0;
  /** For each taken site, the index of its mistake, and the state that it had before. */
  private readonly mistakeAt: Int32Array;
  private readonly formerStates: Uint8Array;
  private offensive: OffensiveFilter | undefined;
  private veto: Veto | undefined;

  constructor(readonly passage: Passage) {
    this.mistakeAt = new Int32Array(passage.capacity);
    this.formerStates = new Uint8Array(passage.capacity);
  }

  /** Starts again. No error may spell a word that `offensive` blocks. */
  clear(offensive: OffensiveFilter | undefined): void {
    this.mistakes = [];
    this.count = this.counted = this.mostCounted = 0;
    this.offensive = offensive;
    this.veto = undefined;
  }

  /** Rules out some of this text's later changes: someone who types no accents adds none by mistake. */
  forbid(veto: Veto): void {
    const earlier = this.veto;
    this.veto = earlier ? (change, all) => earlier(change, all) || veto(change, all) : veto;
  }

  /** False if the changes touch protected text or another error, cancel one, are forbidden, or spell an offence. */
  accepts(changes: readonly Change[]): boolean {
    for (const change of changes) if (!this.isOpenTo(change) || this.veto?.(change, changes)) return false;
    const start = this.edgeOfTouchedWords(changes[0].start, -1) + 1;
    const end = this.edgeOfTouchedWords(changes[changes.length - 1].end - 1, 1);
    return this.isFitToType(changes, start, end);
  }

  /** Adds a mistake if its changes are accepted, and says whether they were. */
  tryAdd(mistake: Mistake): boolean {
    if (!this.accepts(mistake.changes)) return false;
    this.add(mistake);
    return true;
  }

  /** The mistake's changes must have been accepted. */
  add(mistake: Mistake): void {
    const { states } = this.passage;
    const index = this.mistakes.push(mistake) - 1;
    this.tally(mistake, 1);
    for (const { start, end } of mistake.changes) {
      for (let site = start; site < end; site++) {
        this.formerStates[site] = states[site];
        states[site] = State.taken;
        this.mistakeAt[site] = index;
      }
    }
  }

  /**
   * Takes placed mistakes back and adds others, or else changes nothing. The new ones pass every check. So do the words
   * that the old ones leave, as mending one of a word's two slips can spell an offence too.
   */
  tryReplace(old: readonly Mistake[], others: readonly Mistake[]): boolean {
    for (const mistake of old) this.remove(mistake);
    let added = 0;
    while (added < others.length && this.tryAdd(others[added])) added++;
    if (added === others.length && old.every(({ changes }) => this.isFitWithout(changes))) return true;
    while (added > 0) this.remove(others[--added]);
    for (const mistake of old) this.add(mistake);
    return false;
  }

  /** Does some work under these vetoes alone. The typist's habits do not bind what the keyboard writes. */
  withOnly(vetoes: readonly Veto[], work: () => void): void {
    const { veto } = this;
    this.veto = undefined;
    for (const each of vetoes) this.forbid(each);
    work();
    this.veto = veto;
  }

  /** Takes every mistake back and lifts the vetoes, for a stage that types the whole text anew. */
  takeAllBack(): void {
    while (this.mistakes.length > 0) this.remove(this.mistakes[this.mistakes.length - 1]);
    this.veto = undefined;
  }

  /** Sets what the manifest gets, with no check. Nothing can be placed afterwards. */
  overwrite(mistakes: Mistake[]): void {
    this.mistakes = mistakes;
    this.count = this.counted = 0;
    for (const mistake of mistakes) this.tally(mistake, 1);
  }

  /** Returns the mistakes as `work` leaves them, and then undoes it. */
  tentatively(work: () => void): readonly Mistake[] {
    const { states, length } = this.passage;
    const { mistakes, count, counted, veto } = this;
    const arrays = [states, this.mistakeAt, this.formerStates];
    const copies = arrays.map((array) => array.slice(0, length));
    this.mistakes = [...mistakes];
    work();
    const outcome = this.mistakes;
    Object.assign(this, { mistakes, count, counted, veto });
    for (const [index, array] of arrays.entries()) array.set(copies[index]);
    return outcome;
  }

  /** The mistake that has taken a site, if any. */
  at(site: number): Mistake | undefined {
    return this.passage.states[site] === State.taken ? this.mistakes[this.mistakeAt[site]] : undefined;
  }

  hasOpenSite(start: number, end: number): boolean {
    for (let site = start; site < end; site++) if (this.passage.states[site] <= State.initial) return true;
    return false;
  }

  hasMistakeIn(start: number, end: number, counts: (mistake: Mistake) => boolean): boolean {
    for (let site = start; site < end; site++)
      if (this.passage.states[site] === State.taken && counts(this.mistakes[this.mistakeAt[site]])) return true;
    return false;
  }

  private tally({ changes, onTop }: Mistake, sign: 1 | -1): void {
    this.count += sign * changes.length;
    if (!onTop) this.counted += sign * changes.length;
    if (this.counted > this.mostCounted) this.mostCounted = this.counted;
  }

  /** The last mistake takes its place in the list, so that removing is as quick in a long text. */
  remove(mistake: Mistake): void {
    const index = this.mistakeAt[mistake.changes[0].start];
    const last = this.mistakes.pop() as Mistake;
    if (last !== mistake) this.mistakes[index] = last;
    for (const { start, end } of last.changes) this.mistakeAt.fill(index, start, end);
    for (const { start, end } of mistake.changes)
      this.passage.states.set(this.formerStates.subarray(start, end), start);
    this.tally(mistake, -1);
  }

  /** Whether the errors that are left round these changes, which were taken back, are still fit to type. */
  private isFitWithout(changes: readonly Change[]): boolean {
    const start = this.edgeOfTouchedWords(changes[0].start, -1) + 1;
    const end = this.edgeOfTouchedWords(changes[changes.length - 1].end - 1, 1);
    return !this.hasMistakeIn(start, end, () => true) || this.isFitToType([], start, end);
  }

  private changeAt(site: number): Change {
    return this.mistakes[this.mistakeAt[site]].changes.find(({ end }) => end > site) as Change;
  }

  private isOpenTo(change: Change): boolean {
    const { type, start, end, put, characters } = change;
    const { passage } = this;
    const { states, symbols, length } = passage;
    if (start < 0 || end > length || this.changesNothing(change)) return false;
    for (let site = start; site < end; site++) {
      const state = states[site];
      if (state === State.free) continue;
      // Text does not depend on the board, so it may replace a letter or an apostrophe that the board lacks.
      if (characters && state === State.foreign && symbols[site] > FOREIGN_MARK) continue;
      const keepsInitial = state === State.initial && site === start && put[0] === symbols[site];
      if (!(type === "word" || characters) || !(state === State.swiped || keepsInitial)) return false;
    }
    return passage.eligible === length || characters !== undefined || !this.mixesScripts(start, end, put);
  }

  private changesNothing(change: Change): boolean {
    const { passage } = this;
    const { start, end, put, inserted, characters } = change;
    // Two small letters can share a capital (σ and ς), so even a different letter may change nothing.
    if (!characters) return put.length === 1 && end === start + 1 && put[0] === passage.symbols[start];
    return typedTextOf(passage, change) === (inserted ? "" : passage.slice(start, end).normalize("NFC"));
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
      if ((kinds[symbol] < Kind.lower && states[site] !== State.taken) || ++letters > LONGEST_WORD) break;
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
    let change = changes[0];
    let putLeft = 0;
    let next = 0;
    let nextStart = changes.length > 0 ? change.start : end;
    for (let site = start; site < end || putLeft > 0; ) {
      if (putLeft === 0 && (site === nextStart || states[site] === State.taken)) {
        change = site === nextStart ? changes[next++] : this.changeAt(site);
        nextStart = next < changes.length ? changes[next].start : end;
        putLeft = change.put.length;
        site = change.end;
        continue;
      }
      const putIndex = putLeft > 0 ? change.put.length - putLeft-- : -1;
      const symbol = putIndex >= 0 ? change.put[putIndex] : symbols[site++];
      isUnchanged &&= symbol === symbols[typedEnd++];
      if (kinds[symbol] >= Kind.lower) {
        let code = codes[symbol];
        if (symbol === FOREIGN_LETTER) {
          // All letters that the board lacks share one symbol, so the character itself must tell.
          const given = putIndex >= 0 && change.characters?.[putIndex - (change.inserted === "after" ? 1 : 0)];
          code = given ? foreignLetterCode(given) : passage.codeAt(site - 1);
          if (given) isUnchanged &&= given === passage.slice(typedEnd - 1, typedEnd).normalize("NFC");
        }
        word = extendHash(word, code);
        bareWord = extendHash(bareWord, bareCodeOf(code));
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
