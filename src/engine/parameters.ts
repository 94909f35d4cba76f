import { exp } from "./portable-math.js";

/**
 * A model's numbers for one device and profile. Each is a logarithm, named `group` or `group/feature`,
 * and those that apply to a slip add up. One that is left out is 0.
 */
export class Parameters {
  private readonly values = new Map<string, number>();

  constructor(layers: readonly Readonly<Record<string, number>>[]) {
    for (const layer of layers) {
      for (const [name, value] of Object.entries(layer)) this.values.set(name, this.get(name) + value);
    }
  }

  has(name: string): boolean {
    return this.values.has(name);
  }

  get(name: string): number {
    return this.values.get(name) ?? 0;
  }

  /** What these features of a group multiply a weight by. */
  factor(group: string, features: readonly string[]): number {
    let sum = 0;
    for (const feature of features) sum += this.get(parameterName(group, feature));
    return sum === 0 ? 1 : exp(Math.max(-LARGEST_SUM, Math.min(LARGEST_SUM, sum)));
  }
}

/** Keeps every product of factors finite and above zero, whatever an inline model says. */
const LARGEST_SUM = 25;

export function parameterName(group: string, feature: string): string {
  return feature === "" ? group : `${group}/${feature}`;
}
