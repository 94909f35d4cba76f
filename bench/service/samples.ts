// The texts and options that the benchmarks send.
import { randomStream } from "../../dist/engine/random.js";
import { DEVICES, PROFILES } from "../../dist/vocabulary.js";

export const SENTENCE = "The quick brown fox jumps over the lazy dog.";
export const LANGUAGES = ["en", "es", "de", "fr", "it", "pt"];

/** Each needs tables of its own. */
export const COMBINATIONS = LANGUAGES.flatMap((language) =>
  DEVICES.flatMap((device) => PROFILES.map((profile) => ({ language, device, profile }))),
);

export function times<Value>(length: number, make: (index: number) => Value): Value[] {
  return Array.from({ length }, (_, index) => make(index));
}

export function prose(characters: number): string {
  return `${SENTENCE} `.repeat(Math.ceil(characters / SENTENCE.length)).slice(0, characters);
}

/** Brand-like words of two to four syllables. */
export function inventWords(count: number, seed = 1): string[] {
  const random = randomStream(seed, 0);
  const pick = (letters: string): string => letters[Math.floor(random() * letters.length)];
  const syllable = (): string => pick("bcdfghklmnprstvz") + pick("aeiou") + pick("lnrsx     ").trim();
  const words = new Set<string>();
  while (words.size < count) words.add(times(Number(pick("234")), syllable).join(""));
  return [...words];
}
