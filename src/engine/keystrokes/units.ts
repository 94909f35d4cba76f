import type { Point } from "../../schemas/typo.js";
import { type Passage, State } from "../text/passage.js";
import type { Manners } from "./manners.js";
import type { Edit } from "./press.js";

/** What the typist enters in one go: a grapheme, or a swiped word. */
export interface Unit extends Edit {
  text: string;
  /** Its UTF-16 offset in the text. */
  start: number;
  /** Whether the board's character keys make it. Nobody runs on past a line break or an emoji with a slip unmended. */
  isKeyed: boolean;
}

/** Cuts a passage, whose swiped words are marked, into units. `strokeFor` swipes the word at a site correctly. */
export function unitsOf(passage: Passage, manners: Manners, strokeFor: (site: number) => Point[]): Unit[] {
  const units: Unit[] = [];
  for (let site = 0; site < passage.length; ) {
    const start = passage.offsetOf(site);
    const manner = manners.get(start);
    const startsWord = passage.isInWord(site) && !passage.isInWord(site - 1);
    const isSwiped = startsWord && (manner?.stroke !== undefined || isSwipedCorrectly(passage, site, manners));
    const isCrLf = passage.text.startsWith("\r\n", start);
    const end = isSwiped ? passage.wordEnd(site) : site + (isCrLf ? 2 : 1);
    const text = passage.slice(site, end);
    const stroke = isSwiped ? (manner?.stroke ?? strokeFor(site)) : undefined;
    // A decomposed accent and a smart apostrophe count as typeable, but no key gives them in that form.
    const isCurled = passage.curlsApostrophes && text === "’";
    const isKeyed = passage.states[site] !== State.foreign && text.length === end - site && !isCurled;
    units.push({ text, start, isKeyed, ...manner, stroke });
    site = end;
  }
  return units;
}

/** A word is tapped if it has a tap's slip, or a capital after its first letter. */
function isSwipedCorrectly(passage: Passage, start: number, manners: Manners): boolean {
  if (passage.states[start] !== State.swiped) return false;
  for (let site = start, end = passage.wordEnd(start); site < end; site++) {
    if (manners.has(passage.offsetOf(site))) return false;
    if (site > start && passage.alphabet.isUpper(passage.at(site))) return false;
  }
  return true;
}
