import { ERROR_TYPES } from "../vocabulary.js";
import { classOf, SIDES, sideFeatures, symbolFeatures } from "./context.js";
import type { Desk, Mechanism, Move } from "./mechanism.js";
import type { Noticing, Survival } from "./noticing.js";

/** The feature of every slip in a language without a lexicon. It stands in for what noticing does on average. */
export const NO_LEXICON = "no-lexicon";

/** One mechanism, compiled for one symbol. */
export interface Source {
  mechanism: Mechanism;
  /** An index into ERROR_TYPES. */
  type: number;
  /** The weight of all its moves, before the factors of the two sides. */
  weight: number;
  /** For each of SIDES. */
  before: number[];
  after: number[];
  /** Undefined where slips are not noticed. */
  survival: Survival | undefined;
  /** The heaviest come first, so that a draw ends early. */
  moves: Move[];
  /** The running share of the moves, ending at 1. */
  shares: number[];
}

type SharedFactors = Pick<Source, "before" | "after" | "survival">;

/** Applies a model's parameters to mechanisms. A move weighs its odds times a factor for each of its features. */
export class SourceCompiler {
  private readonly shared = new Map<string, SharedFactors>();

  constructor(
    private readonly desk: Desk,
    private readonly noticing: Noticing,
  ) {}

  /** Undefined when the mechanism cannot strike the symbol. */
  compile(mechanism: Mechanism, symbol: number): Source | undefined {
    const { board, parameters, words } = this.desk;
    const weighed = mechanism
      .moves(symbol, this.desk)
      .map((move) => ({ move, weight: move.odds * parameters.factor(mechanism.name, move.features) }))
      .filter(({ weight }) => weight > 0)
      .sort((a, b) => b.weight - a.weight);
    if (weighed.length === 0) return undefined;
    const { total, shares } = runningShares(weighed.map(({ weight }) => weight));
    const own = parameters.factor(mechanism.name, [
      "",
      ...symbolFeatures(board, symbol),
      ...(words ? [] : [NO_LEXICON]),
    ]);
    const { before, after, survival } = this.factorsOf(mechanism, classOf(board, symbol));
    return {
      mechanism,
      type: ERROR_TYPES.indexOf(mechanism.type),
      weight: total * own * parameters.factor(mechanism.type, [""]),
      before,
      after,
      survival,
      moves: weighed.map(({ move }) => withOneShape(move)),
      shares,
    };
  }

  private factorsOf(mechanism: Mechanism, ownClass: string): SharedFactors {
    const key = `${mechanism.name} ${ownClass}`;
    const factorsOn = (where: "before" | "after"): number[] =>
      SIDES.map((side) => {
        const canHappen = mechanism[where]?.includes(side) ?? true;
        return canHappen ? this.desk.parameters.factor(mechanism.name, sideFeatures(where, side, ownClass)) : 0;
      });
    const factors = this.shared.get(key) ?? {
      before: factorsOn("before"),
      after: factorsOn("after"),
      // A word slip is a word already, and its own parameters say how often it lasts.
      survival: mechanism.type === "word" ? undefined : this.noticing.survivalFor(mechanism.name),
    };
    this.shared.set(key, factors);
    return factors;
  }
}

export function runningShares(weights: readonly number[]): { total: number; shares: number[] } {
  let total = 0;
  const running = weights.map((weight) => {
    total += weight;
    return total;
  });
  // Starting from a fraction keeps every such array one of doubles, which is quicker to read.
  const shares = [0.5];
  for (let index = 0; index < running.length; index++) shares[index] = running[index] / total;
  return { total, shares };
}

/** The index at which a draw from 0 up to 1 falls among running shares. */
export function indexAmong(shares: readonly number[], draw: number): number {
  let index = 0;
  while (shares[index] <= draw) index++;
  return index;
}

/** Moves with the same fields in the same order are quicker to read. */
function withOneShape({ features, odds, strike, outcomes, featuresOf, hit, pressed }: Move): Move {
  return { features, odds, strike, outcomes, featuresOf, hit, pressed };
}
