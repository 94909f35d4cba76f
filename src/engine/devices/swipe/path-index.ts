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

export interface Likeness {
  /** How far apart the paths run, in keys. */
  distance: number;
  /** Whether they start on one key, and whether they end on one. */
  sameStart: boolean;
  sameEnd: boolean;
}

/** The words that start on one key and end on another, commonest first. */
interface Group {
  ranks: number[];
  surprisals: Float64Array;
  sketches: Float32Array;
}

/** A lexicon's ideal paths, searched for the word that explains a stroke at the least cost. */
export class PathIndex {
  /** Every swipeable word's keys, end to end, and where each rank's begin. */
  private readonly keys: Uint8Array;
  private readonly offsets: Uint32Array;
  /** By first key, then last key. */
  private readonly groups: Group[][];
  private readonly strokeShape = emptyShape();
  private readonly strokeSketch = new Float32Array(SKETCH_SIZE);
  private readonly wordShape = emptyShape();

  constructor(
    private readonly board: SwipeBoard,
    words: readonly string[],
  ) {
    this.keys = new Uint8Array(words.reduce((letters, word) => letters + word.length, 0));
    this.offsets = new Uint32Array(words.length + 1);
    const ranksByEnds = board.centers.map(() => board.centers.map((): number[] => []));
    let used = 0;
    for (let rank = 0; rank < words.length; rank++) {
      const keys = board.keysOf(words[rank]);
      if (keys.length >= 2) {
        ranksByEnds[keys[0]][keys[keys.length - 1]].push(rank);
        for (const key of keys) this.keys[used++] = key;
      }
      this.offsets[rank + 1] = used;
    }
    this.groups = ranksByEnds.map((row) => row.map((ranks) => this.makeGroup(ranks)));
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

  /** How two swipeable words' ideal paths compare. */
  likeness(one: number, other: number): Likeness {
    const { keys, offsets, strokeShape, wordShape } = this;
    resample(this.idealPath(one), strokeShape);
    resample(this.idealPath(other), wordShape);
    return {
      distance: warpedDistance(strokeShape, wordShape),
      sameStart: keys[offsets[one]] === keys[offsets[other]],
      sameEnd: keys[offsets[one + 1] - 1] === keys[offsets[other + 1] - 1],
    };
  }

  /**
   * The rank of the word that best explains a path, or -1 when no word starts and ends near it.
   * A `favorite` has its cost lowered by `advantage`, so it either wins or leaves the result as it would be without it.
   */
  bestMatch(path: Path, favorite = -1, advantage = 0): number {
    const firstKeys = this.keysNear(path[0], path[1], START_REACH);
    const lastKeys = this.keysNear(path[path.length - 2], path[path.length - 1], END_REACH);
    const { strokeShape, strokeSketch } = this;
    resample(path, strokeShape);
    writeSketch(strokeShape, strokeSketch, 0);

    const isInReach =
      this.has(favorite) &&
      firstKeys.includes(this.keys[this.offsets[favorite]]) &&
      lastKeys.includes(this.keys[this.offsets[favorite + 1] - 1]);
    let best = isInReach ? favorite : -1;
    let leastCost = isInReach ? this.distanceCost(favorite) + surprisal(favorite) - advantage : Infinity;

    // Both shortcuts skip only words that cannot win, so this equals a comparison with every word in reach.
    for (const first of firstKeys) {
      for (const last of lastKeys) {
        const { ranks, surprisals, sketches } = this.groups[first][last];
        for (let index = 0; index < ranks.length && surprisals[index] <= leastCost; index++) {
          const allowedDistance = (leastCost - surprisals[index]) * SQUARED_KEYS_PER_COST;
          if (isFartherThan(allowedDistance, strokeSketch, sketches, index * SKETCH_SIZE)) continue;
          const cost = this.distanceCost(ranks[index]) + surprisals[index];
          if (cost < leastCost || (cost === leastCost && ranks[index] < best)) {
            best = ranks[index];
            leastCost = cost;
          }
        }
      }
    }
    return best;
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

  private makeGroup(ranks: number[]): Group {
    const surprisals = new Float64Array(ranks.length);
    const sketches = new Float32Array(ranks.length * SKETCH_SIZE);
    for (let index = 0; index < ranks.length; index++) {
      surprisals[index] = surprisal(ranks[index]);
      resample(this.idealPath(ranks[index]), this.wordShape);
      writeSketch(this.wordShape, sketches, index * SKETCH_SIZE);
    }
    return { ranks, surprisals, sketches };
  }
}
