import type { Attempt } from "../mechanism.js";
import type { Random } from "../random.js";
import { ANY_SINGLE, type Slip, type SlipTable } from "../slip-table.js";
import { State } from "../text/passage.js";
import { drawIndex, totalOf } from "./bursts.js";
import type { Draft } from "./draft.js";

/** After this many refusals in a row, listing every slip is quicker than guessing. */
const MOST_REFUSALS = 400;
const TRIES_NEARBY = 24;

/**
 * Draws slips from a passage in proportion to weight × survival, by proposing by weight and rejecting.
 * Its arrays are reused from text to text.
 */
export class SlipSampler implements Attempt {
  random: Random = () => 0;
  haste = 0;
  /** The most errors that the next slip may leave. */
  room = 1;
  /** How many more sites than errors it may take. */
  spareSites = Infinity;
  /** How many sites were free when the passage was first weighed for any type. */
  freeSites = 0;
  /** For each type, the running weight of the sites; valid while its bit in `weighed` is set. */
  private readonly running: (Float64Array | undefined)[] = new Array(ANY_SINGLE + 1).fill(undefined);
  private weighed = 0;
  /** Each site's exact weight, for the types on which guessing has failed. */
  private exactWeights: Map<number, Float64Array> | undefined;
  private staleDraws = 0;

  constructor(
    private readonly table: SlipTable,
    private readonly draft: Draft,
  ) {}

  start(random: Random): void {
    this.random = random;
    this.haste = this.weighed = this.staleDraws = 0;
    this.spareSites = Infinity;
    this.exactWeights = undefined;
  }

  totalWeight(type: number): number {
    return this.weightsOf(type)[this.draft.passage.length];
  }

  /** Undefined only when no slip of the type is possible. */
  drawAnywhere(type: number): Slip | undefined {
    const { passage } = this.draft;
    for (let refusals = 0; ; ) {
      const site = this.drawSite(type, 0, passage.length);
      if (site < 0) return undefined;
      const exact = this.exactWeights?.get(type);
      if (exact ? exact[site] > 0 : passage.states[site] !== State.taken) {
        const slip = exact ? this.drawListed(site, type) : this.tryAt(site, type);
        if (exact) exact[site] = 0;
        if (slip) return slip;
        if (!exact && ++refusals > MOST_REFUSALS) this.weighExactly(type);
      } else if (++this.staleDraws > 8 + passage.length / 8) {
        // Weighing again takes time in the text's length, so it waits until as much has been wasted.
        this.staleDraws = 0;
        this.weighed &= ~(1 << type);
      }
    }
  }

  /** A few tries among the sites from `start` up to `end`. */
  drawBetween(type: number, start: number, end: number): Slip | undefined {
    for (let tries = 0; tries < TRIES_NEARBY; tries++) {
      const site = this.drawSite(type, Math.max(0, start), Math.min(this.draft.passage.length, end));
      if (site < 0) break;
      const slip = this.tryAt(site, type);
      if (slip) return slip;
    }
    return undefined;
  }

  /** The slips of one error that a site can take now, each with its weight × survival. */
  listAt(site: number, type: number): { slips: Slip[]; weights: number[] } {
    const { passage } = this.draft;
    const slips: Slip[] = [];
    const weights: number[] = [];
    this.table.list(passage, site, type, (slip, weight) => {
      if (slip.changes.length > 1 || !this.fits(slip)) return;
      slips.push(slip);
      weights.push(weight * this.table.survivalOf(passage, slip));
    });
    return { slips, weights };
  }

  private tryAt(site: number, type: number): Slip | undefined {
    const slip = this.table.draw(this.draft.passage, site, type, this.room, this);
    return slip && this.fits(slip) ? slip : undefined;
  }

  private drawListed(site: number, type: number): Slip | undefined {
    const { slips, weights } = this.listAt(site, type);
    return slips[drawIndex(weights, this.random)];
  }

  private fits(slip: Slip): boolean {
    return extraSitesOf(slip) <= this.spareSites && this.draft.accepts(slip.changes);
  }

  /** -1 when those sites have no weight. */
  private drawSite(type: number, start: number, end: number): number {
    if (start >= end) return -1;
    const running = this.weightsOf(type);
    const weight = running[end] - running[start];
    if (!(weight > 0)) return -1;
    const target = running[start] + this.random() * weight;
    let low = start;
    // A binary search with no branch on the comparison, which could never be predicted.
    for (let sites = end - start; sites > 1; ) {
      const half = sites >> 1;
      low += half * Number(running[low + half] <= target);
      sites -= half;
    }
    return low;
  }

  private weightsOf(type: number): Float64Array {
    const { passage } = this.draft;
    this.running[type] ??= new Float64Array(passage.capacity + 1);
    const running = this.running[type];
    if (this.weighed & (1 << type)) return running;
    this.weighed |= 1 << type;
    const exact = this.exactWeights?.get(type);
    if (exact) for (let site = 0; site < passage.length; site++) running[site + 1] = running[site] + exact[site];
    else this.freeSites = this.table.accumulate(passage, type, running);
    return running;
  }

  private weighExactly(type: number): void {
    const weights = Float64Array.from({ length: this.draft.passage.length }, (_, site) =>
      totalOf(this.listAt(site, type).weights),
    );
    this.exactWeights ??= new Map();
    this.exactWeights.set(type, weights);
    this.weighed &= ~(1 << type);
  }
}

/** How many more sites a slip takes than it leaves errors. */
export function extraSitesOf({ changes }: Slip): number {
  let extra = 0;
  for (const { start, end } of changes) extra += end - start - 1;
  return extra;
}
