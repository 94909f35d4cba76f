import { ERROR_TYPES, type ErrorType } from "../vocabulary.js";
import { classOf, SIDES, sideFeatures, symbolFeatures } from "./context.js";
import type { Desk, Mechanism, Move } from "./mechanism.js";
import type { Noticing, Survival } from "./noticing.js";

/** The feature of every slip in a language without a lexicon. It stands in for what noticing does on average. */
export const NO_LEXICON = "no-lexicon";

/** A mechanism under one model. Unlike mechanisms, all have the same fields, which makes them quicker to read. */
export interface Source {
  mechanism: Mechanism;
  /** Its place among the typist's sources. */
  index: number;
  cause: string;
  type: ErrorType;
  /** An index into ERROR_TYPES. */
  typeIndex: number;
  isCompound: boolean;
  /** Undefined where slips are not noticed. */
  survival: Survival | undefined;
}

/** What a source can do to one symbol. */
export interface Offer {
  source: Source;
  /** The weight of all its moves, before the factors of the two sides. */
  weight: number;
  /** For each of SIDES. */
  before: Float64Array;
  after: Float64Array;
  moves: Move[];
  /** Each move's share of the weight. */
  shares: number[];
}

export function sourcesOf(mechanisms: readonly Mechanism[], noticing: Noticing): Source[] {
  return mechanisms.map((mechanism, index) => ({
    mechanism,
    index,
    cause: mechanism.cause,
    type: mechanism.type,
    typeIndex: ERROR_TYPES.indexOf(mechanism.type),
    isCompound: mechanism.compound ?? false,
    // A word slip is a word already, and its own parameters say how often it lasts.
    survival: mechanism.type === "word" ? undefined : noticing.survivalFor(mechanism.name),
  }));
}

/** Applies a model's parameters to sources. A move weighs its odds times a factor for each of its features. */
export class OfferCompiler {
  private readonly sideFactors = new Map<string, Float64Array>();

  constructor(private readonly desk: Desk) {}

  /** Undefined when the source cannot strike the symbol. */
  compile(source: Source, symbol: number): Offer | undefined {
    const { board, parameters, words } = this.desk;
    const { mechanism } = source;
    const moves: Move[] = [];
    const weights: number[] = [];
    let total = 0;
    for (const move of mechanism.moves(symbol, this.desk)) {
      const weight = move.odds * parameters.factor(mechanism.name, move.features);
      if (!(weight > 0)) continue;
      moves.push(move);
      weights.push(weight);
      total += weight;
    }
    if (moves.length === 0) return undefined;
    const features = ["", ...symbolFeatures(board, symbol), ...(words ? [] : [NO_LEXICON])];
    return {
      source,
      weight: total * parameters.factor(mechanism.name, features) * parameters.factor(mechanism.type, [""]),
      before: this.factorsOf(mechanism, "before", classOf(board, symbol)),
      after: this.factorsOf(mechanism, "after", classOf(board, symbol)),
      moves,
      shares: weights.map((weight) => weight / total),
    };
  }

  private factorsOf(mechanism: Mechanism, where: "before" | "after", ownClass: string): Float64Array {
    const key = `${mechanism.name} ${where} ${ownClass}`;
    const factors =
      this.sideFactors.get(key) ??
      Float64Array.from(SIDES, (side) => {
        const canHappen = mechanism[where]?.includes(side) ?? true;
        return canHappen ? this.desk.parameters.factor(mechanism.name, sideFeatures(where, side, ownClass)) : 0;
      });
    this.sideFactors.set(key, factors);
    return factors;
  }
}
