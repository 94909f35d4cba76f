import { splitGraphemes } from "unicode-segmenter/grapheme";
import type { Lexicon } from "../../lexicon/load-lexicon.js";
import type { ErrorType } from "../../vocabulary.js";
import { align, type Edit, type Meter } from "../align.js";
import { decompose, withoutAccents, withoutCase } from "./folding.js";
import { type LocatedError, withErrors } from "./locate-errors.js";
import { hasWord, LONGEST_WORD, lexiconForm, wordMask, wordsOf } from "./words.js";

/** A pair of texts shows what happened, but not why. */
const CAUSE = "unknown";
const DEAD_KEY_MARKS = ["´", "`", "¨", "^", "~", "¸", "ˇ", "΄"];

/** The manifest of a pair that came without one. `language` is a primary subtag. */
export function inferErrors(
  original: string,
  text: string,
  language: string,
  lexicon: Lexicon | undefined,
  meter: Meter,
): LocatedError[] {
  if (original === text) return [];
  const [intended, typed] = [[...splitGraphemes(original)], [...splitGraphemes(text)]];
  const errors: LocatedError[] = [];
  let start = 0;
  let passed = 0;
  for (const edit of align(intended.map(decompose), typed.map(decompose), meter)) {
    for (; passed < edit.at; passed++) start += intended[passed].length;
    const width = edit.op === "swap" ? 2 : 1;
    const was = edit.op === "insert" ? "" : intended.slice(edit.at, edit.at + width).join("");
    const is = edit.op === "delete" ? "" : typed.slice(edit.toAt, edit.toAt + width).join("");
    const isDoubled = edit.op === "insert" && (is === intended[edit.at - 1] || is === intended[edit.at]);
    const type = typeOf(edit, was, is, isDoubled, language);
    const error = { type, cause: CAUSE, start, original: was, replacement: is };
    const last = errors.at(-1);
    if (last && continues(last, error, original)) errors[errors.length - 1] = merged([last, error], type, original);
    else errors.push(error);
  }
  return lexicon ? withWordErrors(errors, original, lexicon) : errors;
}

function typeOf({ op }: Edit, was: string, is: string, isDoubled: boolean, language: string): ErrorType {
  if (/\s/.test(was + is)) return "spacing";
  if (op === "swap") return "transposition";
  if (op === "delete") return "omission";
  if (op === "insert") return isDoubled ? "doubling" : "insertion";
  if (decompose(withoutCase(was, language)) === decompose(withoutCase(is, language))) return "case";
  return withoutAccents(was) === withoutAccents(is) ? "accent" : "substitution";
}

/** A stuck Caps Lock is one error, and so is `´a` for `á`. */
function continues(last: LocatedError, next: LocatedError, original: string): boolean {
  const between = original.slice(last.start + last.original.length, next.start);
  if (next.type === "accent")
    return between === "" && last.original === "" && DEAD_KEY_MARKS.includes(last.replacement);
  return next.type === "case" && last.type === "case" && !hasWord(between);
}

function merged(errors: LocatedError[], type: ErrorType, original: string): LocatedError {
  const { start } = errors[0];
  const last = errors[errors.length - 1];
  const end = last.start + last.original.length;
  const replacement = withErrors(original, errors, start, end);
  return { type, cause: CAUSE, start, original: original.slice(start, end), replacement };
}

/** Several edits that together spell another word (had → have) are one error of type `word`. */
function withWordErrors(errors: LocatedError[], original: string, lexicon: Lexicon): LocatedError[] {
  if (errors.length < 2) return errors;
  const mask = wordMask(original);
  const result: LocatedError[] = [];
  for (let first = 0, next = 1; first < errors.length; first = next++) {
    let start = errors[first].start;
    let end = start;
    while (mask[start - 1] === 1) start--;
    while (mask[end] === 1) end++;
    const isWithin = (error: LocatedError) => error.start + error.original.length <= end;
    while (next < errors.length && isWithin(errors[next])) next++;
    const group = errors.slice(first, next);
    const typed = withErrors(original, group, start, end);
    const spellingErrors = group.filter(({ type }) => type !== "case" && type !== "accent").length;
    const isWord =
      spellingErrors > 1 &&
      typed.length <= LONGEST_WORD &&
      wordsOf(typed)[0] === typed &&
      lexicon.rankOf(lexiconForm(typed)) >= 0;
    if (isWord && end > start) result.push(merged(group, "word", original));
    else for (const error of group) result.push(error);
  }
  return result;
}
