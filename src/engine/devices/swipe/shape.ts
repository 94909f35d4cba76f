import type { Path } from "./swipe-board.js";

const SAMPLES = 32;
const SKETCH_POINTS = 4;
const SAMPLES_PER_SKETCH_POINT = SAMPLES / SKETCH_POINTS;

/** A pause takes as long as travelling this many keys. */
const PAUSE_LENGTH = 1;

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
  for (let leg = 0; leg <= lastLeg; leg += 2) total += legLength(path, leg);
  const step = total / (SAMPLES - 1);
  let sample = 0;
  let start = 0;
  for (let leg = 0; leg <= lastLeg; leg += 2) {
    const length = legLength(path, leg);
    const slopeX = (path[leg + 2] - path[leg]) / length;
    const slopeY = (path[leg + 3] - path[leg + 1]) / length;
    for (; sample < SAMPLES && (leg === lastLeg || sample * step <= start + length); sample++) {
      const along = sample * step - start;
      shape[2 * sample] = path[leg] + along * slopeX;
      shape[2 * sample + 1] = path[leg + 1] + along * slopeY;
    }
    start += length;
  }
}

function legLength(path: Path, leg: number): number {
  const across = path[leg + 2] - path[leg];
  const down = path[leg + 3] - path[leg + 1];
  return across === 0 && down === 0 ? PAUSE_LENGTH : Math.sqrt(across * across + down * down);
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

/** A floor under the mean squared distance of two shapes: the square of a mean is at most the mean of the squares. */
export function leastDistance(sketch: Float32Array, sketches: Float32Array, offset: number): number {
  let sum = 0;
  for (let index = 0; index < SKETCH_SIZE; index++) {
    const gap = sketch[index] - sketches[offset + index];
    sum += gap * gap;
  }
  return sum / SKETCH_POINTS - ROUNDING_MARGIN;
}
