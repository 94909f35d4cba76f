import type { Letter } from "./types.js";

/** Where decomposition gives the wrong base: strokes do not decompose, and nobody takes й or ї for an accented letter. */
const BASES: Record<string, string> = { ø: "o", ł: "l", ı: "i", ґ: "г", й: "й", ї: "ї" };
const VOWELS = "aeiouæœαεηιουωаеиоуыэюяієї";
const LETTER = /(?![µºª])[\p{Ll}\p{Lu}\p{Lo}]/u;

/** Unicode still adds capitals here, so runtimes disagree about them. */
const UNSETTLED_CAPITAL = /[\u1c89\ua7c0-\ua7ff]/;

export const isLetter = (character: string): boolean => LETTER.test(character);

/** The letters among `characters`, in code point order. In `tr`, I is the capital of ı and İ that of i. */
export function describeLetters(characters: Iterable<string>, language: string): Letter[] {
  // Greek casing rules would strip the accent from a capital.
  const locale = language === "tr" ? "tr" : "en";
  const lowers = [...characters].filter(isLetter).map((character) => character.toLocaleLowerCase(locale));
  return [...new Set(lowers)].sort().map((lower) => {
    const upper = lower.toLocaleUpperCase(locale);
    const isPair = lower === "ς" || (upper.toLocaleLowerCase(locale) === lower && !UNSETTLED_CAPITAL.test(upper));
    const base = BASES[lower] ?? lower.normalize("NFD")[0];
    return { lower, upper: isPair ? upper : lower, base, vowel: VOWELS.includes(base) };
  });
}

/** In code point order σ follows ς, so Σ ends up as the capital of σ. */
export function byEitherCase(letters: readonly Letter[]): Map<string, Letter> {
  const byCharacter = new Map<string, Letter>();
  for (const letter of letters) byCharacter.set(letter.lower, letter).set(letter.upper, letter);
  return byCharacter;
}
