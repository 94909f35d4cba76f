import type { Random } from "../random.js";
import { type Passage, State } from "../text/passage.js";
import { placeOf } from "./site-weights.js";

/** A long text is typed this many sites at a time. Jumping about in all of it would cost more for each error, the longer it is. */
export const STRETCH_LENGTH = 2048;

export interface Stretch {
  start: number;
  end: number;
  /** The sizes of its bursts. */
  sizes: number[];
}

/**
 * Deals bursts out among a passage's stretches, by how many open sites each has. What does not fit in one goes on to
 * the next.
 */
export function dealBursts(passage: Passage, sizes: readonly number[], random: Random): Stretch[] {
  const count = Math.ceil(passage.length / STRETCH_LENGTH);
  const openBefore = new Float64Array(count + 1);
  const stretches = Array.from({ length: count }, (_, index): Stretch => {
    const start = index * STRETCH_LENGTH;
    const end = Math.min(passage.length, start + STRETCH_LENGTH);
    let open = 0;
    for (let site = start; site < end; site++) if (passage.states[site] <= State.initial) open++;
    openBefore[index + 1] = openBefore[index] + open;
    return { start, end, sizes: [] };
  });
  for (const size of sizes) stretches[placeOf(openBefore, 0, count, random() * openBefore[count])].sizes.push(size);
  let leftOver = 0;
  // The second lap gives the first stretches what the last could not hold.
  for (let turn = 0; turn < count || (turn < 2 * count && leftOver > 0); turn++) {
    const index = turn % count;
    leftOver = fitInto(stretches[index], openBefore[index + 1] - openBefore[index], leftOver);
  }
  return stretches.filter((stretch) => stretch.sizes.length > 0);
}

/** Adds the errors that were carried over as one more burst, and returns how many there is no room for. */
function fitInto(stretch: Stretch, room: number, carried: number): number {
  const wanted = [...stretch.sizes, carried];
  let left = room;
  let excess = 0;
  stretch.sizes = [];
  for (const size of wanted) {
    const fitting = Math.min(size, left);
    if (fitting > 0) stretch.sizes.push(fitting);
    left -= fitting;
    excess += size - fitting;
  }
  return excess;
}
