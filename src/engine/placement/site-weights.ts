import { contextOf } from "../context.js";
import { ANY_SINGLE, typeAt } from "../slip-table.js";
import { type Passage, State } from "../text/passage.js";
import type { Menus } from "./menus.js";

const [FREE, INITIAL, toContext] = [State.free, State.initial, contextOf];

/** For each type, the weight of all the slips before each site of a passage, and before its end. */
export class SiteWeights {
  private readonly running: (Float64Array | undefined)[] = new Array(ANY_SINGLE + 1).fill(undefined);
  /** A bit for each type whose running weights are those of this text. */
  private weighed = 0;
  /** Each site's own weight, for the types whose slips have all been listed. */
  private listed: Map<number, Float64Array> | undefined = undefined;

  constructor(
    private readonly menus: Menus,
    private readonly passage: Passage,
  ) {}

  /** For a new text. */
  clear(): void {
    this.weighed = 0;
    this.listed = undefined;
  }

  /** Sites that are taken keep their weight until this is called. */
  refresh(type: number): void {
    this.weighed &= ~(1 << type);
  }

  listedOf(type: number): Float64Array | undefined {
    return this.listed?.get(type);
  }

  setListed(type: number, weights: Float64Array): void {
    this.listed ??= new Map();
    this.listed.set(type, weights);
    this.refresh(type);
  }

  runningOf(type: number): Float64Array {
    this.running[type] ??= new Float64Array(this.passage.capacity + 1);
    const running = this.running[type];
    if (this.weighed & (1 << type)) return running;
    this.weighed |= 1 << type;
    if (this.listedOf(type) || !this.weighQuickly(type, running)) this.weigh(type, running);
    return running;
  }

  private weigh(type: number, running: Float64Array): void {
    const { menus, passage } = this;
    const listed = this.listedOf(type);
    for (let site = 0; site < passage.length; site++) {
      const typeHere = typeAt(passage, site, type);
      let weight = 0;
      if (listed) weight = listed[site];
      else if (typeHere >= 0) weight = menus.totalOf(menus.table.contexts.at(passage, site), typeHere);
      running[site + 1] = running[site] + weight;
    }
  }

  /** The same sums with no call in the loop. It fails at a new context, and at a site that only a word slip may start. */
  private weighQuickly(type: number, running: Float64Array): boolean {
    const { totals } = this.menus.ofType(type);
    const { pairs, size } = this.menus.table.contexts;
    const { symbols, states, length } = this.passage;
    let sum = 0;
    let symbol = symbols[0];
    let pairBefore = pairs[symbol];
    for (let site = 0; site < length; site++) {
      const next = symbols[site + 1];
      const pairAfter = pairs[(Math.imul(symbol, size) + next) | 0];
      const state = states[site];
      if (state === FREE) sum += totals[toContext(symbol, pairBefore, pairAfter) << 1];
      else if (state <= INITIAL) return false;
      running[site + 1] = sum;
      pairBefore = pairAfter;
      symbol = next;
    }
    return !Number.isNaN(sum);
  }
}

/** The site from `start` up to `end` whose share of the running weights holds `target`. */
export function siteAt(running: Float64Array, start: number, end: number, target: number): number {
  let low = start;
  // A binary search with no branch on the comparison, which could never be predicted.
  for (let sites = end - start; sites > 1; ) {
    const half = sites >> 1;
    low = (low + (half & -Number(running[(low + half) | 0] <= target))) | 0;
    sites = (sites - half) | 0;
  }
  return low;
}
