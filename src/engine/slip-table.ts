import { ERROR_TYPES } from "../vocabulary.js";
import { classOf, SIDES, sideFeatures, sideTable, symbolFeatures } from "./context.js";
import type { Attempt, Change, Desk, Mechanism, Move } from "./mechanism.js";
import { Noticing } from "./noticing.js";
import { parameterName } from "./parameters.js";
import { indexAmong, runningShares, type Source, SourceCompiler } from "./source.js";
import { EDGE } from "./text/alphabet.js";
import { type Passage, State } from "./text/passage.js";

/** In place of an index into ERROR_TYPES. */
export const ANY_TYPE = ERROR_TYPES.length;
/** Any type, but no compound slip. */
export const ANY_SINGLE = ANY_TYPE + 1;
export const WORD_TYPE = ERROR_TYPES.indexOf("word");

// Local copies, which the compiler folds into the loop over sites.
const FREE = State.free;
const NOTHING = EDGE;

/** One thing that went wrong. It leaves one change, or a few in order. */
export interface Slip {
  source: Source;
  move: Move;
  site: number;
  changes: readonly Change[];
}

/** The sources that can strike in one context, heaviest first, with their running shares. */
interface Menu {
  sources: Source[];
  shares: number[];
}

/** The menus of one type. They are numbered as contexts are met, from 1. */
interface Menus {
  numbers: Int32Array;
  totals: number[];
  menus: Menu[];
}

/** The weight of every slip in every context: a symbol and what stands on its two sides. It fills in as it is used. */
export class SlipTable {
  private readonly noticing: Noticing;
  private readonly compiler: SourceCompiler;
  private readonly sides: Uint8Array;
  private readonly sources: (Source[] | undefined)[];
  private readonly byType: (Menus | undefined)[] = new Array(ANY_SINGLE + 1).fill(undefined);

  constructor(
    private readonly desk: Desk,
    private readonly mechanisms: readonly Mechanism[],
  ) {
    this.noticing = new Noticing(desk);
    this.compiler = new SourceCompiler(desk, this.noticing);
    this.sides = sideTable(desk.board);
    this.sources = new Array(desk.board.alphabet.size).fill(undefined);
  }

  /** Writes the running weight of slips before each site, and at the end. Returns how many sites are free. */
  accumulate(passage: Passage, type: number, running: Float64Array): number {
    const { states, symbols, length } = passage;
    const { sides } = this;
    const size = this.sources.length;
    const { numbers, totals } = this.menusOf(type);
    let sum = 0;
    let free = 0;
    let before = EDGE;
    let symbol = passage.at(0);
    for (let site = 0; site < length; site++) {
      const after = site + 1 < length ? symbols[site + 1] : NOTHING;
      const context = contextOf(symbol, sides[symbol * size + before], sides[symbol * size + after]);
      running[site] = sum;
      if (states[site] === FREE) {
        sum += totals[numbers[context] || this.addMenu(context, type)];
        free++;
      } else if (typeAt(passage, site, type) !== undefined) {
        const words = this.menusOf(WORD_TYPE);
        sum += words.totals[words.numbers[context] || this.addMenu(context, WORD_TYPE)];
      }
      before = symbol;
      symbol = after;
    }
    running[length] = sum;
    return free;
  }

  /** Draws a slip at a site by weight. Undefined if it cannot happen there, leaves more than `room` errors or is noticed. */
  draw(passage: Passage, site: number, wantedType: number, room: number, attempt: Attempt): Slip | undefined {
    const type = typeAt(passage, site, wantedType);
    if (type === undefined) return undefined;
    const context = this.contextAt(passage, site);
    const { numbers, menus } = this.menusOf(type);
    const { sources, shares } = menus[numbers[context] || this.addMenu(context, type)];
    if (sources.length === 0) return undefined;
    const { random } = attempt;
    const source = sources[indexAmong(shares, random())];
    const move = source.moves[indexAmong(source.shares, random())];
    const changes = move.strike(passage, site, attempt);
    if (!changes || changes.length > room) return undefined;
    const alertness = random();
    if (source.survival && this.noticing.chanceOf(passage, changes, source.survival, alertness) <= alertness)
      return undefined;
    return { source, move, site, changes };
  }

