import { type Attempt, type Change, type Move, Shape } from "../mechanism.js";
import type { Random } from "../random.js";
import { Rewrite } from "../rewrite.js";
import { type Slip, type SlipTable, typeAt } from "../slip-table.js";
import type { Source } from "../source.js";
import { type Passage, State } from "../text/passage.js";
import { drawIndex, totalOf } from "./bursts.js";
import type { Draft } from "./draft.js";
import type { Menus } from "./menus.js";
import { placeOf, SiteWeights } from "./site-weights.js";

/** After this many refusals in a row, listing every slip is quicker than guessing. */
const MOST_REFUSALS = 400;
/** Strokes cannot be listed, so a swipe is guessed at for longer. */
const MOST_REFUSALS_IN_HASTE = 1600;
const TRIES_NEARBY = 24;

// Local copies, which the compiler folds into the code that uses them.
const [FREE, TAKEN, NO_SHAPE, findPlace] = [State.free, State.taken, Shape.other, placeOf];

/**
 * Draws slips from a passage in proportion to weight × survival, by proposing by weight and rejecting.
 * Its arrays are reused from text to text.
 */
export class SlipSampler implements Attempt {
  haste = 0;
  /** The most errors that the next slip may leave. */
  room = 1;
  /** How many more sites than errors it may take. */
  spareSites = 0;
  private readonly passage: Passage;
  private readonly table: SlipTable;
  private readonly weights: SiteWeights;
  private readonly rewrite = new Rewrite();
  private staleDraws = 0;

  constructor(
    private readonly menus: Menus,
    private readonly draft: Draft,
    readonly random: Random,
  ) {
    this.passage = draft.passage;
    this.table = menus.table;
    this.weights = new SiteWeights(menus, draft.passage);
  }

  /** For a new text, to draw from all of it. */
  start(spareSites: number): void {
    this.haste = 0;
    this.spareSites = spareSites;
    this.moveTo(0, this.passage.length);
  }

  /** From now on, slips start at the sites from `start` up to `end`. */
  moveTo(start: number, end: number): void {
    this.staleDraws = 0;
    this.weights.moveTo(start, end);
  }

  totalWeight(type: number): number {
    return this.weights.runningOf(type)[this.weights.length];
  }

  /** Undefined when no site that it draws from can take a slip of the type, or no stroke was misread. */
  drawAnywhere(type: number): Slip | undefined {
    const { weights } = this;
    const { start, length } = weights;
    const { states } = this.passage;
    let listed = weights.listedOf(type);
    let running = weights.runningOf(type);
    for (let refusals = 0; running[length] > 0; ) {
      const place = findPlace(running, 0, length, this.random() * running[length]);
      if (listed ? listed[place] > 0 : states[start + place] !== TAKEN) {
        if (listed) listed[place] = 0;
        const slip = listed ? this.drawListed(start + place, type) : this.tryAt(start + place, type);
        if (slip) return slip;
        if (listed || ++refusals <= (this.haste > 0 ? MOST_REFUSALS_IN_HASTE : MOST_REFUSALS)) continue;
        listed = this.listWeights(type);
        weights.setListed(type, listed);
      } else if (++this.staleDraws > 8 + (length >> 3)) {
        // Weighing again takes time in the number of sites, so it waits until as much has been wasted.
        this.staleDraws = 0;
        weights.refresh(type);
      }
      running = weights.runningOf(type);
    }
    return undefined;
  }

  /** A few tries among the sites from `from` up to `to`. */
  drawBetween(type: number, from: number, to: number): Slip | undefined {
    const { start, length } = this.weights;
    const first = Math.max(0, from - start);
    const end = Math.min(length, to - start);
    if (!this.draft.hasOpenSite(start + first, start + end)) return undefined;
    const running = this.weights.runningOf(type);
    const weight = running[end] - running[first];
    for (let tries = 0; tries < TRIES_NEARBY && weight > 0; tries++) {
      const slip = this.tryAt(start + findPlace(running, first, end, running[first] + this.random() * weight), type);
      if (slip) return slip;
    }
    return undefined;
  }

  /** The slips of one error that a site can take now, each with its weight × survival. */
  listAt(site: number, type: number): { slips: Slip[]; weights: number[] } {
    const { passage, table } = this;
    const slips: Slip[] = [];
    const weights: number[] = [];
    table.list(passage, site, type, (slip, weight) => {
      if (slip.changes.length > 1 || !this.fits(slip.changes)) return;
      slips.push(slip);
      weights.push(weight * table.survivalOf(passage, slip));
    });
    return { slips, weights };
  }

  /** Proposes a slip by weight. Undefined if it cannot happen at the site, or is noticed. */
  private tryAt(site: number, wantedType: number): Slip | undefined {
    const { menus, passage, table, random } = this;
    const type = passage.states[site] === FREE ? wantedType : typeAt(passage, site, wantedType);
    if (type < 0) return undefined;
    const sourceIndex = menus.drawSource(table.contexts.at(passage, site), type, random());
    if (sourceIndex < 0) return undefined;
    const moveNumber = menus.drawMove(passage.symbols[site], sourceIndex, random());
    const source = table.sources[sourceIndex];
    const shape = menus.shapeOf(moveNumber);
    if (shape === NO_SHAPE) return this.strike(source, menus.moves[moveNumber], site);
    // Most slips are noticed, so a plain one is judged before it is made.
    const { rewrite } = this;
    if (!rewrite.sketch(passage, site, shape, menus.symbolOf(moveNumber))) return undefined;
    if (source.survival && !table.noticing.overlooks(passage, rewrite, source.survival, random())) return undefined;
    const changes = [rewrite.toChange(source.type, shape)];
    return this.fits(changes) ? { source, move: menus.moves[moveNumber], site, changes } : undefined;
  }

  private strike(source: Source, move: Move, site: number): Slip | undefined {
    const { passage } = this;
    const changes = move.strike?.(passage, site, this);
    if (!changes || changes.length > this.room) return undefined;
    const { noticing } = this.table;
    const { survival } = source;
    if (survival && !noticing.overlooks(passage, this.rewrite.describe(passage, changes), survival, this.random()))
      return undefined;
    return this.fits(changes) ? { source, move, site, changes } : undefined;
  }

  private drawListed(site: number, type: number): Slip | undefined {
    const { slips, weights } = this.listAt(site, type);
    return slips[drawIndex(weights, this.random)];
  }

  private fits(changes: readonly Change[]): boolean {
    return extraSitesOf(changes) <= this.spareSites && this.draft.accepts(changes);
  }

  private listWeights(type: number): Float64Array {
    const { start, length } = this.weights;
    return Float64Array.from({ length }, (_, place) => totalOf(this.listAt(start + place, type).weights));
  }
}

/** How many more sites a slip takes than it leaves errors. */
export function extraSitesOf(changes: readonly Change[]): number {
  let extra = 0;
  for (let index = 0; index < changes.length; index++) extra += changes[index].end - changes[index].start - 1;
  return extra;
}
