import { EMPTY_HASH, extendHash } from "../../lexicon/word-hash.js";
import type { Setup } from "../setup.js";
import { Kind } from "../text/alphabet.js";
import { type Passage, State } from "../text/passage.js";
import type { PhraseList } from "../words/phrase-list.js";
import { DRAWN } from "./drawn/drawn-method.js";
import { ListedTarget } from "./listed-target.js";
import type { SpellingMethod, SpellingRules } from "./method.js";
import { ANYONE, type Target, totalWeight } from "./target.js";
import { WEIGHED } from "./weighed/weighed-method.js";

/** The format decides, because the two methods read different parameters. */
export function methodOf({ model }: Setup): SpellingMethod {
  return model.format === 2 ? WEIGHED : DRAWN;
}

/** Undefined for a language without rules of spelling. */
export function spellingRulesOf(setup: Setup): SpellingRules | undefined {
  const { orthography, words } = setup;
  return orthography && words && methodOf(setup).rulesFor(setup, orthography, words);
}

/** All that can be misspelt in a passage. A listed phrase takes the place of the words in it. */
export function findTargets(
  passage: Passage,
  rules: SpellingRules | undefined,
  listed: PhraseList | undefined,
): Target[] {
  const targets: Target[] = [];
  let start = 0;
  for (const phrase of listed?.find(passage) ?? []) {
    if (rules) addWords(targets, passage, rules, start, phrase.start);
    if (hasOpenSite(passage, phrase.start, phrase.end)) targets.push(new ListedTarget(phrase, passage));
    start = phrase.end;
  }
  if (rules) addWords(targets, passage, rules, start, passage.length);
  return targets;
}

function addWords(targets: Target[], passage: Passage, rules: SpellingRules, from: number, to: number): void {
  const { symbols, states } = passage;
  const { kinds, wordCodes, space } = passage.alphabet;
  let previous: Target | undefined;
  for (let site = from; site < to; site++) {
    if (kinds[symbols[site]] < Kind.lower) continue;
    const start = site;
    let hash = EMPTY_HASH;
    let isProtected = true;
    for (
      ;
      kinds[symbols[site]] >= Kind.lower || (kinds[symbols[site]] === Kind.apostrophe && passage.isInWord(site));
      site++
    ) {
      hash = extendHash(hash, wordCodes[symbols[site]]);
      isProtected &&= states[site] === State.protected;
    }
    // Letters beside a digit are a code, which nobody spells by ear.
    if (isProtected || kinds[symbols[site]] === Kind.digit || kinds[passage.at(start - 1)] === Kind.digit) continue;
    const word = rules.wordAt(passage, start, site, hash);
    if (!word) continue;
    if (previous?.end === start - 1 && symbols[previous.end] === space && states[previous.end] !== State.protected)
      targets.push(rules.pairOf(previous, word, passage));
    previous = word;
    targets.push(previous);
  }
}

function hasOpenSite({ states }: Passage, start: number, end: number): boolean {
  return states.subarray(start, end).some((state) => state !== State.protected);
}

/** For fitting: the weight of all that the rules can do to a passage. */
export function weighMisspellings(setup: Setup): (passage: Passage) => number {
  const rules = spellingRulesOf(setup);
  return (passage) => totalWeight(findTargets(passage, rules, undefined), ANYONE);
}
