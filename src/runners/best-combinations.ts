const MOST_COMBINATIONS = 10;

/** The best whole texts that can be made by choosing one of each part's ranked choices: lowest sum of ranks first. */
export function bestCombinations(parts: readonly (readonly string[])[]): string[] {
  let best = [{ text: "", ranks: 0 }];
  for (const choices of parts) {
    const top = choices.slice(0, MOST_COMBINATIONS);
    best = best
      .flatMap(({ text, ranks }) => top.map((choice, rank) => ({ text: text + choice, ranks: ranks + rank })))
      .sort((a, b) => a.ranks - b.ranks)
      .slice(0, MOST_COMBINATIONS);
  }
  return best.map(({ text }) => text);
}
