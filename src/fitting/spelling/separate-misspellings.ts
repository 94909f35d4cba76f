import { inCaseOf } from "../../engine/inspection.js";
import type { Pair } from "../../schemas/calibrate.js";
import { align } from "../../scoring/align.js";
import type { SpellingFit } from "./calibrate-spelling.js";
import { type MistypedWord, mistypedWords } from "./mistyped-words.js";

export interface Separated {
  /** With only the slips of the fingers left in them. */
  pairs: Pair[];
  misspelt: { word: MistypedWord; pair: Pair }[];
  /** Words that are too far from the intended ones for a misspelling or for slips. */
  unexplained: MistypedWord[];
}

/** Fingers do slip twice in a word. */
const MOST_SLIPS = 2;

/** Takes the misspellings out of the pairs. Words that could be either are shared out by their chances. */
export function separateMisspellings(
  pairs: readonly Pair[],
  fit: SpellingFit | undefined,
  isLeftAlone: (pair: Pair) => boolean,
  mendsUnexplained: boolean,
): Separated {
  const separated: Separated = { pairs: [], misspelt: [], unexplained: [] };
  let owed = 0.5;
  for (const pair of pairs) {
    let { typed } = pair;
    for (const word of fit && typed !== pair.intended && !isLeftAlone(pair)
      ? mistypedWords(pair.intended, typed)
      : []) {
      const chance = fit?.chanceOf(word);
      owed += chance ?? 0;
      if (owed >= 1) {
        owed--;
        separated.misspelt.push({ word, pair });
      } else if (chance === undefined && align(word.meant, word.typed).length > MOST_SLIPS) {
        separated.unexplained.push(word);
        if (!mendsUnexplained) continue;
      } else continue;
      typed = mended(pair.intended, typed, word);
    }
    separated.pairs.push({ ...pair, typed });
  }
  return separated;
}

/** What was typed may stand rightly elsewhere, so the word is mended where the intended text has it nearest. */
function mended(intended: string, typed: string, word: MistypedWord): string {
  const text = typed.normalize();
  const homes = placesOf(word.meant, intended.normalize()).map(({ index }) => index);
  const distance = ({ index }: RegExpExecArray): number => Math.min(...homes.map((home) => Math.abs(home - index)));
  const [place] = placesOf(word.typed, text).sort((one, other) => distance(one) - distance(other));
  if (!place) return typed;
  const meant = intended.includes("’") ? word.meant.replaceAll("'", "’") : word.meant;
  return text.slice(0, place.index) + inCaseOf(place[0], meant) + text.slice(place.index + place[0].length);
}

/** Mistyped words hold only letters, digits, apostrophes and spaces, so they need no escaping. */
function placesOf(words: string, text: string): RegExpExecArray[] {
  return [...text.matchAll(new RegExp(`(?<!\\p{L})${words.replaceAll("'", "['’]")}(?!\\p{L})`, "giu"))];
}
