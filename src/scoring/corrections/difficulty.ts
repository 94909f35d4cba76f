import type { Lexicon } from "../../lexicon/load-lexicon.js";
import type { Difficulty } from "../../schemas/report-parts.js";
import { align } from "../align.js";
import type { Segment } from "./cut-segments.js";
import { decompose } from "./folding.js";
import { withErrors } from "./locate-errors.js";
import { LONGEST_WORD, lexiconForm, normalized, wordsOf } from "./words.js";

const LONGEST_SHORT_WORD = 4;

/** What makes the errors of a segment hard to correct. */
export function difficultyOf(original: string, segment: Segment, lexicon: Lexicon | undefined): Difficulty[] {
  const { start, end, errors } = segment;
  const [intended, typed] = [original.slice(start, end), withErrors(original, errors, start, end)].map(examined);
  const [intendedWords, typedWords] = [intended, typed].map((text) => wordsOf(text).map(lexiconForm));
  const hasWords = intendedWords.length > 0 && typedWords.length > 0;
  const isRespelt = hasWords && intendedWords.join(" ") !== typedWords.join(" ");

  const found: Difficulty[] = [];
  if (isRespelt && lexicon && typedWords.every((word) => lexicon.rankOf(word) >= 0)) found.push("real-word");
  if (hasWords && intendedWords[0].codePointAt(0) !== typedWords[0].codePointAt(0)) found.push("first-letter");
  if (errors.length > 1 || align([...intended], [...typed]).length > 1) found.push("multiple-edits");
  const movesSpace = intendedWords.length > 1 && errors.some(({ type }) => type === "spacing");
  if (isRespelt && (intendedWords.length !== typedWords.length || movesSpace)) found.push("split-or-joined");
  if (intendedWords.length === 1 && [...intendedWords[0]].length <= LONGEST_SHORT_WORD) found.push("short-word");
  return found.length > 0 ? found : ["plain"];
}

function examined(text: string): string {
  return normalized(decompose(text).slice(0, LONGEST_WORD), "NFC");
}
