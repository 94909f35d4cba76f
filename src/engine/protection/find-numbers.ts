import { ALPHANUMERIC } from "./characters.js";
import { findMatches, type Range } from "./range.js";

const SIGN = "[-+±−]";
const CURRENCY = "$¢£¤¥\\u20a0-\\u20bf";
const GAP = "[ \\u00a0\\u202f]?";
const DIGITS = "[0-9²³¹¼½¾]+";

// After a letter, a hyphen is no sign and a full stop no decimal point.
const PREFIX = `(?:(?<![${ALPHANUMERIC}])${SIGN})?(?:[${CURRENCY}]${GAP}${SIGN}?|[#№])?(?:(?<![${ALPHANUMERIC}.])\\.)?`;
const JOINER = "(?:[-+–.,:/'’_T\\u00a0\\u202f]|[eE][-+]?)";
const SUFFIX = `(?:${GAP}[%‰°${CURRENCY}](?![0-9])|\\.?[ºª])?`;
const NUMBER = new RegExp(`${PREFIX}${DIGITS}(?:${JOINER}${DIGITS}){0,64}${SUFFIX}`, "g");

export function findNumbers(text: string): Range[] {
  return findMatches(text, NUMBER);
}
