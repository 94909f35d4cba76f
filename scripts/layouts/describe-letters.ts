import type { Letter } from "../../src/layouts/types.js";

/** Where decomposition gives the wrong base: strokes do not decompose, and nobody takes й or ї for an accented letter. */
const BASES: Record<string, string> = { ø: "o", ł: "l", ı: "i", ґ: "г", й: "й", ї: "ї" };
const VOWELS = "aeiouæœαεηιουωаеиоуыэюяієї";

/** The letters among `characters`, in code point order. */
export function describeLetters(characters: Iterable<string>, language: string): Letter[] {
  const lowers = [...characters]
    .filter((character) => /[\p{Ll}\p{Lu}]/u.test(character) && character !== "µ")
    .map((character) => character.toLocaleLowerCase(language));
  return [...new Set(lowers)].sort().map((lower) => {
    // Greek casing rules would strip the accent from a capital.
    const upper = language === "tr" ? lower.toLocaleUpperCase(language) : lower.toUpperCase();
    const base = BASES[lower] ?? lower.normalize("NFD")[0];
    return { lower, upper: upper.length === 1 ? upper : lower, base, vowel: VOWELS.includes(base) };
  });
}
