import { type Passage, State } from "../../text/passage.js";
import { ANY_SINGLE } from "../slip-table.js";
import { totalOf } from "./bursts.js";
import { placeOf } from "./site-weights.js";
import type { SlipSampler } from "./slip-sampler.js";

/** A long text is typed this many sites at a time. Jumping about in all of it would cost more for each error, the longer it is. */
export const BLOCK_LENGTH = 2048;

export interface Block {
  start: number;
  end: number;
  /** The sizes of its bursts. */
  sizes: number[];
  /** For each type, its part of that type's share in the whole text. Undefined for the model's own mix. */
  shares: number[] | undefined;
}

/**
 * Deals bursts out among a passage's blocks, by the weight of their slips before noticing. What does not fit in one goes
 * on to the next.
 */
export function dealBursts(
  passage: Passage,
  sampler: SlipSampler,
  sizes: readonly number[],
  shares: readonly number[] | undefined,
): Block[] {
  const count = Math.ceil(passage.length / BLOCK_LENGTH);
  const wholeWeights = shares?.map((share, type) => (share > 0 ? sampler.totalWeight(type) : 0));
  const running = new Float64Array(count + 1);
  const blocks = Array.from({ length: count }, (_, index): Block => {
    const start = index * BLOCK_LENGTH;
    const end = Math.min(passage.length, start + BLOCK_LENGTH);
    sampler.moveTo(start, end);
    const parts =
      shares &&
      wholeWeights?.map((whole, type) => (whole > 0 ? (shares[type] * sampler.totalWeight(type)) / whole : 0));
    running[index + 1] = running[index] + (parts ? totalOf(parts) : sampler.totalWeight(ANY_SINGLE));
    return { start, end, sizes: [], shares: parts };
  });
  for (const size of sizes) blocks[placeOf(running, 0, count, sampler.random() * running[count])].sizes.push(size);
  let carried = 0;
  // A second lap gives the first blocks what the last could not hold.
  for (let turn = 0; turn < count || (turn < 2 * count && carried > 0); turn++)
    carried = fitInto(passage, blocks[turn % count], carried);
  return blocks.filter((block) => block.sizes.length > 0);
}

/** Adds the errors that were carried over as one more burst, and returns how many there is no room for. */
function fitInto({ states }: Passage, block: Block, carried: number): number {
  const wanted = [...block.sizes, carried];
  let room = 0;
  for (let site = block.start; site < block.end; site++) if (states[site] <= State.initial) room++;
  let excess = 0;
  block.sizes = [];
  for (const size of wanted) {
    const fitting = Math.min(size, room);
    if (fitting > 0) block.sizes.push(fitting);
    room -= fitting;
    excess += size - fitting;
  }
  return excess;
}
