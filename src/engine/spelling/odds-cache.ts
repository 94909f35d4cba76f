import { cacheRoom } from "../../cache-room.js";
import type { Passage } from "../text/passage.js";
import type { Choices, WordOdds } from "./word-odds.js";

// Weighing a word costs as much as typing fifty sentences, so its odds are kept. All typists share one cache, which
// bounds its memory however many there are. What is cached never changes a result.

const MOST_BYTES = 24_000_000;
const [BYTES_PER_WORD, BYTES_PER_CELL, BYTES_PER_EDIT] = [550, 8, 80];

const byKey = new Map<number, WordOdds>();
let bytes = 0;
let owners = 0;

export function newOwner(): number {
  return ++owners;
}

/** The odds of the word at these sites, if they are still kept. */
export function knownOdds(
  owner: number,
  hash: number,
  passage: Passage,
  start: number,
  end: number,
): WordOdds | undefined {
  const odds = byKey.get(keyOf(owner, hash));
  if (odds?.owner !== owner || odds.word.length !== end - start) return undefined;
  const { text } = odds.word;
  const { wordCodes } = passage.alphabet;
  for (let site = start; site < end; site++)
    if (text.charCodeAt(site - start) !== wordCodes[passage.symbols[site]]) return undefined;
  return odds;
}

export function keepOdds(odds: WordOdds): WordOdds {
  spend(BYTES_PER_WORD + BYTES_PER_CELL * odds.cells.length);
  byKey.set(keyOf(odds.owner, odds.word.hash), odds);
  return odds;
}

export function keepChoices(odds: WordOdds, index: number, choices: Choices): Choices {
  spend(BYTES_PER_EDIT * (choices.edits.length + 4));
  odds.choices[index] = choices;
  return choices;
}

/** Starting again costs less than keeping an order of use: the common words are soon back. */
function spend(more: number): void {
  bytes += more;
  if (bytes <= cacheRoom(MOST_BYTES)) return;
  byKey.clear();
  bytes = more;
}

/** 30 bits, which V8 keeps unboxed. */
function keyOf(owner: number, hash: number): number {
  return Math.imul(hash + Math.imul(owner, 0x632be5ab), 0x9e3779b1) >>> 2;
}
