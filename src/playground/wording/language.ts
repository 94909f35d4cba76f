import { ENGLISH, type Wording } from "./english.js";
import { SPANISH } from "./spanish.js";

const WORDINGS = { en: ENGLISH, es: SPANISH };
export type Language = keyof typeof WORDINGS;

/** The language that the page speaks, and its words. Read them when showing something, as they change. */
export let language: Language = "en";
export let words: Wording = ENGLISH;

export function speak(chosen: Language): void {
  language = chosen;
  words = WORDINGS[chosen];
}

/** The first of some language tags that the page speaks. */
export function firstSpoken(tags: readonly string[]): Language {
  return tags.map((tag) => tag.split("-")[0]).find((primary): primary is Language => primary in WORDINGS) ?? "en";
}
