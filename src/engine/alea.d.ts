// seedrandom's index also loads six other generators, and its published types cover only that index.
declare module "seedrandom/lib/alea.js" {
  export default function alea(
    seed: string,
    options?: { state: { c: number; s0: number; s1: number; s2: number } },
  ): () => number;
}
