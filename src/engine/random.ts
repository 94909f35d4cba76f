import alea from "seedrandom/lib/alea.js";

/** A seeded stream of numbers from 0 up to, but not including, 1. */
export type Random = () => number;

export const TWO_TO_THE_32 = 0x1_0000_0000;

/** Spreads every bit of a 32-bit integer over all the others. */
export function scramble(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x7feb352d);
  const twice = Math.imul(once ^ (once >>> 15), 0x846ca68b);
  return twice ^ (twice >>> 16);
}

/** One number from 0 up to 1, unrelated to the stream of the same seed and salt, at a small part of its cost. */
export function randomNumber(seed: number, salt: number): number {
  const high = scramble(Math.floor(seed / TWO_TO_THE_32) + scramble(salt ^ 0x1f83d9ab));
  return (scramble((seed >>> 0) + high) >>> 0) / TWO_TO_THE_32;
}

/** The stream of a seed (0 to 2^53−1) for one purpose: each 32-bit `salt` gives an unrelated stream. */
export function randomStream(seed: number, salt: number): Random {
  const high = scramble(Math.floor(seed / TWO_TO_THE_32) + scramble(salt));
  const low = scramble((seed >>> 0) + high + 0x3c6ef372);
  const mixed = scramble(low + salt + 0x1b873593);
  // Setting the state skips alea's own hashing of a string, which costs more than typing a sentence does.
  return alea("", {
    state: {
      c: 1,
      s0: (mixed >>> 0) / TWO_TO_THE_32,
      s1: (low >>> 0) / TWO_TO_THE_32,
      s2: (scramble(high + mixed) >>> 0) / TWO_TO_THE_32,
    },
  });
}
