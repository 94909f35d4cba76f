import type { Cause } from "../../causes.js";
import type { Point } from "../../schemas/typo.js";
import type { ErrorType } from "../../vocabulary.js";
import { foreignSymbol } from "../text/alphabet.js";
import type { Passage } from "../text/passage.js";

/** One error: the sites from `start` up to `end` come out as `put`. It takes at least one site. */
export interface Change {
  type: ErrorType;
  start: number;
  end: number;
  put: readonly number[];
  /** An insertion takes the site beside it, and `put` holds that site's symbol too: this says where the new ones are. */
  inserted: "before" | "after" | undefined;
  /** The swipe that was misread. */
  stroke: Point[] | undefined;
  /** For a change that was given as text: a character for each of its typed symbols, even if the board lacks it. */
  characters: readonly string[] | undefined;
}

/** One thing that went wrong, such as a slip or a misspelling. It leaves one error, or a few in the text's order. */
export interface Mistake {
  cause: Cause;
  changes: readonly Change[];
  /** Names the rule behind it. Only `explain` asks. */
  rule?: () => string;
  /** Whether it comes on top of `rate`, `count` and `minErrors`, as a habit does. */
  onTop?: boolean;
  /** What the fingers typed, where autocorrect wrote something else. */
  typed?: string;
}

export interface Chance {
  mistake: Mistake;
  probability: number;
}

/** Puts symbols in place of the sites from `start` up to `end`. */
export function change(type: ErrorType, start: number, end: number, put: readonly number[]): Change {
  return { type, start, end, put, inserted: undefined, stroke: undefined, characters: undefined };
}

/** Puts any text, in NFC, in place of one site or more. */
export function textChange(passage: Passage, type: ErrorType, start: number, end: number, text: string): Change {
  const characters = [...text];
  return { type, start, end, put: symbolsOf(passage, characters), inserted: undefined, stroke: undefined, characters };
}

/** Puts any text, in NFC, before or after a site. */
export function textInsertion(
  passage: Passage,
  type: ErrorType,
  site: number,
  inserted: "before" | "after",
  text: string,
): Change {
  const characters = [...text];
  const [own, added] = [passage.symbols[site], symbolsOf(passage, characters)];
  const put = inserted === "before" ? [...added, own] : [own, ...added];
  return { type, start: site, end: site + 1, put, inserted, stroke: undefined, characters };
}

/** The symbols that a change adds or puts in place of others. */
export function typedSymbolsOf({ put, inserted }: Change): readonly number[] {
  if (!inserted) return put;
  return inserted === "before" ? put.slice(0, -1) : put.slice(1);
}

/** The text that a change adds or puts in place of other text, in NFC. */
export function typedTextOf({ alphabet }: Passage, { put, inserted, characters }: Change): string {
  if (characters) return characters.join("");
  const end = inserted === "before" ? put.length - 1 : put.length;
  let text = "";
  for (let index = inserted === "after" ? 1 : 0; index < end; index++) text += alphabet.characters[put[index]];
  return text;
}

export function symbolsOf({ alphabet }: Passage, characters: readonly string[]): number[] {
  return characters.map((character) => alphabet.symbolOf(character) ?? foreignSymbol(character));
}
