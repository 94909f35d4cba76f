import { compiledOnce } from "../compiled-once.js";
import { PhraseList } from "../engine/index.js";
import { KeyslipError } from "../keyslip-error.js";
import { type Limits, limitExceeded } from "../limits.js";
import { checkWellFormed } from "../schemas/checker.js";
import type { Misspellings } from "../schemas/options.js";
import { quote } from "../wording.js";
import { countCharacters } from "./check-text.js";

export interface ResolvedMisspellings {
  /** `custom:` and a hash of the content. */
  id: string;
  phrases: PhraseList;
}

const LONGEST_PHRASE = 200;
// biome-ignore lint/suspicious/noControlCharactersInRegex: these are what it looks for
const BREAKS = /[\u0000-\u001f\u0085\u2028\u2029]/;

const compile = compiledOnce(4, (misspellings: Misspellings, id): ResolvedMisspellings => {
  const entries = Object.entries(misspellings);
  for (const [phrase, wrong] of entries) checkEntry(phrase, wrong);
  return { id, phrases: new PhraseList(entries) };
});

/** The list must already fit its schema. */
export function resolveMisspellings(misspellings: Misspellings, limits: Limits): ResolvedMisspellings {
  let characters = 0;
  for (const [phrase, wrong] of Object.entries(misspellings))
    for (const each of [phrase, ...wrong]) characters += countCharacters(each);
  if (characters > limits.misspellingCharacters) throw limitExceeded("misspellings", "misspellingCharacters", limits);
  return compile(misspellings);
}

function checkEntry(phrase: string, wrong: readonly string[]): void {
  const path = `misspellings[${quote(phrase)}]`;
  for (const each of [phrase, ...wrong]) checkWellFormed(each, path);
  const fault = faultOf(phrase, wrong);
  if (fault) throw new KeyslipError("invalid-value", `${path} ${fault}.`);
}

function faultOf(phrase: string, wrong: readonly string[]): string | undefined {
  if (phrase.trim() === "") return "is blank. Each key is the right spelling of a word or phrase";
  if (countCharacters(phrase) > LONGEST_PHRASE) return `is over ${LONGEST_PHRASE} characters long`;
  if ([phrase, ...wrong].some((each) => BREAKS.test(each))) return "has a tab, a line break or a control character";
  if (wrong.some((each) => each.trim() === "")) return "has a blank misspelling";
  return wrong.every((each) => each.normalize() === phrase.normalize()) ? "lists only the right spelling" : undefined;
}
