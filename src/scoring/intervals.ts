/** The normal quantile for 95% confidence. */
const Z = 1.959963984540054;

export interface Proportion {
  rate: number;
  interval: [low: number, high: number];
}

/** A share with its 95% Wilson interval, which stays honest near 0 and 1 and for few trials. */
export function proportion(successes: number, trials: number): Proportion {
  if (trials === 0) return { rate: 0, interval: [0, 1] };
  const centre = (successes + (Z * Z) / 2) / (trials + Z * Z);
  const reach = (Z / (trials + Z * Z)) * Math.sqrt((successes * (trials - successes)) / trials + (Z * Z) / 4);
  return {
    rate: successes / trials,
    interval: [successes === 0 ? 0 : centre - reach, successes === trials ? 1 : centre + reach],
  };
}
