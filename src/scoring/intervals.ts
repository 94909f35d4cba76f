// 95% intervals for rates whose trials come in groups. The variants of one text succeed and fail together, so the
// texts are resampled, not the trials: by the jackknife, which leaves out one text at a time and needs no seed.

export type Interval = [low: number, high: number];

export interface Estimate {
  rate: number;
  interval: Interval;
}

interface Totals {
  sum: number;
  weight: number;
  squaredWeights: number;
}

/** The normal quantile for 95% confidence. */
const Z = 1.959963984540054;
/** Texts are hashed into this many groups, which bounds memory. Two texts in one group are left out together. */
const TEXT_GROUPS = 4096;
/** At this effective number of texts, the jackknife has half the say. */
const MODERATION = 100;

/** The group that a text's trials belong to, by FNV-1a. */
export function textGroup(text: string): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return ((hash ^ (hash >>> 16)) >>> 0) % TEXT_GROUPS;
}

/** A weighted mean of trials, added up by text. */
export class Rate {
  /** The weighted sum of the trials' values, and the sum of their weights. */
  sum = 0;
  weight = 0;
  #squaredWeights = 0;
  readonly #groups = new Map<number, Totals>();

  /** One trial: 1 for a success and 0 for a failure, or for a difference also −1. */
  add(group: number, value: number, weight = 1): void {
    this.#add(group, value * weight, weight, weight * weight);
  }

  /** Several trials of weight 1, whose values come to `sum`. */
  addMany(group: number, sum: number, trials: number): void {
    this.#add(group, sum, trials, trials);
  }

  /** The share of successes, with Wilson's interval for as many independent trials as would vary this much. */
  share(): Estimate {
    if (this.weight === 0) return { rate: 0, interval: [0, 1] };
    const rate = this.sum / this.weight;
    const { variance, texts, trials } = this.#spread();
    // When a few texts hold much of the weight, as popular queries do, the jackknife rests on those few, and is too
    // sure if they happen to succeed. So it is moderated by how alike the trials of every text are.
    const trust = texts / (texts + MODERATION);
    const inverse = (trust * variance) / (rate * (1 - rate)) + (1 - trust) * this.#varianceByCorrelation();
    const equivalent = variance > 0 ? (Z / studentQuantile(this.#groups.size - 1)) ** 2 / inverse : 0;
    // A text tells at least as much as one trial, and at most as much as all of its own.
    return { rate, interval: wilsonInterval(rate, Math.min(trials, Math.max(texts, equivalent))) };
  }

  /** The mean of paired differences, from −1 to 1. */
  difference(): Estimate {
    const rate = this.weight === 0 ? 0 : this.sum / this.weight;
    if (this.#groups.size < 2) return { rate, interval: [-1, 1] };
    const { variance, texts, trials } = this.#spread();
    // As if one more trial had gone each way, so that a few disagreements, or none, do not look certain.
    const unseen = 2 / (variance > 0 ? trials : texts) ** 2;
    const reach = Math.sqrt(studentQuantile(texts - 1) ** 2 * variance + Z * Z * unseen);
    return { rate, interval: [Math.max(-1, rate - reach), Math.min(1, rate + reach)] };
  }

  #add(group: number, sum: number, weight: number, squaredWeights: number): void {
    if (weight === 0) return;
    this.sum += sum;
    this.weight += weight;
    this.#squaredWeights += squaredWeights;
    const totals = this.#groups.get(group);
    if (!totals) this.#groups.set(group, { sum, weight, squaredWeights });
    else {
      totals.sum += sum;
      totals.weight += weight;
      totals.squaredWeights += squaredWeights;
    }
  }

  /** The rate's variance over that of one trial, if every text has the intraclass correlation that they show together. */
  #varianceByCorrelation(): number {
    const texts = this.#groups.size;
    let [rates, squaredRates, inverseSizes, squaredShares] = [0, 0, 0, 0];
    for (const { sum, weight, squaredWeights } of this.#groups.values()) {
      rates += sum / weight;
      squaredRates += (sum / weight) ** 2;
      inverseSizes += squaredWeights / weight ** 2;
      squaredShares += (weight / this.weight) ** 2;
    }
    const mean = rates / texts;
    const spread = ((squaredRates - texts * mean ** 2) / (mean * (1 - mean))) * (texts / (texts - 1));
    const correlation = Math.min(1, Math.max(0, (spread - inverseSizes) / (texts - inverseSizes) || 0));
    return correlation * squaredShares + ((1 - correlation) * this.#squaredWeights) / this.weight ** 2;
  }

  /** The jackknife variance, and Kish's effective numbers of texts and trials, which uneven weights make smaller. */
  #spread(): { variance: number; texts: number; trials: number } {
    const rate = this.sum / this.weight;
    let squaredShifts = 0;
    let squaredShares = 0;
    for (const { sum, weight } of this.#groups.values()) {
      if (weight < this.weight) squaredShifts += ((rate * weight - sum) / (this.weight - weight)) ** 2;
      squaredShares += (weight / this.weight) ** 2;
    }
    const variance = squaredShifts * (1 - 1 / this.#groups.size);
    // Texts that agree exactly still differ by rounding.
    const texts = 1 / squaredShares;
    return {
      variance: variance < 1e-24 ? 0 : variance,
      texts,
      trials: this.weight ** 2 / this.#squaredWeights || texts,
    };
  }
}

/** Wilson's interval for independent trials, which stays honest near 0 and 1 and for few of them. */
export function wilsonInterval(rate: number, trials: number): Interval {
  const centre = (rate * trials + (Z * Z) / 2) / (trials + Z * Z);
  const reach = (Z / (trials + Z * Z)) * Math.sqrt(trials * rate * (1 - rate) + (Z * Z) / 4);
  return [rate === 0 ? 0 : centre - reach, rate === 1 ? 1 : centre + reach];
}

/** Student's t for 95% confidence, by the Cornish–Fisher series: within 1% from three degrees of freedom. */
function studentQuantile(degrees: number): number {
  const inverse = 1 / Math.max(1, degrees);
  return Z + inverse * (2.3723 + inverse * (2.8225 + inverse * (2.5558 + inverse * 1.5895)));
}
