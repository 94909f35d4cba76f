import type { Typist } from "../engine/index.js";
import type { Passage, Slip } from "../engine/inspection.js";
import { drawSlips, spellsAnotherWord, taskAtRate } from "../engine/inspection.js";
import { Tally } from "./tally.js";

/** Below this, nearly all the time would go on clean text. The mix of slips hardly depends on it. */
const LEAST_RATE = 0.003;
/** A prime, so that steps of it reach every text, and a short run samples them all evenly. */
export const STRIDE = 1_000_003;

/** Strangers type the texts, round and round, until there have been about `wanted` slips. `rate` is their mean. */
export function simulate(
  typist: Typist,
  texts: readonly string[],
  { rate, wanted, seed }: { rate: number; wanted: number; seed: number },
  visit: (passage: Passage, slips: readonly Slip[]) => void,
): void {
  const task = { ...taskAtRate(Math.max(rate, LEAST_RATE)), ownRate: true };
  let slips = 0;
  // Texts that can take no slip must not keep it going for ever.
  let charactersLeft = (3 * wanted) / task.rate;
  for (let turn = 0; slips < wanted && charactersLeft > 0 && texts.length > 0; turn++) {
    const [text, ownSeed] = [texts[(turn * STRIDE) % texts.length], seed * 0x1_0000_0000 + turn];
    const drawn = drawSlips(typist, typist.adjust(task, ownSeed), text, ownSeed);
    charactersLeft -= drawn.passage.length + 1;
    slips += drawn.slips.length;
    if (drawn.slips.length > 0) visit(drawn.passage, drawn.slips);
  }
}

export function simulatedTally(typist: Typist, texts: readonly string[], rate: number, wanted: number): Tally {
  const tally = new Tally();
  simulate(typist, texts, { rate, wanted, seed: 0 }, (passage, slips) => {
    for (const { changes } of slips) {
      tally.add(
        changes.map(({ type }) => type),
        spellsAnotherWord(passage, changes, typist.setup.words),
      );
    }
  });
  return tally;
}
