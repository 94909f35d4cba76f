import { EMPTY_HASH, extendHash } from "../../../lexicon/word-hash.js";
import { placeOf } from "./cues.js";
import { KINDS_OF_MOVES } from "./kinds.js";
import type { Move } from "./move-tree.js";
import { editOf, type MoveBook, type MoveEdit } from "./moves.js";
import type { Weights } from "./weights.js";
import type { Word } from "./word.js";

// A word's moves are never listed to draw one. A move's weight is the product of two factors, one for the letter on
// each side of those that it reads. Most moves read one letter or none, so their totals are kept by three letters.
//
// The tables are flat and small, since drawing spends most of its time waiting for memory.

/** A longer run of letters is not a word that anyone spells. */
export const LONGEST_SPELT = 30;

const KINDS = KINDS_OF_MOVES;
const PLACE_BITS = 5;
const PLACES_IN_SLOT = 1 << PLACE_BITS;

/** A move's index in the tree and a place, packed into one number. */
export type Choice = number;
export const moveIn = (choice: Choice): number => choice >> PLACE_BITS;
export const placeIn = (choice: Choice): number => choice & (PLACES_IN_SLOT - 1);

/** A share from 0 up to 1, as a whole number of 2^-30. Unlike a fraction, it is passed on without being boxed. */
export type Share = number;
export const SHARES = 0x4000_0000;
const PER_SHARE = 1 / SHARES;

// The last few words stay open, as a text's words are tried in turn. Which they are never changes a result.
const SLOTS = 32;
const openWords: (Opened | undefined)[] = Array(SLOTS).fill(undefined);
/** For each slot, the ids of its word's letters, with an edge on both sides, so place 0 is at index 1. */
const IDS = new Uint8Array(SLOTS * PLACES_IN_SLOT);
/** For each slot, place and kind, the weight of the moves at the places before it. */
const BEFORE = new Float32Array(SLOTS * PLACES_IN_SLOT * KINDS);
/** For each slot and place, the hash of the letters before it. */
export const HASHES = new Int32Array(SLOTS * PLACES_IN_SLOT);
let lastSlot = 0;

type Opened = Pick<Word, "text" | "slot">;

/** The weights of one typist's moves in any word. One word at a time is open. */
export class Menus {
  private readonly size: number;
  /** For each node of the tree, its moves' factors by the letter before them, and then by the letter after them. */
  private readonly factors: Float32Array;
  private readonly isFilled: Uint8Array;
  /** By three letters' ids, the row of `totals` for the middle one, or 0 until a word needs it. */
  private readonly rows: Uint32Array;
  /** For each row and kind, the weight of the moves that read one letter or none. */
  private totals = new Float32Array(512 * KINDS);
  private lastRow = 0;
  private readonly starts: Int32Array;
  private readonly children: Uint16Array;
  private readonly places: Float64Array;
  text = "";
  /** Where the open word starts in IDS and HASHES. */
  first = 0;

  constructor(
    private readonly book: MoveBook,
    private readonly weights: Weights,
  ) {
    this.size = book.letters.length;
    ({ starts: this.starts, children: this.children } = book.tree);
    this.places = weights.places;
    this.factors = new Float32Array(book.tree.moves.length * 2 * this.size);
    this.isFilled = new Uint8Array(book.tree.nodes);
    this.rows = new Uint32Array(this.size * this.size * this.size);
  }

  /** False for a word that is too long, or has a letter of another language. */
  canOpen(text: string): boolean {
    if (text === "" || text.length > LONGEST_SPELT) return false;
    for (let place = 0; place < text.length; place++) if (this.book.idAt(text, place) === 0) return false;
    return true;
  }

  open(word: Opened): void {
    this.text = word.text;
    if (openWords[word.slot] === word) this.first = word.slot * PLACES_IN_SLOT;
    else this.weighPlaces(word);
  }

  /** The weight of the open word's moves of a kind, each with its place's factor. */
  sumOf(kind: number): number {
    return BEFORE[(this.first + this.text.length + 1) * KINDS + kind];
  }

  /** The open word's move of a kind that lies at this share of their sum, or -1 if rounding leaves none. */
  pick(kind: number, share: Share): Choice {
    const { first, size, factors, starts, children } = this;
    const { length } = this.text;
    let cell = first * KINDS + kind;
    const point = BEFORE[cell + (length + 1) * KINDS] * share * PER_SHARE;
    let place = 0;
    for (; place < length && point >= BEFORE[cell + KINDS]; cell += KINDS) place++;
    let rest = (point - BEFORE[cell]) / this.places[placeOf(place, length) * KINDS + kind];
    const before = IDS[first + place];
    for (let node = 0, at = first + place + 1; ; at++) {
      let index = starts[node * KINDS + kind];
      const end = starts[node * KINDS + kind + 1];
      if (index < end) {
        const start = starts[node * KINDS];
        const count = starts[(node + 1) * KINDS] - start;
        const ofBefore = start * (2 * size - 1) + before * count;
        const ofAfter = ofBefore + (size + IDS[at] - before) * count;
        for (; index < end; index++) {
          rest -= factors[ofBefore + index] * factors[ofAfter + index];
          if (rest < 0) return index * PLACES_IN_SLOT + place;
        }
      }
      node = children[node * size + IDS[at]];
      if (node === 0) return -1;
    }
  }

