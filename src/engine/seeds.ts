import { scramble, TWO_TO_THE_32 } from "./random.js";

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
  const first = scramble((seed >>> 0) + 0x6a09e667);
  const second = scramble(Math.floor(seed / TWO_TO_THE_32) + first);
  const low = scramble(second ^ scramble((part >>> 0) + first));
  const high = scramble(Math.floor(part / TWO_TO_THE_32) + low + scramble(first + 0x510e527f));
  return joined(high, low ^ scramble(high + second));
}

function joined(high: number, low: number): number {
  return (high >>> 11) * TWO_TO_THE_32 + (low >>> 0);
}
