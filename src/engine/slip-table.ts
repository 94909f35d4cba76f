import { ERROR_TYPES } from "../vocabulary.js";
import { Contexts, classOf, SIDES, sideAfter, sideBefore, sideFeatures, symbolFeatures, symbolIn } from "./context.js";
import type { Attempt, Change, Desk, Mechanism, Move } from "./mechanism.js";
import { Noticing } from "./noticing.js";
import { parameterName } from "./parameters.js";
import { Rewrite } from "./rewrite.js";
import { type Offer, OfferCompiler, type Source, sourcesOf } from "./source.js";
import { type Passage, State } from "./text/passage.js";

/** In place of an index into ERROR_TYPES. */
export const ANY_TYPE = ERROR_TYPES.length;
/** Any type, but no compound slip. */
export const ANY_SINGLE = ANY_TYPE + 1;
export const WORD_TYPE = ERROR_TYPES.indexOf("word");

/** One thing that went wrong. It leaves one change, or a few in order. */
export interface Slip {
  source: Source;
  move: Move;
  site: number;
  changes: readonly Change[];
}

/** The weight of every slip in every context: a symbol and what stands on its two sides. It fills in as it is used. */
export class SlipTable {
  readonly noticing: Noticing;
  readonly contexts: Contexts;
  readonly sources: Source[];
  private readonly compiler: OfferCompiler;
  private readonly offers: (Offer[] | undefined)[];
  private readonly rewrite = new Rewrite();

  constructor(
    private readonly desk: Desk,
    mechanisms: readonly Mechanism[],
  ) {
    this.noticing = new Noticing(desk);
    this.contexts = new Contexts(desk.board);
    this.sources = sourcesOf(mechanisms, this.noticing);
    this.compiler = new OfferCompiler(desk);
    this.offers = new Array(desk.board.alphabet.size).fill(undefined);
  }

  /** Visits the offers that hold in a context, in the order of their mechanisms. */
  offersIn(context: number, visit: (offer: Offer, weight: number) => void): void {
    const symbol = symbolIn(context);
    this.offers[symbol] ??= this.sources.flatMap((source) => this.compiler.compile(source, symbol) ?? []);
    for (const offer of this.offers[symbol]) {
      const weight = offer.weight * offer.before[sideBefore(context)] * offer.after[sideAfter(context)];
      if (weight > 0) visit(offer, weight);
    }
  }

  /** Every slip that can be proposed at a site, with its weight before noticing. */
  list(passage: Passage, site: number, wantedType: number, visit: (slip: Slip, weight: number) => void): void {
    const type = typeAt(passage, site, wantedType);
    if (type < 0) return;
    this.offersIn(this.contexts.at(passage, site), ({ source, moves, shares }, weight) => {
      if (!isOfType(source, type)) return;
      for (let index = 0; index < moves.length; index++) {
        const move = moves[index];
        const moveWeight = weight * shares[index];
        if (move.outcomes) {
          for (const { chance, changes } of move.outcomes(passage, site))
            visit({ source, move, site, changes }, moveWeight * chance);
        } else {
          const changes = this.changesOf(passage, site, source, move);
          if (changes) visit({ source, move, site, changes }, moveWeight);
        }
      }
    });
  }

  survivalOf(passage: Passage, { source: { survival }, changes }: Slip): number {
    return survival ? this.noticing.chanceOf(passage, this.rewrite.describe(passage, changes), survival, 0) : 1;
  }

  /** The names of all the parameters that bear on a slip. */
  parametersOf(passage: Passage, { source, move, site, changes }: Slip): string[] {
    const { name, type } = source.mechanism;
    const symbol = passage.symbols[site];
    const context = this.contexts.at(passage, site);
    const ownClass = classOf(this.desk.board, symbol);
    const features = [
      "",
      ...symbolFeatures(this.desk.board, symbol),
      ...sideFeatures("before", SIDES[sideBefore(context)], ownClass),
      ...sideFeatures("after", SIDES[sideAfter(context)], ownClass),
      ...move.features,
      ...(move.featuresOf?.(passage, changes) ?? []),
    ];
    const rewrite = this.rewrite.describe(passage, changes);
    const noticed = source.survival ? this.noticing.parametersOf(passage, rewrite, source.survival, name) : [];
    return [type, ...features.map((feature) => parameterName(name, feature)), ...noticed];
  }

  private changesOf(passage: Passage, site: number, source: Source, move: Move): readonly Change[] | undefined {
    if (!move.outline) return move.strike(passage, site, NO_DRAWS);
    const { shape, symbol } = move.outline;
    return this.rewrite.sketch(passage, site, shape, symbol) ? [this.rewrite.toChange(source.type, shape)] : undefined;
  }
}

const NO_DRAWS: Attempt = {
  haste: 0,
  random() {
    throw new Error("A move that draws must list its outcomes");
  },
};

export function isOfType(source: Source, type: number): boolean {
  return type === ANY_SINGLE ? !source.isCompound : type === ANY_TYPE || type === source.typeIndex;
}

/** The type of slip that a site can start when `wanted` is asked for, or -1. */
export function typeAt(passage: Passage, site: number, wanted: number): number {
  const state = passage.states[site];
  if (state === State.free) return wanted;
  return state <= State.initial && (wanted >= ANY_TYPE || wanted === WORD_TYPE) ? WORD_TYPE : -1;
}
