import { exp } from "./portable-math.js";

/**
 * A model's numbers for one device and profile. Each is a logarithm, named `group` or `group/feature`,
 * and those that apply to a slip add up. One that is left out is 0.
 */
export class Parameters {
  private readonly groups = new Map<string, Map<string, number>>();

  constructor(layers: readonly Readonly<Record<string, number>>[]) {
    for (const layer of layers) {
      for (const name in layer) {
        const slash = name.indexOf("/");
        const [group, feature] = slash < 0 ? [name, ""] : [name.slice(0, slash), name.slice(slash + 1)];
        const values = this.groups.get(group) ?? new Map<string, number>();
        this.groups.set(group, values.set(feature, (values.get(feature) ?? 0) + layer[name]));
      }
    }
  }

  /** Whether the group has a parameter with its bare name. */
  has(group: string): boolean {
    return this.groups.get(group)?.has("") ?? false;
  }

  /** What these features of a group multiply a weight by. The feature "" is the group's own parameter. */
  factor(group: string, features: readonly string[]): number {
    const values = this.groups.get(group);
    let sum = 0;
    if (values) for (const feature of features) sum += values.get(feature) ?? 0;
    return sum === 0 ? 1 : exp(Math.max(LEAST_SUM, Math.min(LARGEST_SUM, sum)));
  }
}

/** These keep the product of a slip's five factors above 0 and below the largest 32-bit float, whatever an inline model says. */
const [LEAST_SUM, LARGEST_SUM] = [-25, 15];

export function parameterName(group: string, feature: string): string {
  return feature === "" ? group : `${group}/${feature}`;
}
