import type { Setup } from "../setup.js";
import { Kind } from "../text/alphabet.js";
import { type Passage, State } from "../text/passage.js";
import type { PhraseList } from "../words/phrase-list.js";
import { EMPTY_HASH, extendHash } from "../words/word-hash.js";
import { ListedTarget } from "./listed-target.js";
import { PairTarget } from "./pair-target.js";
import { Speller } from "./speller.js";
import { ANYONE, type Target, totalWeight } from "./target.js";
import { WordTarget } from "./word-target.js";

/** All that can be misspelt in a passage. A listed phrase takes the place of the words in it. */
export function findTargets(passage: Passage, speller: Speller | undefined, listed: PhraseList | undefined): Target[] {
  const targets: Target[] = [];
  let start = 0;
  for (const phrase of listed?.find(passage) ?? []) {
    if (speller) addWords(targets, passage, speller, start, phrase.start);
    if (hasOpenSite(passage, phrase.start, phrase.end)) targets.push(new ListedTarget(phrase, passage));
    start = phrase.end;
  }
  if (speller) addWords(targets, passage, speller, start, passage.length);
  return targets;
}

function addWords(targets: Target[], passage: Passage, speller: Speller, from: number, to: number): void {
  const { symbols, states } = passage;
  const { kinds, wordCodes, space } = passage.alphabet;
  let previous: WordTarget | undefined;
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
    const odds = speller.oddsAt(passage, start, site, hash);
    if (!odds) continue;
    if (previous?.end === start - 1 && symbols[previous.end] === space && states[previous.end] !== State.protected)
      targets.push(new PairTarget(previous.start, site, previous.odds, odds, passage, speller));
    previous = new WordTarget(start, site, odds, passage, speller);
    targets.push(previous);
  }
}

function hasOpenSite({ states }: Passage, start: number, end: number): boolean {
  return states.subarray(start, end).some((state) => state !== State.protected);
}

/** For fitting: the weight of all that the rules can do to a passage. */
export function weighMisspellings(setup: Setup): (passage: Passage) => number {
  const { orthography, words } = setup;
  const speller = orthography && words && new Speller(setup, orthography, words);
  return (passage) => totalWeight(findTargets(passage, speller, undefined), ANYONE);
}
