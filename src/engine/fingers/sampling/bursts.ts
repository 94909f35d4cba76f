import { ERROR_TYPES } from "../../../vocabulary.js";
import type { Parameters } from "../../parameters.js";
import type { Random } from "../../random.js";

export const BURST = "burst";
/** The feature of a burst that has more than one error already. */
export const LONGER = "longer";

/** How many untouched sites lie between a slip and the one that follows it. */
export const REACHES = [
  { name: "next", least: 0, most: 0 },
  { name: "near", least: 1, most: 2 },
  { name: "close", least: 3, most: 7 },
  { name: "far", least: 8, most: 48 },
] as const;
export type Reach = (typeof REACHES)[number];

/** What follows a slip in a burst. With `again` it is of the same type, as when someone drops every capital. */
export interface FollowUp {
  reach: Reach;
  again: boolean;
}

const FOLLOW_UPS: readonly FollowUp[] = REACHES.flatMap((reach) => [false, true].map((again) => ({ reach, again })));

export function followUpFeatures({ reach, again }: FollowUp, previousType: string): string[] {
  const kind = `${reach.name}:${again ? "again" : "any"}`;
  return [kind, `${kind},after:${previousType}`];
}

/** When this many errors are expected, a text's total is drawn again until it is within the tolerance. */
const MANY_ERRORS = 2000;
const TOLERANCE = 0.03;

/** Decides how many errors a text gets, and how they cluster. */
export class Bursts {
  /** The chance that a burst's first error is followed by another, beyond what the rate alone gives. */
  private readonly afterFirst: number;
  /** The same for its later errors: a burst that has begun tends to go on. */
  private readonly afterLater: number;
  private readonly followUpOdds: number[][];

  constructor(parameters: Parameters) {
    const chanceOf = (features: string[]): number => {
      const odds = parameters.has(BURST) ? parameters.factor(BURST, features) : 0;
      return Math.min(0.8, odds / (1 + odds));
    };
    this.afterFirst = chanceOf([""]);
    this.afterLater = chanceOf(["", LONGER]);
    this.followUpOdds = ERROR_TYPES.map((type) =>
      FOLLOW_UPS.map((followUp) => parameters.factor(BURST, followUpFeatures(followUp, type))),
    );
  }

  /** The size of each burst in a text with room for `slots` errors. Their expected total is `slots × rate`. */
  sizesAtRate(slots: number, rate: number, random: Random): number[] {
    const expected = slots * rate;
    for (;;) {
      const sizes = this.runsOfChain(slots, rate, random);
      if (expected < MANY_ERRORS || Math.abs(totalOf(sizes) - expected) <= TOLERANCE * expected) return sizes;
    }
  }

  /** Adds bursts until there are at least `total` errors. */
  fillTo(sizes: number[], total: number, random: Random): void {
    for (let missing = total - totalOf(sizes); missing > 0; ) {
      let size = 1;
      while (size < missing && random() < (size === 1 ? this.afterFirst : this.afterLater)) size++;
      sizes.push(size);
      missing -= size;
    }
  }

  /**
   * Bursts are the runs of a Markov chain with the states clean, first error and later error. It starts in its steady
   * state, so the rate holds at any length, and the total is never above `slots`.
   */
  private runsOfChain(slots: number, rate: number, random: Random): number[] {
    const firstGoesOn = rate + (1 - rate) * this.afterFirst;
    const laterEnds = (1 - rate) * (1 - this.afterLater);
    const staysClean = 1 - (rate * (1 - this.afterLater)) / (laterEnds + firstGoesOn);
    const sizes: number[] = [];
    let survival = 1 - rate;
    for (let slot = 0; slot < slots; slot++) {
      // One draw finds the next burst: the chance of staying clean shrinks until it falls below the draw.
      for (const draw = random(); draw < survival && slot < slots; slot++) survival *= staysClean;
      if (slot === slots) break;
      const startsMidway = slot === 0 && random() * (laterEnds + firstGoesOn) < firstGoesOn;
      let size = 1;
      while (++slot < slots && random() < (size === 1 && !startsMidway ? firstGoesOn : 1 - laterEnds)) size++;
      sizes.push(size);
      survival = staysClean;
    }
    return sizes;
  }

  drawFollowUp(previousType: number, random: Random): FollowUp {
    return FOLLOW_UPS[drawIndex(this.followUpOdds[previousType], random)];
  }
}

/** Takes errors off the last bursts. */
export function removeErrors(sizes: number[], errors: number): void {
  for (let left = errors; left > 0 && sizes.length > 0; left--) if (--sizes[sizes.length - 1] === 0) sizes.pop();
}

export function totalOf(numbers: readonly number[]): number {
  let total = 0;
  for (let index = 0; index < numbers.length; index++) total += numbers[index];
  return total;
}

/** An index in proportion to its odds; -1 when they are all 0. */
export function drawIndex(odds: readonly number[], random: Random): number {
  let rest = totalOf(odds) * random();
  let last = -1;
  for (let index = 0; index < odds.length && rest >= 0; index++) {
    if (odds[index] > 0) last = index;
    rest -= odds[index];
  }
  return last;
}
