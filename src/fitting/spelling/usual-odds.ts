import type { Typist } from "../../engine/index.js";
import { weighMisspellings } from "../../engine/inspection.js";

/** What the misspellings of some texts weigh, for each of their characters. */
export function oddsIn(typist: Typist, texts: readonly string[]): number {
  const weigh = weighMisspellings(typist.setup);
  let [weight, characters] = [0, 0];
  for (const text of texts) {
    const { passage } = typist.open(text);
    weight += weigh(passage);
    characters += passage.eligible;
  }
  return characters > 0 ? weight / characters : 0;
}
