import { ERROR_TYPES } from "../vocabulary.js";
import { classOf, SIDES, sideFeatures, sideTable, symbolFeatures } from "./context.js";
import type { Attempt, Change, Desk, Mechanism, Move } from "./mechanism.js";
import { Noticing } from "./noticing.js";
import { parameterName } from "./parameters.js";
import { type Passage, State } from "./text/passage.js";

/** In place of an index into ERROR_TYPES. */
export const ANY_TYPE = ERROR_TYPES.length;
const WORD_TYPE = ERROR_TYPES.indexOf("word");
const CONTEXTS = SIDES.length * SIDES.length;

/** One mechanism, compiled for one symbol. */
export interface Source {
  mechanism: Mechanism;
  type: number;
  weight: number;
  before: Float64Array;
  after: Float64Array;
  /** Undefined where slips are not noticed. */
  noticingFactors: Float64Array | undefined;
  moves: Move[];
  /** The running share of the moves, ending at 1. */
  shares: number[];
}

/** One thing that went wrong. It leaves one change, or a few in order. */
export interface Slip {
  source: Source;
  move: Move;
  site: number;
  changes: readonly Change[];
}

/**
 * The weight of every slip, compiled from a model as symbols are met. A slip's weight is the product of its move's
 * odds and a factor for each of its features: the symbol's, both sides' and the move's own.
 */
export class SlipTable {
  private readonly noticing: Noticing;
  private readonly sides: Uint8Array;
  private readonly sources: (Source[] | undefined)[];
  /** For each type, the total weight of each symbol in each context; -1 until it is needed. */
  private readonly totals: (Float64Array | undefined)[] = new Array(ANY_TYPE + 1).fill(undefined);
  private readonly sharedFactors = new Map<string, Pick<Source, "before" | "after" | "noticingFactors">>();

  constructor(
    readonly desk: Desk,
    private readonly mechanisms: readonly Mechanism[],
  ) {
    this.noticing = new Noticing(desk);
    this.sides = sideTable(desk.board);
    this.sources = new Array(desk.board.alphabet.size).fill(undefined);
  }

  /** Writes the running weight of slips before each site, and at the end. Returns how many sites can start one. */
  accumulate(passage: Passage, type: number, running: Float64Array): number {
    const { states, length } = passage;
    const totals = this.totalsOf(type);
    let sum = 0;
    let open = 0;
    for (let site = 0; site < length; site++) {
      running[site] = sum;
      if (states[site] === State.free) {
        const context = this.contextAt(passage, site);
        const total = totals[context];
        sum += total < 0 ? this.totalIn(context, type) : total;
        open++;
      } else if (typeAt(passage, site, type) !== undefined) {
        sum += this.totalIn(this.contextAt(passage, site), WORD_TYPE);
      }
    }
    running[length] = sum;
    return open;
  }

  /** Draws a slip at a site by weight. Undefined if it cannot happen there, leaves more than `room` errors or is noticed. */
  draw(passage: Passage, site: number, wantedType: number, room: number, attempt: Attempt): Slip | undefined {
    const type = typeAt(passage, site, wantedType);
    if (type === undefined) return undefined;
    const source = this.drawSource(this.contextAt(passage, site), type, attempt.random());
    if (!source || (source.mechanism.compound && room < 2)) return undefined;
    const { moves, shares } = source;
    let index = 0;
    if (moves.length > 1)
      for (const share = attempt.random(); index < moves.length - 1 && shares[index] <= share; ) index++;
    const move = moves[index];
    const changes = move.strike(passage, site, attempt);
    if (!changes || changes.length > room) return undefined;
    const slip = { source, move, site, changes };
    return attempt.random() < this.survivalOf(passage, slip) ? slip : undefined;
  }

  /** Every slip that `draw` can propose at a site, with its weight before noticing. */
  list(passage: Passage, site: number, wantedType: number, visit: (slip: Slip, weight: number) => void): void {
    const type = typeAt(passage, site, wantedType);
    if (type === undefined) return;
    const context = this.contextAt(passage, site);
    for (const source of this.sourcesIn(context)) {
      const weight = weightIn(context, source, type);
      if (weight === 0) continue;
      source.moves.forEach((move, index) => {
        const share = source.shares[index] - (index > 0 ? source.shares[index - 1] : 0);
        if (move.outcomes) {
          for (const { chance, changes } of move.outcomes(passage, site))
            visit({ source, move, site, changes }, weight * share * chance);
          return;
        }
        const changes = move.strike(passage, site, NO_DRAWS);
        if (changes) visit({ source, move, site, changes }, weight * share);
      });
    }
  }

