import type { Path } from "./swipe-board.js";

const SAMPLES = 32;
const SKETCH_POINTS = 4;
const SAMPLES_PER_SKETCH_POINT = SAMPLES / SKETCH_POINTS;

/** Aiming at the next key, or pausing on this one, takes as long as travelling this many keys. */
const AIMING_TIME = 1;

/** Where a finger is at 32 evenly spaced moments of a stroke: the x and y of each in turn. */
export type Shape = Float64Array;

/** The numbers in a sketch, which is the mean position in each quarter of a shape. */
export const SKETCH_SIZE = 2 * SKETCH_POINTS;

export function emptyShape(): Shape {
  return new Float64Array(2 * SAMPLES);
}

/** Fills `shape` from a path of two points or more. */
export function resample(path: Path, shape: Shape): void {
  const lastLeg = path.length - 4;
  let total = 0;
  for (let leg = 0; leg <= lastLeg; leg += 2) total += legTime(path, leg);
  const step = total / (SAMPLES - 1);
  let sample = 0;
  let start = 0;
  for (let leg = 0; leg <= lastLeg; leg += 2) {
    const time = legTime(path, leg);
    const speedX = (path[leg + 2] - path[leg]) / time;
    const speedY = (path[leg + 3] - path[leg + 1]) / time;
    for (; sample < SAMPLES && (leg === lastLeg || sample * step <= start + time); sample++) {
      const elapsed = sample * step - start;
      shape[2 * sample] = path[leg] + elapsed * speedX;
      shape[2 * sample + 1] = path[leg + 1] + elapsed * speedY;
    }
    start += time;
  }
}

function legTime(path: Path, leg: number): number {
  const across = path[leg + 2] - path[leg];
  const down = path[leg + 3] - path[leg + 1];
  return AIMING_TIME + Math.sqrt(across * across + down * down);
}

export function meanSquaredDistance(one: Shape, other: Shape): number {
  let sum = 0;
  for (let index = 0; index < 2 * SAMPLES; index++) {
    const gap = one[index] - other[index];
    sum += gap * gap;
  }
  return sum / SAMPLES;
}

export function writeSketch(shape: Shape, sketches: Float32Array, offset: number): void {
  for (let point = 0; point < SKETCH_POINTS; point++) {
    let x = 0;
    let y = 0;
    for (let sample = point * SAMPLES_PER_SKETCH_POINT; sample < (point + 1) * SAMPLES_PER_SKETCH_POINT; sample++) {
      x += shape[2 * sample];
      y += shape[2 * sample + 1];
    }
    sketches[offset + 2 * point] = x / SAMPLES_PER_SKETCH_POINT;
    sketches[offset + 2 * point + 1] = y / SAMPLES_PER_SKETCH_POINT;
  }
}

/** More than rounding a sketch to 32 bits can add to a distance that matters. */
const ROUNDING_MARGIN = 0.001;

/**
 * True only if two shapes' mean squared distance exceeds `limit`, judging by their sketches: the square of a mean is at
 * most the mean of the squares. This is the decoder's inner loop, so it is unrolled, and looks first at the middle
 * quarters' x, where words with the same ends differ most.
 */
export function isFartherThan(limit: number, sketch: Float32Array, sketches: Float32Array, at: number): boolean {
  const allowed = (limit + ROUNDING_MARGIN) * SKETCH_POINTS;
  const middle = square(sketch[2] - sketches[at + 2]) + square(sketch[4] - sketches[at + 4]);
  if (middle > allowed) return true;
  const ends = square(sketch[0] - sketches[at]) + square(sketch[6] - sketches[at + 6]);
  const firstHalf = square(sketch[1] - sketches[at + 1]) + square(sketch[3] - sketches[at + 3]);
  const secondHalf = square(sketch[5] - sketches[at + 5]) + square(sketch[7] - sketches[at + 7]);
  return middle + ends + firstHalf + secondHalf > allowed;
}

function square(value: number): number {
  return value * value;
}

/**
 * How far apart two shapes run, in keys, whatever their pace: the root mean square along the best alignment, by dynamic
 * time warping.
 */
export function warpedDistance(one: Shape, other: Shape): number {
  const costs = new Float64Array(SAMPLES + 1).fill(Infinity);
  for (let row = 0; row < SAMPLES; row++) {
    let diagonal = row === 0 ? 0 : Infinity;
    for (let column = 0; column < SAMPLES; column++) {
      const gap = square(one[2 * row] - other[2 * column]) + square(one[2 * row + 1] - other[2 * column + 1]);
      const above = costs[column + 1];
      costs[column + 1] = gap + Math.min(diagonal, above, costs[column]);
      diagonal = above;
    }
  }
  return Math.sqrt(costs[SAMPLES] / SAMPLES);
}
