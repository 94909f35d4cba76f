import { ln } from "../../portable-math.js";
import {
  emptyShape,
  isFartherThan,
  meanSquaredDistance,
  resample,
  SKETCH_SIZE,
  warpedDistance,
  writeSketch,
} from "./shape.js";
import type { Path, SwipeBoard } from "./swipe-board.js";

/** The keyboard expects a stroke to stray by 0.2 keys. */
const SQUARED_KEYS_PER_COST = 2 * 0.2 * 0.2;

// A word is considered when its first and last keys are this close to the stroke's ends, in keys.
const START_REACH = 1.6;
const END_REACH = 2;

// Zipf's law, flatter among the first few words and twice as steep among rare ones.
const FLAT_RANKS = 3;
const STEEP_RANK = 5000;

/** Makes the probabilities sum to about 1: the commonest word is one word in 22. */
const ZIPF_TOTAL = 22;

/** −ln p(word). It rises with rank. */
export function surprisal(rank: number): number {
  return ln(ZIPF_TOTAL * (1 + rank / FLAT_RANKS) * (1 + rank / STEEP_RANK));
}

/** A word's row holds its surprisal, its rank and its sketch. */
const ROW = 2 + SKETCH_SIZE;
/** More than rounding a surprisal to 32 bits can add to it. */
const ROUNDING_MARGIN = 0.0001;

/** A lexicon's ideal paths, searched for the word that explains a stroke at the least cost. */
export class PathIndex {
  /** Every swipeable word's keys, end to end, and where each rank's begin. */
  private readonly keys: Uint8Array;
  private readonly offsets: Uint32Array;
  /** In groups by first key and last key, commonest first. One flat table, as a search mostly waits for memory. */
  private readonly rows: Float32Array;
  private readonly groupStarts: Uint32Array;
  /** The surprisal of each group's commonest word. */
  private readonly groupLeast: Float32Array;
  private readonly strokeShape = emptyShape();
  private readonly strokeSketch = new Float32Array(SKETCH_SIZE);
  private readonly wordShape = emptyShape();
  // The best word so far for the stroke in `strokeShape`.
  private best = -1;
  private leastCost = Infinity;

  constructor(
    private readonly board: SwipeBoard,
    words: readonly string[],
  ) {
    this.keys = new Uint8Array(words.reduce((letters, word) => letters + word.length, 0));
    this.offsets = new Uint32Array(words.length + 1);
    const size = board.centers.length;
    const groups = Array.from({ length: size * size }, (): number[] => []);
    let used = 0;
    for (let rank = 0; rank < words.length; rank++) {
      const keys = board.keysOf(words[rank]);
      if (keys.length >= 2) {
        groups[keys[0] * size + keys[keys.length - 1]].push(rank);
        for (const key of keys) this.keys[used++] = key;
      }
      this.offsets[rank + 1] = used;
    }
    this.rows = new Float32Array(words.length * ROW);
    this.groupStarts = new Uint32Array(groups.length + 1);
    this.groupLeast = Float32Array.from(groups, (ranks) => (ranks.length > 0 ? surprisal(ranks[0]) : Infinity));
    let at = 0;
    for (const [group, ranks] of groups.entries()) {
      for (const rank of ranks) {
        this.rows[at] = surprisal(rank);
        this.rows[at + 1] = rank;
        resample(this.idealPath(rank), this.wordShape);
        writeSketch(this.wordShape, this.rows, at + 2);
        at += ROW;
      }
      this.groupStarts[group + 1] = at;
    }
  }

  has(rank: number): boolean {
    return this.offsets[rank + 1] > this.offsets[rank];
  }

  /** The path through the centres of a word's keys. */
  idealPath(rank: number): Path {
    const path: Path = [];
    for (let at = this.offsets[rank]; at < this.offsets[rank + 1]; at++) {
      const { x, y } = this.board.centers[this.keys[at]];
      path.push(x, y);
    }
    return path;
  }