  /** Undefined where the rest of the open word does not allow the move. */
  editOf(choice: Choice): MoveEdit | undefined {
    return editOf(this.book.tree.moves[moveIn(choice)], this.text, placeIn(choice));
  }

  /** Every move that has a weight at a place of the open word. The weights lack the place's factor. */
  forEach(place: number, visit: (move: Move, weight: number) => void): void {
    const { moves, starts, children } = this.book.tree;
    const before = IDS[this.first + place];
    let [node, at] = [0, this.first + place + 1];
    do {
      for (let index = starts[node * KINDS]; index < starts[(node + 1) * KINDS]; index++) {
        const weight = this.weightOf(node, index, before, IDS[at]);
        if (weight > 0) visit(moves[index], weight);
      }
      node = children[node * this.size + IDS[at++]];
    } while (node !== 0);
  }

  /** The weight that `forEach` gives one move in a word that has been open. */
  weigh(move: Move, text: string, place: number): number {
    const { book } = this;
    const { moves, starts, children } = book.tree;
    const end = place + move.reads.length;
    let node = 0;
    for (let at = place; at < end; at++) node = children[node * this.size + book.idAt(text, at)];
    const index = moves.indexOf(move, starts[node * KINDS + move.kind]);
    return this.weightOf(node, index, book.idAt(text, place - 1), book.idAt(text, end));
  }

  private weightOf(node: number, index: number, before: number, after: number): number {
    const { size, factors } = this;
    const { starts } = this.book.tree;
    const start = starts[node * KINDS];
    const count = starts[(node + 1) * KINDS] - start;
    const own = start * (2 * size - 1) + index;
    return factors[own + before * count] * factors[own + (size + after) * count];
  }

  private weighPlaces(word: Opened): void {
    lastSlot = (lastSlot + 1) % SLOTS;
    word.slot = lastSlot;
    openWords[lastSlot] = word;
    const first = lastSlot * PLACES_IN_SLOT;
    this.first = first;
    const { text, size, book, rows, children, places } = this;
    const { length } = text;
    for (let place = 0, hash = EMPTY_HASH; place < length; place++) {
      IDS[first + place + 1] = book.idAt(text, place);
      hash = extendHash(hash, text.charCodeAt(place));
      HASHES[first + place + 1] = hash;
    }
    IDS[first + length + 1] = 0;
    for (let place = 0, at = first; place <= length; place++, at++) {
      const before = IDS[at];
      const letter = IDS[at + 1];
      const after = letter === 0 ? 0 : IDS[at + 2];
      const row = (rows[(before * size + letter) * size + after] || this.addRow(before, letter, after)) * KINDS;
      const { totals } = this;
      const column = placeOf(place, length) * KINDS;
      const cell = (at + 1) * KINDS;
      for (let kind = 0; kind < KINDS; kind++)
        BEFORE[cell + kind] = BEFORE[cell - KINDS + kind] + totals[row + kind] * places[column + kind];
      let node = after === 0 ? 0 : children[children[letter] * size + after];
      for (let next = at + 3; node !== 0; node = children[node * size + IDS[next++]])
        this.addMoves(node, before, IDS[next], BEFORE, cell, column);
    }
  }

  private addRow(before: number, letter: number, after: number): number {
    const row = ++this.lastRow;
    if (row * KINDS === this.totals.length) {
      const { totals } = this;
      this.totals = new Float32Array(2 * totals.length);
      this.totals.set(totals);
    }
    this.addMoves(0, before, letter, this.totals, row * KINDS, -1);
    if (letter !== 0) this.addMoves(this.book.tree.children[letter], before, after, this.totals, row * KINDS, -1);
    this.rows[(before * this.size + letter) * this.size + after] = row;
    return row;
  }

  /** Adds a node's moves to a row of sums by kind, with the factors of a column of places unless that is -1. */
  private addMoves(node: number, before: number, after: number, sums: Float32Array, row: number, column: number): void {
    if (this.isFilled[node] === 0) this.fill(node);
    const { starts, places, factors, size } = this;
    const { kinds } = this.book.tree;
    const start = starts[node * KINDS];
    const count = starts[(node + 1) * KINDS] - start;
    const ofBefore = start * 2 * size + before * count;
    const ofAfter = start * 2 * size + (size + after) * count;
    for (let index = 0; index < count; index++) {
      const weight = factors[ofBefore + index] * factors[ofAfter + index];
      if (weight === 0) continue;
      const kind = kinds[start + index];
      sums[row + kind] += column < 0 ? weight : weight * places[column + kind];
    }
  }

  private fill(node: number): void {
    const { moves, starts } = this.book.tree;
    const start = starts[node * KINDS];
    const count = starts[(node + 1) * KINDS] - start;
    for (let index = 0; index < count; index++) {
      const row = this.weights.rowOf(moves[start + index]);
      for (let id = 0; id < row.length; id++) this.factors[start * row.length + id * count + index] = row[id];
    }
    this.isFilled[node] = 1;
  }
}
