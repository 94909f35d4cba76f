/** Returns the value at a point, and writes the slope there into `gradient`. */
export type Objective = (point: Float64Array, gradient: Float64Array) => number;

const MEMORY = 8;
const MOST_HALVINGS = 20;
/** Of a log-likelihood: a gain below this is not worth another step. */
const LEAST_GAIN = 0.01;

/** Limited-memory BFGS. `curvatures` guess the Hessian's diagonal, as counts of evidence differ a thousandfold. */
export function minimize(
  objective: Objective,
  start: Float64Array,
  curvatures: Float64Array,
  mostSteps: number,
): Float64Array {
  let point = start;
  let gradient = new Float64Array(curvatures.length);
  let value = objective(point, gradient);
  const history: { step: Float64Array; change: Float64Array }[] = [];
  for (let steps = 0; steps < mostSteps; steps++) {
    const direction = ascentOf(gradient, history, curvatures);
    const slope = dot(direction, gradient);
    const [from, nextGradient] = [point, new Float64Array(point.length)];
    let length = history.length === 0 ? 0.1 : 1;
    let nextValue = Infinity;
    for (let halvings = 0; !(nextValue <= value - 1e-4 * length * slope); halvings++) {
      if (halvings > MOST_HALVINGS) return from;
      if (halvings > 0) length /= 2;
      point = from.map((coordinate, index) => coordinate - length * direction[index]);
      nextValue = objective(point, nextGradient);
    }
    const step = point.map((coordinate, index) => coordinate - from[index]);
    const change = nextGradient.map((entry, index) => entry - gradient[index]);
    if (dot(step, change) > 0 && history.push({ step, change }) > MEMORY) history.shift();
    if (value - nextValue < LEAST_GAIN && steps > MEMORY) break;
    [value, gradient] = [nextValue, nextGradient];
  }
  return point;
}

/** The two-loop recursion. */
function ascentOf(
  gradient: Float64Array,
  history: readonly { step: Float64Array; change: Float64Array }[],
  curvatures: Float64Array,
): Float64Array {
  const direction = gradient.slice();
  const shares = history.toReversed().map(({ step, change }) => {
    const share = dot(step, direction) / dot(step, change);
    addScaled(direction, change, -share);
    return share;
  });
  const last = history.at(-1);
  const scaled = last?.change.map((entry, index) => entry / curvatures[index]);
  const scale = last && scaled ? dot(last.step, last.change) / dot(last.change, scaled) : 1;
  for (let index = 0; index < direction.length; index++) direction[index] *= scale / curvatures[index];
  for (const { step, change } of history)
    addScaled(direction, step, (shares.pop() as number) - dot(change, direction) / dot(step, change));
  return direction;
}

function dot(one: Float64Array, other: Float64Array): number {
  let sum = 0;
  for (let index = 0; index < one.length; index++) sum += one[index] * other[index];
  return sum;
}

function addScaled(target: Float64Array, added: Float64Array, scale: number): void {
  for (let index = 0; index < target.length; index++) target[index] += scale * added[index];
}