  firstKey(rank: number): number {
    return this.keys[this.offsets[rank]];
  }

  lastKey(rank: number): number {
    return this.keys[this.offsets[rank + 1] - 1];
  }

  /** How far apart two swipeable words' ideal paths run, in keys. */
  distance(one: number, other: number): number {
    resample(this.idealPath(one), this.strokeShape);
    resample(this.idealPath(other), this.wordShape);
    return warpedDistance(this.strokeShape, this.wordShape);
  }

  /**
   * The rank of the word that best explains a path, or -1 when no word starts and ends near it.
   * A `favorite` has its cost lowered by `advantage`, so it either wins or leaves the result as it would be without it.
   * With `needsLikeEnd`, the search gives up, with -1, once no other word with its first or last key can win.
   */
  bestMatch(path: Path, favorite = -1, advantage = 0, needsLikeEnd = false): number {
    const firstKeys = this.keysNear(path[0], path[1], START_REACH);
    const lastKeys = this.keysNear(path[path.length - 2], path[path.length - 1], END_REACH);
    resample(path, this.strokeShape);
    writeSketch(this.strokeShape, this.strokeSketch, 0);
    const ownFirst = this.has(favorite) ? this.firstKey(favorite) : -1;
    const ownLast = this.has(favorite) ? this.lastKey(favorite) : -1;
    const isInReach = firstKeys.includes(ownFirst) && lastKeys.includes(ownLast);
    this.best = isInReach ? favorite : -1;
    this.leastCost = isInReach ? this.distanceCost(favorite) + surprisal(favorite) - advantage : Infinity;
    if (firstKeys.includes(ownFirst)) for (const last of lastKeys) this.search(ownFirst, last, favorite);
    if (lastKeys.includes(ownLast))
      for (const first of firstKeys) if (first !== ownFirst) this.search(first, ownLast, favorite);
    if (needsLikeEnd && (this.best === favorite || this.best < 0)) return -1;
    for (const first of firstKeys)
      for (const last of lastKeys) if (first !== ownFirst && last !== ownLast) this.search(first, last, favorite);
    return this.best;
  }

  /** Both shortcuts skip only words that cannot win, so this equals a comparison with every word of the group. */
  private search(first: number, last: number, favorite: number): void {
    const group = first * this.board.centers.length + last;
    let most = this.leastCost + ROUNDING_MARGIN;
    if (this.groupLeast[group] > most) return;
    const { rows, strokeSketch } = this;
    for (let at = this.groupStarts[group], end = this.groupStarts[group + 1]; at < end && rows[at] <= most; at += ROW) {
      if (isFartherThan((most - rows[at]) * SQUARED_KEYS_PER_COST, strokeSketch, rows, at + 2)) continue;
      const rank = rows[at + 1] | 0;
      if (rank !== favorite) this.compare(rank);
      most = this.leastCost + ROUNDING_MARGIN;
    }
  }

  private compare(rank: number): void {
    const cost = this.distanceCost(rank) + surprisal(rank);
    if (cost > this.leastCost || (cost === this.leastCost && rank > this.best)) return;
    this.best = rank;
    this.leastCost = cost;
  }

  private distanceCost(rank: number): number {
    resample(this.idealPath(rank), this.wordShape);
    return meanSquaredDistance(this.strokeShape, this.wordShape) / SQUARED_KEYS_PER_COST;
  }

  /** The nearest comes first: its words are the likeliest to win, and an early good match rules out more. */
  private keysNear(x: number, y: number, reach: number): number[] {
    const { centers } = this.board;
    const near: number[] = [];
    let nearest = Infinity;
    for (let key = 0; key < centers.length; key++) {
      const across = centers[key].x - x;
      const down = centers[key].y - y;
      const squared = across * across + down * down;
      if (squared > reach * reach) continue;
      near.push(key);
      if (squared < nearest) {
        nearest = squared;
        near[near.length - 1] = near[0];
        near[0] = key;
      }
    }
    return near;
  }
}
