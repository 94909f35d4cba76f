import type { TypoError } from "../../schemas/typo.js";

const REACH = 40;
const WORD_BEFORE = /[\p{L}\p{M}\p{N}]+(?:['’][\p{L}\p{M}]*)*$/u;
const WORD_AFTER = /^[\p{L}\p{M}\p{N}]*(?:['’][\p{L}\p{M}]+)*/u;

/** A change, with the unchanged text on either side of it. */
export interface Excerpt {
  before: string;
  original: string;
  replacement: string;
  after: string;
}

export function intendedOf({ before, original, after }: Excerpt): string {
  return before + original + after;
}

/** An error within the words that it touches in the clean text. Its offsets are in UTF-16. */
export function excerptOf(text: string, { position, original, replacement }: TypoError): Excerpt {
  const end = position + original.length;
  const before = WORD_BEFORE.exec(text.slice(Math.max(0, position - REACH), position))?.[0] ?? "";
  const after = WORD_AFTER.exec(text.slice(end, end + REACH))?.[0] ?? "";
  return { before, original, replacement, after };
}

/** The stretch in which two texts differ, in whole graphemes. */
export function differenceOf(intended: string, typed: string): Excerpt {
  const segmenter = new Intl.Segmenter();
  const [from, to] = [intended, typed].map((text) => Array.from(segmenter.segment(text), ({ segment }) => segment));
  const shortest = Math.min(from.length, to.length);
  let head = 0;
  while (head < shortest && from[head] === to[head]) head++;
  let tail = 0;
  while (head + tail < shortest && from.at(-1 - tail) === to.at(-1 - tail)) tail++;
  return {
    before: from.slice(0, head).join(""),
    original: from.slice(head, from.length - tail).join(""),
    replacement: to.slice(head, to.length - tail).join(""),
    after: from.slice(from.length - tail).join(""),
  };
}
