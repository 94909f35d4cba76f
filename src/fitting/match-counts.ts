import { exp } from "../engine/portable-math.js";

const SWEEPS = 8;
/** A sample says little about a model far from the one that it was drawn from. */
const LONGEST_STEP = 1.2;

export interface Counts {
  /** How many of the observed events each parameter bears on, by id. */
  observed: ArrayLike<number>;
  observedTotal: number;
  /** Events drawn from the current model, each as the ids of its parameters. */
  sample: readonly (readonly number[])[];
}

/**
 * Moves parameters so that a model's events would bear on each as often as the observed ones do, less the pull of a
 * Gaussian prior towards a shift of 0. This is penalised maximum likelihood for a log-linear model, by coordinate
 * descent on a reweighted sample. `shifts` is changed in place.
 */
export function matchCounts(
  { observed, observedTotal, sample }: Counts,
  shifts: number[],
  deviations: readonly number[],
): void {
  const bearers: number[][] = deviations.map(() => []);
  sample.forEach((ids, event) => {
    for (const id of ids) bearers[id].push(event);
  });
  // The general parameters go first, so that particular ones take up only what is left.
  const order = [...bearers.keys()]
    .filter((id) => deviations[id] > 0)
    .sort((a, b) => bearers[b].length - bearers[a].length || a - b);
  const weights = new Float64Array(sample.length).fill(1);
  const before = deviations.map((_, id) => shifts[id] ?? 0);
  shifts.splice(0, shifts.length, ...before);
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    const scale = observedTotal / weights.reduce((sum, weight) => sum + weight, 0);
    for (let event = 0; event < weights.length; event++) weights[event] *= scale;
    for (const id of order) {
      const events = bearers[id];
      let expected = 0;
      for (let index = 0; index < events.length; index++) expected += weights[events[index]];
      const wanted = shifts[id] + bestStep(observed[id] ?? 0, expected, shifts[id], deviations[id]);
      const shift = Math.max(before[id] - LONGEST_STEP, Math.min(before[id] + LONGEST_STEP, wanted));
      const factor = exp(shift - shifts[id]);
      shifts[id] = shift;
      for (let index = 0; index < events.length; index++) weights[events[index]] *= factor;
    }
  }
}

/** The step at which the expected count, and the prior's pull, balance the observed count. By Newton's method. */
export function bestStep(observed: number, expected: number, shift: number, deviation: number): number {
  const stiffness = 1 / (deviation * deviation);
  let step = 0;
  for (let iteration = 0; iteration < 4; iteration++) {
    const count = expected * exp(step);
    step += Math.max(-1, Math.min(1, (observed - count - (shift + step) * stiffness) / (count + stiffness)));
  }
  return step;
}
