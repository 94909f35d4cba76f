import { type Chance, type Mistake, textChange } from "../manifest/mistake.js";
import type { Random } from "../random.js";
import { inCaseOf } from "../text/capitals.js";
import type { Passage } from "../text/passage.js";
import type { FoundPhrase } from "../words/phrase-list.js";
import { differenceOf } from "./difference.js";
import { changeOf, isOfType, type Leaning, type Target } from "./target.js";

export const LISTED_CAUSE = "listed";

/** As tempting as the hardest words are: a user lists what people really write. */
const WEIGHT_PER_CHARACTER = 10;

/** A word or phrase with misspellings that the user listed. They are all as likely. */
export class ListedTarget implements Target {
  readonly start: number;
  readonly end: number;
  readonly hash: number;
  private readonly mistakes: Mistake[];

  constructor({ start, end, hash, alternatives }: FoundPhrase, passage: Passage) {
    this.start = start;
    this.end = end;
    this.hash = hash;
    const original = passage.slice(start, end).normalize();
    this.mistakes = alternatives.flatMap((alternative) => {
      const written = inCaseOf(original, alternative);
      if (written === original) return [];
      const change =
        original.length === end - start && isOneEdit(original, written)
          ? changeOf(passage, start, original, written)
          : textChange(passage, "word", start, end, written);
      return { cause: LISTED_CAUSE, rule: () => `${original} → ${written}`, changes: [change] };
    });
  }

  weight(leaning: Leaning): number {
    const isPossible = this.mistakes.some((mistake) => isOfType(mistake, leaning.type));
    return isPossible ? WEIGHT_PER_CHARACTER * (this.end - this.start) * leaning.traits.misspellings : 0;
  }

  draw(leaning: Leaning, random: Random): Mistake | undefined {
    const chances = this.list(leaning);
    return chances[Math.floor(random() * chances.length)]?.mistake;
  }

  list({ type }: Leaning): Chance[] {
    const mistakes = this.mistakes.filter((mistake) => isOfType(mistake, type));
    return mistakes.map((mistake) => ({ mistake, probability: 1 / mistakes.length }));
  }
}

/** Anything more is another word. Marks and other scripts count as more, as a cut could split their graphemes. */
function isOneEdit(original: string, written: string): boolean {
  const { type, start, end, put } = differenceOf(original, written);
  const isShort = type === "transposition" || type === "doubling" || Math.max(end - start, put.length) === 1;
  return isShort && !/[^ -\u02ff\u0370-\u0481]/.test(original + written);
}
