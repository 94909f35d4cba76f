import { ANY_SINGLE, ANY_TYPE, type Slip } from "../slip-table.js";
import type { Passage } from "../text/passage.js";
import type { Workspace } from "../typist.js";
import { BLOCK_LENGTH, dealBursts } from "./blocks.js";
import { type Bursts, drawIndex, totalOf } from "./bursts.js";
import { extraSitesOf, type SlipSampler } from "./slip-sampler.js";

const SEQUEL_TRIES = 3;
/** So few errors are drawn from the whole of any text. Their chances are then exactly those that /likely lists. */
const FEW_ERRORS = 100;
const NO_TYPES: readonly number[] = [];

/**
 * Places bursts of the given sizes in the draft, as far as there is room. `shares`, by type, replace the model's mix.
 * Returns the types that have a share but found no place.
 */
export function placeSlips(
  workspace: Workspace,
  bursts: Bursts,
  sizes: readonly number[],
  shares: readonly number[] | undefined,
  isSwiped: boolean,
): readonly number[] {
  const { passage, sampler } = workspace;
  const total = totalOf(sizes);
  sampler.start(total > 1 && !shares && !isSwiped ? spareSitesOf(passage, total) : passage.length);
  const possible = shares && possibleShares(shares, sampler);
  if (passage.length > BLOCK_LENGTH && total > FEW_ERRORS) placeInBlocks(workspace, bursts, sizes, possible);
  else placeBursts(workspace, bursts, sizes, possible, undefined);
  return shares && possible ? typesThatDiffer(shares, possible) : NO_TYPES;
}

/**
 * When nearly every site must hold an error, a slip that takes several would leave too few. A few more are kept back,
 * as a site that is hemmed in by errors may take none.
 */
function spareSitesOf(passage: Passage, errors: number): number {
  return Math.max(0, passage.countFree() - errors - (errors >> 7));
}

/** An error that finds no place in its block looks for one in the whole text. */
function placeInBlocks(
  workspace: Workspace,
  bursts: Bursts,
  sizes: readonly number[],
  possible: number[] | undefined,
): void {
  const { passage, draft, sampler } = workspace;
  const owedTypes: number[] = [];
  for (const block of dealBursts(passage, sampler, sizes, possible)) {
    sampler.moveTo(block.start, block.end);
    placeBursts(workspace, bursts, block.sizes, block.shares, owedTypes);
  }
  sampler.moveTo(0, passage.length);
  sampler.room = 1;
  for (const type of owedTypes) {
    const slip = sampler.drawAnywhere(type);
    if (slip) add(workspace, slip);
    else if (possible) possible[type] = 0;
  }
  const missing: number[] = [];
  bursts.fillTo(missing, totalOf(sizes) - draft.errors, sampler.random);
  placeBursts(workspace, bursts, missing, possible, undefined);
}

/** A type that finds no place is added to `owedTypes` or, if that is undefined, loses its share in `possible`. */
function placeBursts(
  workspace: Workspace,
  bursts: Bursts,
  sizes: readonly number[],
  possible: number[] | undefined,
  owedTypes: number[] | undefined,
): void {
  const { sampler } = workspace;
  for (let burst = 0; burst < sizes.length; burst++) {
    let previous: Slip | undefined;
    for (let room = sizes[burst]; room > 0; ) {
      const type = possible ? drawIndex(possible, sampler.random) : room > 1 ? ANY_TYPE : ANY_SINGLE;
      if (type < 0) return;
      // A compound slip's errors are of several types, so shares rule it out.
      sampler.room = possible ? 1 : room;
      const slip: Slip | undefined =
        (previous && drawSequel(sampler, bursts, previous, type)) ?? sampler.drawAnywhere(type);
      if (slip) {
        add(workspace, slip);
        room -= slip.changes.length;
      } else if (!possible) return;
      else if (owedTypes) {
        owedTypes.push(type);
        room--;
      } else possible[type] = 0;
      previous = slip;
    }
  }
}

function add({ draft, sampler }: Workspace, slip: Slip): void {
  draft.add(slip);
  sampler.spareSites -= extraSitesOf(slip.changes);
}

function possibleShares(shares: readonly number[], sampler: SlipSampler): number[] {
  return shares.map((share, type) => (share > 0 && sampler.totalWeight(type) > 0 ? share : 0));
}

function typesThatDiffer(shares: readonly number[], others: readonly number[]): number[] {
  return [...shares.keys()].filter((type) => shares[type] !== others[type]);
}

function drawSequel(sampler: SlipSampler, bursts: Bursts, { source, changes }: Slip, wanted: number): Slip | undefined {
  const { start } = changes[0];
  const { end } = changes[changes.length - 1];
  for (let tries = 0; tries < SEQUEL_TRIES; tries++) {
    const { reach, again } = bursts.drawSequel(source.typeIndex, sampler.random);
    const type = again && wanted >= ANY_TYPE ? source.typeIndex : wanted;
    // A slip upsets the next keys. Further off it only marks a careless spell, which runs both ways.
    const slip =
      reach.least > 2 && sampler.random() < 0.5
        ? sampler.drawBetween(type, start - 1 - reach.most, start - reach.least)
        : sampler.drawBetween(type, end + reach.least, end + reach.most + 1);
    if (slip) return slip;
  }
  return undefined;
}
