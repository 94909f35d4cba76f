import { scramble, TWO_TO_THE_32 } from "./random.js";

// Local copies, which the compiler folds into the code that uses them.
const [WORD, mix] = [TWO_TO_THE_32, scramble];

/** The integer that a seed or an id stands for. One written in decimal is itself, so "42" is 42. */
export function seedOf(value: number | string): number {
  if (typeof value === "number" && value >= 0) return value + 0;
  const text = String(value);
  if (/^(0|[1-9]\d{0,15})$/.test(text) && Number.isSafeInteger(Number(text))) return Number(text);
  let [high, low] = [0x243f6a88, 0x13198a2e];
  for (let index = 0; index < text.length; index++) {
    low = scramble(low ^ text.charCodeAt(index));
    high = scramble(high + low);
  }
  return joined(high, low ^ scramble(high + text.length));
}

/** A new seed from a seed and a number (both 0 to 2^53−1), unrelated to that of any other pair. */
export function deriveSeed(seed: number, part: number): number {
  const first = mix(((seed | 0) + 0x6a09e667) | 0);
  const second = mix((Math.floor(seed / WORD) + first) | 0);
  const low = mix(second ^ mix(((part | 0) + first) | 0));
  const high = mix((Math.floor(part / WORD) + low + mix((first + 0x510e527f) | 0)) | 0);
  return joined(high, low ^ mix((high + second) | 0));
}

function joined(high: number, low: number): number {
  return (high >>> 11) * WORD + (low >>> 0);
}
