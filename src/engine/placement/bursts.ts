import { ERROR_TYPES } from "../../vocabulary.js";
import type { Parameters } from "../parameters.js";
import type { Random } from "../random.js";

export const BURST = "burst";

/** How many untouched sites lie between a slip and the one that follows it. */
export const REACHES = [
  { name: "next", least: 0, most: 0 },
  { name: "near", least: 1, most: 2 },
  { name: "close", least: 3, most: 7 },
  { name: "far", least: 8, most: 48 },
] as const;
export type Reach = (typeof REACHES)[number];

/** What follows a slip in a burst. With `again` it is of the same type, as when someone drops every capital. */
export interface Sequel {
  reach: Reach;
  again: boolean;
}

const SEQUELS: readonly Sequel[] = REACHES.flatMap((reach) => [false, true].map((again) => ({ reach, again })));

export function sequelFeatures({ reach, again }: Sequel, previousType: string): string[] {
  const kind = `${reach.name}:${again ? "again" : "any"}`;
  return [kind, `${kind},after:${previousType}`];
}

/** Decides how many errors a text gets, and how they cluster. */
export class Bursts {
  /** The chance that an error is followed by another, beyond what the rate alone gives. */
  private readonly persistence: number;
  private readonly sequelOdds: number[][];

  constructor(parameters: Parameters) {
    const odds = parameters.has(BURST) ? parameters.factor(BURST, [""]) : 0;
    this.persistence = Math.min(0.9, odds / (1 + odds));
    this.sequelOdds = ERROR_TYPES.map((type) =>
      SEQUELS.map((sequel) => parameters.factor(BURST, sequelFeatures(sequel, type))),
    );
  }

  /**
   * The size of each burst in a text with room for `slots` errors. Bursts are the runs of a two-state Markov chain that
   * starts in its steady state, so the expected total is `slots × rate` at any length, and never above `slots`.
   */
  sizesAtRate(slots: number, rate: number, random: Random): number[] {
    const sizes: number[] = [];
    const staysClean = 1 - rate * (1 - this.persistence);
    const goesOn = rate + (1 - rate) * this.persistence;
    let survival = 1 - rate;
    for (let slot = 0; slot < slots; slot++) {
      // One draw finds the next burst: the chance of staying clean shrinks until it falls below the draw.
      for (const draw = random(); draw < survival && slot < slots; slot++) survival *= staysClean;
      if (slot === slots) break;
      let size = 1;
      while (++slot < slots && random() < goesOn) size++;
      sizes.push(size);
      survival = staysClean;
    }
    return sizes;
  }

  /** Adds bursts until there are at least `total` errors. */
  fillTo(sizes: number[], total: number, random: Random): number[] {
    let missing = total;
    for (const size of sizes) missing -= size;
    while (missing > 0) {
      let size = 1;
      while (size < missing && random() < this.persistence) size++;
      sizes.push(size);
      missing -= size;
    }
    return sizes;
  }

  drawSequel(previousType: number, random: Random): Sequel {
    return SEQUELS[drawIndex(this.sequelOdds[previousType], random)];
  }
}

/** An index in proportion to its odds; -1 when they are all 0. */
export function drawIndex(odds: readonly number[], random: Random): number {
  let rest = 0;
  for (const value of odds) rest += value;
  rest *= random();
  let last = -1;
  for (let index = 0; index < odds.length && rest >= 0; index++) {
    if (odds[index] > 0) last = index;
    rest -= odds[index];
  }
  return last;
}
