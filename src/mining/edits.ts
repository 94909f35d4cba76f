import { distance } from "fastest-levenshtein";
import type { ErrorChances } from "../engine/index.js";
import { exp, ln } from "../engine/portable-math.js";
import { type Difference, differencesOf } from "./difference.js";
import { lettersOf, marksIn, withoutAccents, wordsOf } from "./forms.js";
import { WEIGHTS } from "./weights.js";
import type { WordChances } from "./word-chances.js";

/** Words that are written more often than this are the little words of the language. */
const LITTLE_WORD_ZIPF = 6;
/** Each of these characters is chosen from a list or made of several keys, so another one is another word. */
const COMPOSED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]/u;

/** One place where a query may have been mistyped, with all that can be said of it before the log is weighed. */
export interface Edit extends Difference {
  /** The chance of typing `typed` for `intended`, and the other way round. */
  chance: number;
  reverseChance: number;
  /** Only accents or apostrophes differ. Whole crowds leave those out, so a higher count does not make a form right. */
  isHabit: boolean;
  /** The chance that a query's sibling has just this look-alike in it, meant as it stands: `skirt` beside `shirt`. */
  kinship: number;
}

/** The edits that turn `intended` into `typed`, or undefined if one of them is no typo whatever the evidence. */
export function editsOf(
  typed: string,
  intended: string,
  words: WordChances,
  errors: ErrorChances,
  isInLog: boolean,
): Edit[] | undefined {
  const differences = differencesOf(typed, intended);
  if (!differences.every((difference) => couldBeTypo(difference, words))) return undefined;
  const chanceOf = (one: string, other: string): number =>
    exp(WEIGHTS.softening * ln(errors.chanceOf(one, other) + 1e-30)) +
    WEIGHTS.anyError * exp(distance(one, other) * ln(WEIGHTS.perEdit));
  return differences.map(({ typed, intended, before, after }) => {
    const onlyMarksDiffer = bare(typed) === bare(intended);
    const areTwoWords = onlyMarksDiffer && before + after === "" && isMinimalPair(typed, intended, words);
    return {
      typed,
      intended,
      before,
      after,
      chance: chanceOf(typed, intended),
      reverseChance: isInLog ? chanceOf(intended, typed) : 0,
      isHabit: onlyMarksDiffer && !areTwoWords,
      kinship: areTwoWords ? WEIGHTS.minimalPair : kinshipOf(typed, intended, words),
    };
  });
}

/**
 * With no word beside it to say otherwise, `shell` is no `she'll` whose apostrophe was left out, since it is the commoner
 * word. The answer must be the same both ways round, or each of the two would seem a typo of the other.
 */
function isMinimalPair(one: string, other: string, { lexicon }: WordChances): boolean {
  if (!lexicon?.isWord(one) || !lexicon.isWord(other)) return false;
  const [plain, marked] = marksIn(one) < marksIn(other) ? [one, other] : [other, one];
  return marksIn(plain) === marksIn(marked) || lexicon.frequencyOf(plain) > lexicon.frequencyOf(marked);
}

function couldBeTypo({ typed, intended }: Difference, words: WordChances): boolean {
  // `usbc` has lost a hyphen, but `wifi` is as right as `wi-fi`.
  if (typed === intended.replace(/(?<=\p{L})-(?=\p{L})/u, ""))
    return !wordsOf(typed).every((word) => words.isKnown(word));
  const [letters, intendedLetters] = [lettersOf(typed), lettersOf(intended)];
  if (letters === "" || intendedLetters === "" || COMPOSED.test(typed + intended)) return false;
  // Another number is another product, and so may another mark be: `c++`, `c#`.
  const digits = digitsOf(typed);
  if (digits !== digitsOf(intended) || (letters === intendedLetters && marksOf(typed) !== marksOf(intended)))
    return false;
  if (typed.replaceAll(" ", "") === intended.replaceAll(" ", "")) return true;
  if (wordsOf(typed).every((word) => words.catalogue.has(word))) return false;
  if (letters === intendedLetters) return true;
  // A single letter is a size or a vitamin, and a few letters beside digits are a code.
  const length = Math.max(...[letters, intendedLetters].map((text) => text.replace(/\d/g, "").length));
  return length >= (digits ? 5 : 2) && distance(letters, intendedLetters) <= Math.max(2, Math.ceil(length / 2));
}

function kinshipOf(typed: string, intended: string, words: WordChances): number {
  if (lettersOf(typed) === lettersOf(intended)) return 0;
  // Sizes and other abbreviations come in sets: xs, xl, xxl. `the` is in no such set.
  const isShort = Math.max(typed.length, intended.length) <= 3;
  if (isShort && words.lexicon?.frequencyOf(typed) && words.lexicon.frequencyOf(intended) < LITTLE_WORD_ZIPF)
    return WEIGHTS.otherForm;
  const isMeant = (word: string) =>
    words.isKnown(word) || (words.lexicon?.frequencyOf(word) ?? 0) >= WEIGHTS.widespreadZipf;
  if (!wordsOf(typed).every(isMeant)) return 0;
  if (stemOf(typed) === stemOf(intended) && words.isKnown(intended)) return WEIGHTS.otherForm;
  const ordinariness = Math.min(1, ...wordsOf(typed).map((word) => words.usualChanceOf(word) / WEIGHTS.ordinaryWord));
  const isSold = wordsOf(intended).every((word) => words.catalogue.has(word));
  return WEIGHTS.lookAlike * ordinariness * (isSold ? WEIGHTS.besideCatalogue : 1);
}

function bare(text: string): string {
  return withoutAccents(text).replaceAll("'", "");
}

function digitsOf(text: string): string | undefined {
  return text.match(/\d+/g)?.join(" ");
}

function marksOf(text: string): string {
  return text.replace(/[\p{L}\p{M}\p{N} ']/gu, "");
}

/** Without the endings of number and gender that the Western European languages share. */
function stemOf(word: string): string {
  return withoutAccents(word).replace(/[aeio]?s?$/, "");
}
