import { exp } from "../../engine/portable-math.js";

/** A layer of the model that may hold a parameter, and how far from 0 the parameter is expected to lie there. */
export interface Prior {
  layer: string;
  deviation: number;
}

/** The numbers that a fit may move: a parameter's name within a layer. */
export class Unknowns {
  readonly list: (Prior & { name: string })[] = [];
  private readonly ids = new Map<string, number>();

  idOf(name: string, prior: Prior): number {
    const key = `${prior.layer} ${name}`;
    if (!this.ids.has(key)) this.ids.set(key, this.list.push({ ...prior, name }) - 1);
    return this.ids.get(key) as number;
  }
}

/** Where one corpus's parameters may move, and where they start. */
export interface Freedom {
  priorsOf(name: string): Prior[];
  startOf(name: string): number;
}

/**
 * The factors that one corpus's weights are products of. Each is the exponential of a few parameters, and is worked
 * out once a step, however many options share it.
 */
export class Terms {
  factors = new Float64Array(0);
  /** The log-likelihood's slope along each term's logarithm. */
  slopes = new Float64Array(0);
  private readonly ids = new Map<string | number, number>();
  private readonly terms: { start: number; unknowns: number[] }[] = [];

  constructor(
    private readonly unknowns: Unknowns,
    private readonly freedom: Freedom,
  ) {}

  idOf(key: string | number, names: () => readonly string[]): number {
    let id = this.ids.get(key);
    if (id === undefined) {
      const all = names();
      const start = all.reduce((sum, name) => sum + this.freedom.startOf(name), 0);
      const unknowns = all.flatMap((name) =>
        this.freedom.priorsOf(name).map((prior) => this.unknowns.idOf(name, prior)),
      );
      id = this.terms.push({ start, unknowns }) - 1;
      this.ids.set(key, id);
    }
    return id;
  }

  moveTo(point: Float64Array): void {
    this.factors = Float64Array.from(this.terms, ({ start, unknowns }) => {
      let sum = start;
      for (const unknown of unknowns) sum += point[unknown];
      return exp(sum);
    });
    this.slopes = new Float64Array(this.terms.length);
  }

  /** Adds each term's slope, times `scale`, to those of its unknowns. */
  addSlopesTo(gradient: Float64Array, scale: number): void {
    this.terms.forEach(({ unknowns }, id) => {
      for (const unknown of unknowns) gradient[unknown] += scale * this.slopes[id];
    });
  }
}

/** Something that can happen to a word. Its weight is its odds times its terms' factors. */
export interface Option {
  terms: readonly number[];
  odds: number;
}

export function weightOf({ terms, odds }: Option, { factors }: Terms): number {
  let weight = odds;
  for (const term of terms) weight *= factors[term];
  return weight;
}

/** Many options of which only the total weight matters, packed: there are millions. */
export class OptionSum {
  total = 0;
  /** The log-likelihood's slope along `total`. */
  slope = 0;
  private readonly terms: Int32Array;
  private readonly ends: Int32Array;
  private readonly odds: Float32Array;
  private readonly weights: Float32Array;

  constructor(options: readonly Option[]) {
    this.terms = new Int32Array(options.reduce((count, { terms }) => count + terms.length, 0));
    let end = 0;
    this.ends = Int32Array.from(options, ({ terms }) => {
      this.terms.set(terms, end);
      end += terms.length;
      return end;
    });
    this.odds = Float32Array.from(options, ({ odds }) => odds);
    this.weights = new Float32Array(options.length);
  }

  weigh({ factors }: Terms): void {
    const { terms, ends, odds, weights } = this;
    let total = 0;
    for (let option = 0, index = 0; option < ends.length; option++) {
      let weight = odds[option];
      for (const end = ends[option]; index < end; index++) weight *= factors[terms[index]];
      weights[option] = weight;
      total += weight;
    }
    this.total = total;
    this.slope = 0;
  }

  passSlopeTo({ slopes }: Terms): void {
    const { terms, ends, weights, slope } = this;
    if (slope === 0) return;
    for (let option = 0, index = 0; option < ends.length; option++) {
      const share = slope * weights[option];
      for (const end = ends[option]; index < end; index++) slopes[terms[index]] += share;
    }
  }
}