  /** Every slip that `draw` can propose at a site, with its weight before noticing. */
  list(passage: Passage, site: number, wantedType: number, visit: (slip: Slip, weight: number) => void): void {
    const type = typeAt(passage, site, wantedType);
    if (type === undefined) return;
    for (const { source, weight } of this.sourcesIn(this.contextAt(passage, site), type)) {
      const { moves, shares } = source;
      for (let index = 0; index < moves.length; index++) {
        const move = moves[index];
        const moveWeight = weight * (shares[index] - (index > 0 ? shares[index - 1] : 0));
        if (move.outcomes) {
          for (const { chance, changes } of move.outcomes(passage, site))
            visit({ source, move, site, changes }, moveWeight * chance);
        } else {
          const changes = move.strike(passage, site, NO_DRAWS);
          if (changes) visit({ source, move, site, changes }, moveWeight);
        }
      }
    }
  }

  survivalOf(passage: Passage, { source, changes }: Slip): number {
    return source.survival ? this.noticing.chanceOf(passage, changes, source.survival) : 1;
  }

  /** The names of all the parameters that bear on a slip. */
  parametersOf(passage: Passage, { source, move, site, changes }: Slip): string[] {
    const { name, type } = source.mechanism;
    const symbol = passage.symbols[site];
    const context = this.contextAt(passage, site);
    const ownClass = classOf(this.desk.board, symbol);
    const features = [
      "",
      ...symbolFeatures(this.desk.board, symbol),
      ...sideFeatures("before", SIDES[sideBefore(context)], ownClass),
      ...sideFeatures("after", SIDES[sideAfter(context)], ownClass),
      ...move.features,
      ...(move.featuresOf?.(passage, changes) ?? []),
    ];
    const noticed = source.survival ? this.noticing.parametersOf(passage, changes, source.survival, name) : [];
    return [type, ...features.map((feature) => parameterName(name, feature)), ...noticed];
  }

  private contextAt(passage: Passage, site: number): number {
    const symbol = passage.symbols[site];
    const row = symbol * this.sources.length;
    return contextOf(symbol, this.sides[row + passage.at(site - 1)], this.sides[row + passage.at(site + 1)]);
  }

  private menusOf(type: number): Menus {
    return this.byType[type] ?? this.addMenus(type);
  }

  private addMenus(type: number): Menus {
    const numbers = new Int32Array(contextOf(this.sources.length, 0, 0));
    this.byType[type] = { numbers, totals: [Number.NaN], menus: [{ sources: [], shares: [Number.NaN] }] };
    return this.byType[type];
  }

  /** Returns the new menu's number. */
  private addMenu(context: number, type: number): number {
    const { numbers, totals, menus } = this.menusOf(type);
    const weighed = this.sourcesIn(context, type).sort((a, b) => b.weight - a.weight);
    const { total, shares } = runningShares(weighed.map(({ weight }) => weight));
    numbers[context] = totals.push(total) - 1;
    menus.push({ sources: weighed.map(({ source }) => source), shares });
    return numbers[context];
  }

  private sourcesIn(context: number, type: number): { source: Source; weight: number }[] {
    const symbol = context >> 8;
    this.sources[symbol] ??= this.mechanisms.flatMap((mechanism) => this.compiler.compile(mechanism, symbol) ?? []);
    return this.sources[symbol]
      .filter((source) =>
        type === ANY_SINGLE ? !source.mechanism.compound : type === ANY_TYPE || type === source.type,
      )
      .map((source) => ({
        source,
        weight: source.weight * source.before[sideBefore(context)] * source.after[sideAfter(context)],
      }))
      .filter(({ weight }) => weight > 0);
  }
}

const NO_DRAWS: Attempt = {
  haste: 0,
  random() {
    throw new Error("A move that draws must list its outcomes");
  },
};

/** The type of slip that a site can start when `wanted` is asked for, if any. */
function typeAt(passage: Passage, site: number, wanted: number): number | undefined {
  const state = passage.states[site];
  if (state === State.free) return wanted;
  return state <= State.initial && (wanted >= ANY_TYPE || wanted === WORD_TYPE) ? WORD_TYPE : undefined;
}

/** A symbol and its two sides, in one number. */
function contextOf(symbol: number, before: number, after: number): number {
  return (symbol << 8) | (before << 4) | after;
}

function sideBefore(context: number): number {
  return (context >> 4) & 15;
}

function sideAfter(context: number): number {
  return context & 15;
}
