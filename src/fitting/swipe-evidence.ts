import type { Typist } from "../engine/index.js";
import { hasOwnWords } from "../lexicon/load-lexicon.js";
import { tokensIn } from "../lexicon/own-words.js";
import type { Pair } from "../schemas/calibrate.js";
import { align, type Edit } from "../scoring/align.js";

/**
 * Swiped text is compared word by word: a word that became another of the lexicon was misread, and any other
 * difference is unexplained. Undefined for a rewrite.
 */
export function swipeEvidenceOf(
  { setup }: Typist,
  { intended, typed }: Pair,
): { misread: number; unexplained: number } | undefined {
  const isAllLatin = !hasOwnWords(setup.lexicon) && !setup.lexicon?.spellings;
  const [from, to] = [intended, typed].map(isAllLatin ? wordsOf : wordsInAnyScript);
  const edits = align(from, to);
  // Format 3's careless people swipe most of a text wrongly, but into words like those that they meant.
  const isLike = ({ op, at, toAt }: Edit): boolean =>
    setup.model.format > 2 && op === "replace" && areAlike(from[at], to[toAt]);
  if (edits.filter((edit) => !isLike(edit)).length > Math.max(Math.min(from.length, 2), 0.6 * from.length))
    return undefined;
  const misread = edits.filter(
    ({ op, toAt }) => op === "replace" && setup.words?.lexicon.rankOf(to[toAt]) !== -1,
  ).length;
  return { misread, unexplained: edits.length - misread };
}

function areAlike(one: string, other: string): boolean {
  const hasLikeEnd = one[0] === other[0] || one.at(-1) === other.at(-1);
  return hasLikeEnd && align(one, other).length <= Math.max(2, one.length / 2);
}

function wordsInAnyScript(text: string): string[] {
  return tokensIn(text).map((word) => word.toLowerCase());
}

// These ranges hold all the letters of the subtitle lexicons.
function wordsOf(text: string): string[] {
  const words = text
    .normalize("NFC")
    .replaceAll("’", "'")
    .match(/[0-9A-Za-z\u00c0-\u017e]+(?:'[A-Za-z\u00c0-\u017e]+)?/g);
  return (words ?? []).map((word) => word.toLowerCase());
}
