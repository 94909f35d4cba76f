import { ALPHANUMERIC, UNSPACED_LETTER } from "./characters.js";
import { findMatches, type Range } from "./range.js";

const LOCAL = `[${ALPHANUMERIC}${UNSPACED_LETTER}._%+='-]`;
const LABEL = `[${ALPHANUMERIC}${UNSPACED_LETTER}-]+`;
// The domain needs a dot, which leaves out the Spanish "amig@s".
const EMAIL = new RegExp(`(?<!${LOCAL})${LOCAL}+@${LABEL}(?:\\.${LABEL}){1,127}`, "g");

export function findEmails(text: string): Range[] {
  if (!text.includes("@")) return [];
  return findMatches(text, EMAIL).map(([start, end]) => {
    let first = start;
    while (text[first] === "'" || text[first] === ".") first++;
    return [first, end];
  });
}
