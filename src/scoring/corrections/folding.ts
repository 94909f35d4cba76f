import type { Difference } from "../../schemas/evaluate.js";
import { normalized } from "./words.js";

/** Rewrites text so that two texts are equal when they differ only in ways that do not count. */
export interface Folding {
  fold(text: string): string;
  /** The same, but with its spaces, which show where the words are. */
  foldKeepingSpaces(text: string): string;
  ignoresSpacing: boolean;
}

// Normalising sorts a run of marks in quadratic time, so an endless run is taken in pieces.
const NON_ASCII_RUN = /\P{ASCII}{1,256}/gu;
// Only the accents of Latin, Greek and Cyrillic: in other scripts a mark is often a vowel.
const ACCENTS = /[\u0300-\u036f]/g;
const APOSTROPHES = /[‘’ʼ]/g;
const PUNCTUATION = /[\p{P}ʼ]/gu;
const DOTTED_I_LANGUAGES = ["tr", "az"];

/** Decomposed, not composed, so that folding a text piece by piece gives the same as folding it whole. */
export function decompose(text: string): string {
  if (text.length <= 256) return normalized(text, "NFD");
  return text.replace(NON_ASCII_RUN, (run) => run.normalize("NFD"));
}

export function withoutAccents(text: string): string {
  return decompose(text).replace(ACCENTS, "");
}

/** By way of upper case, where ß and ss meet. */
export function withoutCase(text: string, language: string): string {
  const lower = DOTTED_I_LANGUAGES.includes(language)
    ? text.toLocaleUpperCase(language).toLocaleLowerCase(language)
    : text.toUpperCase().toLowerCase();
  return lower.replaceAll("ς", "σ");
}

/** `language` is a primary subtag. */
export function folding(ignore: readonly Difference[], language: string): Folding {
  const ignoresCase = ignore.includes("case");
  const ignoresSpacing = ignore.includes("spacing");
  const foldAccents = ignore.includes("accents") ? withoutAccents : decompose;
  const foldLetters = ignoresCase ? (text: string) => foldAccents(withoutCase(text, language)) : foldAccents;
  let foldKeepingSpaces = foldLetters;
  if (ignore.includes("apostrophes")) foldKeepingSpaces = (text) => foldLetters(text).replace(APOSTROPHES, "'");
  if (ignore.includes("punctuation")) foldKeepingSpaces = (text) => foldLetters(text).replace(PUNCTUATION, "");
  return {
    fold: ignoresSpacing ? (text) => foldKeepingSpaces(text).replace(/\s+/g, "") : foldKeepingSpaces,
    foldKeepingSpaces,
    ignoresSpacing,
  };
}