  survivalOf(passage: Passage, { source, changes }: Slip): number {
    return source.noticingFactors ? this.noticing.survivalOf(passage, changes, source.noticingFactors) : 1;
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
    const noticed = source.noticingFactors ? this.noticing.parametersOf(passage, changes, name) : [];
    return [type, ...features.map((feature) => parameterName(name, feature)), ...noticed];
  }

  private contextAt(passage: Passage, site: number): number {
    const symbol = passage.symbols[site];
    const row = symbol * this.sources.length;
    return (
      symbol * CONTEXTS + this.sides[row + passage.at(site - 1)] * SIDES.length + this.sides[row + passage.at(site + 1)]
    );
  }

  private totalsOf(type: number): Float64Array {
    this.totals[type] ??= new Float64Array(this.sources.length * CONTEXTS).fill(-1);
    return this.totals[type];
  }

  private totalIn(context: number, type: number): number {
    const totals = this.totalsOf(type);
    if (totals[context] < 0) {
      totals[context] = this.sourcesIn(context).reduce((sum, source) => sum + weightIn(context, source, type), 0);
    }
    return totals[context];
  }

  private drawSource(context: number, type: number, share: number): Source | undefined {
    let rest = share * this.totalIn(context, type);
    for (const source of this.sourcesIn(context)) {
      rest -= weightIn(context, source, type);
      if (rest < 0) return source;
    }
    return undefined;
  }

  private sourcesIn(context: number): Source[] {
    const symbol = Math.floor(context / CONTEXTS);
    this.sources[symbol] ??= this.mechanisms.flatMap((mechanism) => this.compile(mechanism, symbol) ?? []);
    return this.sources[symbol];
  }

  private compile(mechanism: Mechanism, symbol: number): Source | undefined {
    const { board, parameters } = this.desk;
    const moves = mechanism.moves(symbol, this.desk).filter((move) => move.odds > 0);
    if (moves.length === 0) return undefined;
    let total = 0;
    const running = moves.map((move) => {
      total += move.odds * parameters.factor(mechanism.name, move.features);
      return total;
    });
    const own = parameters.factor(mechanism.name, ["", ...symbolFeatures(board, symbol)]);
    return {
      mechanism,
      type: ERROR_TYPES.indexOf(mechanism.type),
      weight: total * own * parameters.factor(mechanism.type, [""]),
      ...this.factorsOf(mechanism, classOf(board, symbol)),
      moves,
      shares: running.map((sum) => sum / total),
    };
  }

  private factorsOf(mechanism: Mechanism, ownClass: string): Pick<Source, "before" | "after" | "noticingFactors"> {
    const key = `${mechanism.name} ${ownClass}`;
    const factorsOn = (where: "before" | "after"): Float64Array =>
      Float64Array.from(SIDES, (side) =>
        mechanism[where]?.includes(side) === false
          ? 0
          : this.desk.parameters.factor(mechanism.name, sideFeatures(where, side, ownClass)),
      );
    const factors = this.sharedFactors.get(key) ?? {
      before: factorsOn("before"),
      after: factorsOn("after"),
      // A word slip is a word already, and its own parameters say how often it lasts.
      noticingFactors: mechanism.type === "word" ? undefined : this.noticing.factorsFor(mechanism.name),
    };
    this.sharedFactors.set(key, factors);
    return factors;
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
  return state <= State.initial && (wanted === ANY_TYPE || wanted === WORD_TYPE) ? WORD_TYPE : undefined;
}

function weightIn(context: number, source: Source, type: number): number {
  if (type !== ANY_TYPE && type !== source.type) return 0;
  return source.weight * source.before[sideBefore(context)] * source.after[sideAfter(context)];
}

function sideBefore(context: number): number {
  return Math.floor((context % CONTEXTS) / SIDES.length);
}

function sideAfter(context: number): number {
  return context % SIDES.length;
}
