/** One answer, or several with the best first. */
export type Correction = string | string[];

/** Answers every text, in order, and reports the share done as it goes. */
export type Corrector = (texts: readonly string[], onProgress: (done: number) => void) => Promise<Correction[]>;

/** The user's corrector did not answer properly, so there is no score. */
export class CorrectorError extends Error {
  override readonly name = "CorrectorError";
}

/** An answer of more bytes than this is a runaway, not a correction. */
export const LONGEST_ANSWER_BYTES = 16 * 1024 * 1024;

const MOST_COMBINATIONS = 10;

export function isCorrection(value: unknown): value is Correction {
  return [value].flat().every((each) => typeof each === "string");
}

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
