import type { ErrorType } from "../../vocabulary.js";
import { type Change, type Desk, type Move, Shape, type Strike } from "../mechanism.js";
import type { Passage } from "../text/passage.js";

// The pieces that mechanisms build their moves from.

const NOTHING: readonly number[] = [];

export function change(type: ErrorType, start: number, end: number, put: readonly number[]): Change {
  return { type, start, end, put, inserted: undefined, stroke: undefined };
}

export function omission(site: number, type: ErrorType = "omission"): Change {
  return change(type, site, site + 1, NOTHING);
}

export function insertion(passage: Passage, site: number, inserted: "before" | "after", symbol: number): Change {
  const own = passage.symbols[site];
  const type = symbol === passage.alphabet.space ? "spacing" : "insertion";
  const put = inserted === "before" ? [symbol, own] : [own, symbol];
  return { type, start: site, end: site + 1, put, inserted, stroke: undefined };
}

export function move(features: readonly string[], strike: Strike, odds = 1): Move {
  return { features, odds, strike };
}

function plainMove(shape: number, symbol: number, features: readonly string[] = [], odds = 1): Move {
  return { features, odds, outline: { shape, symbol } };
}

export function replacing(symbol: number, features?: readonly string[], odds?: number): Move {
  return plainMove(Shape.replace, symbol, features, odds);
}

export function inserting(
  inserted: "before" | "after",
  symbol: number,
  features?: readonly string[],
  odds?: number,
): Move {
  return plainMove(inserted === "before" ? Shape.insertBefore : Shape.insertAfter, symbol, features, odds);
}

export function doubling(symbol: number): Move {
  return plainMove(Shape.double, symbol);
}

export const OMITTING = plainMove(Shape.omit, 0);
export const SWAPPING = plainMove(Shape.swap, 0);

/** Whether all the sites from `start` up to `end` hold letters that the board can type. */
export function areLetters(passage: Passage, start: number, end: number): boolean {
  for (let site = start; site < end; site++) if (!passage.alphabet.isTypeableLetter(passage.at(site))) return false;
  return true;
}

/** The board's plain letters, each with its share of the language's letters. */
export function lettersByUse({ board, words }: Desk): { symbol: number; share: number }[] {
  const { alphabet } = board;
  return board.plainSymbols
    .filter((symbol) => alphabet.isLetter(symbol))
    .map((symbol) => {
      const guess = alphabet.isVowel(symbol) ? 0.06 : 0.025;
      return { symbol, share: words ? words.spelling.shareOf(alphabet.codes[symbol]) + 0.0005 : guess };
    });
}

/** A symbol's name in a feature. */
export function nameOf({ board }: Desk, symbol: number): string {
  return board.alphabet.characters[board.alphabet.lower[symbol]];
}
