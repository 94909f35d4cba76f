import { makeSlips } from "../engine/mistype.js";
import type { Slip } from "../engine/slip-table.js";
import { prepare, type Task } from "../engine/task.js";
import type { Passage } from "../engine/text/passage.js";
import type { Typist } from "../engine/typist.js";
import { spellsAnotherWord } from "../engine/words/real-word.js";
import { Tally } from "./tally.js";

/** Below this, nearly all the time would go on clean text. The mix of slips hardly depends on it. */
const LEAST_RATE = 0.003;
/** A prime, so that steps of it reach every text, and a short run samples them all evenly. */
const STRIDE = 1_000_003;

/** Types the texts, round and round, until there have been about `wanted` slips. */
export function simulate(
  typist: Typist,
  texts: readonly string[],
  { rate, wanted, seed }: { rate: number; wanted: number; seed: number },
  visit: (passage: Passage, slips: readonly Slip[]) => void,
): void {
  const task: Task = {
    rate: Math.max(rate, LEAST_RATE),
    count: undefined,
    minErrors: 0,
    shares: undefined,
    protector: undefined,
    protectsFirstLetters: false,
    allowOffensive: false,
    offsets: "utf16",
    explain: false,
  };
  let slips = 0;
  // Texts that can take no slip must not keep it going for ever.
  let charactersLeft = (3 * wanted) / task.rate;
  for (let turn = 0; slips < wanted && charactersLeft > 0 && texts.length > 0; turn++) {
    const workspace = prepare(typist, task, texts[(turn * STRIDE) % texts.length], undefined);
    makeSlips(typist, task, workspace, seed * 0x1_0000_0000 + turn, []);
    charactersLeft -= workspace.passage.length + 1;
    slips += workspace.draft.slips.length;
    if (workspace.draft.slips.length > 0) visit(workspace.passage, workspace.draft.slips);
  }
}

export function simulatedTally(typist: Typist, texts: readonly string[], rate: number, wanted: number): Tally {
  const tally = new Tally();
  simulate(typist, texts, { rate, wanted, seed: 0 }, (passage, slips) => {
    for (const { changes } of slips) {
      tally.add(
        changes.map(({ type }) => type),
        spellsAnotherWord(passage, changes, typist.desk.words),
      );
    }
  });
  return tally;
}
