import { distance } from "fastest-levenshtein";
import type { Warning } from "../../schemas/typo.js";
import { quote } from "../../wording.js";
import type { Attempt } from "./judge.js";

const ANSWERS_EXAMINED = 500;
const CHARACTERS_EXAMINED = 200;
/** An answer is no correction when more than this share of it, and more than a few edits, differs from both texts. */
const UNRELATED_SHARE = 0.35;
const MOST_EDITS_OF_A_TYPO = 2;

/** Watches a corrector's answers for signs that their score would mislead. */
export class AnswerChecks {
  #examined = 0;
  #unrelated = 0;
  #unrelatedExample: Attempt | undefined;
  #otherApostrophes = 0;

  constructor(private readonly countsApostrophes: boolean) {}

  add(attempt: Attempt, hasAnswer: boolean): void {
    const { original, text, corrected } = attempt;
    if (this.countsApostrophes && hasOtherApostrophe(original, corrected)) this.#otherApostrophes++;
    // An empty list leaves the text as it is, and says nothing either way.
    if (this.#examined >= ANSWERS_EXAMINED || !hasAnswer || original.trim() === "") return;
    this.#examined++;
    if (isNear(corrected, text) || isNear(corrected, original)) return;
    this.#unrelated++;
    this.#unrelatedExample ??= attempt;
  }

  warnings(): Warning[] {
    const warnings: Warning[] = [];
    if (this.#unrelatedExample && this.#unrelated > this.#examined / 2) {
      const { text, corrected } = this.#unrelatedExample;
      const message =
        `Most answers are not corrections of the text: ${quote(text)} got ${quote(corrected)}. So the fix rate means nothing. ` +
        "For a search engine or a classifier, use keyslip score or POST /score.";
      warnings.push({ code: "not-corrections", message });
    }
    if (this.#otherApostrophes > 0) {
      const message =
        `In ${this.#otherApostrophes} of the answers an apostrophe has another shape than in the original (’ and '), which counts as wrong. ` +
        "To allow it, ignore apostrophes: --ignore apostrophes.";
      warnings.push({ code: "other-apostrophes", message });
    }
    return warnings;
  }
}

function hasOtherApostrophe(original: string, corrected: string): boolean {
  if (original.includes("’")) return corrected.includes("'") && !original.includes("'");
  return corrected.includes("’") && original.includes("'");
}

function isNear(answer: string, text: string): boolean {
  const [one, other] = [answer, text].map((each) => each.slice(0, CHARACTERS_EXAMINED).toLowerCase().normalize("NFC"));
  return distance(one, other) <= Math.max(MOST_EDITS_OF_A_TYPO, UNRELATED_SHARE * Math.max(one.length, other.length));
}
