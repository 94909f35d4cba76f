import { ALPHANUMERIC, LETTER } from "./characters.js";
import { findMatches, type Range } from "./range.js";

/** Letters and digits, with single marks between them. The bound keeps the pattern's stack small. */
const RUN = new RegExp(`[${ALPHANUMERIC}]+(?:[-_/.:#+\\u2010\\u2011][${ALPHANUMERIC}]+){0,64}`, "g");
const LETTER_OR_SEPARATOR = new RegExp(`[-_/\\u2010\\u2011${LETTER}]`);

/** Order numbers, model names and the like: digits together with letters or separators. */
export function findCodes(text: string): Range[] {
  return findMatches(text, RUN, ([run]) => /[0-9]/.test(run) && LETTER_OR_SEPARATOR.test(run));
}
