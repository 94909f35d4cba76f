import type { ErrorType } from "../../vocabulary.js";
import type { Change, Desk, Move } from "../mechanism.js";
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

/** An insertion, unless it would stand beside its twin: that is a doubling. */
export function strayInsertion(
  passage: Passage,
  site: number,
  inserted: "before" | "after",
  symbol: number,
): Change[] | undefined {
  const { lower } = passage.alphabet;
  const beside = passage.at(inserted === "before" ? site - 1 : site + 1);
  if (lower[symbol] === lower[beside] || lower[symbol] === lower[passage.symbols[site]]) return undefined;
  return [insertion(passage, site, inserted, symbol)];
}

export function move(features: readonly string[], strike: Move["strike"], odds = 1): Move {
  return { features, odds, strike };
}

/** A move that puts the same symbols in place of the site's, wherever it strikes. */
export function replacing(type: ErrorType, put: readonly number[], features: readonly string[] = [], odds = 1): Move {
  return move(features, (_, site) => [change(type, site, site + 1, put)], odds);
}

export function inserting(inserted: "before" | "after", symbol: number, features: readonly string[], odds = 1): Move {
  return move(features, (passage, site) => strayInsertion(passage, site, inserted, symbol), odds);
}

/** A move that swaps the site's symbol with the next. */
export function swapping(type: ErrorType, features: readonly string[] = []): Move {
  return move(features, (passage, site) => {
    const [first, second] = [passage.symbols[site], passage.at(site + 1)];
    return first === second ? undefined : [change(type, site, site + 2, [second, first])];
  });
}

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
