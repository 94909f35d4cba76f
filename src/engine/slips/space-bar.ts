import { SIDES } from "../context.js";
import type { Mechanism, Move } from "../mechanism.js";
import { insertion, move, omission, swapping } from "./moves.js";

const VISIBLE = SIDES.filter((side) => side !== "edge" && side !== "space");

export const spaceMissed: Mechanism = {
  name: "space-missed",
  cause: "space-missed",
  type: "spacing",
  moves: (symbol, { board }) =>
    symbol === board.alphabet.space ? [move([], (_, site) => [omission(site, "spacing")])] : [],
};

export const spaceDoubled: Mechanism = {
  name: "space-doubled",
  cause: "space-doubled",
  type: "spacing",
  moves: (symbol, { board }) =>
    symbol === board.alphabet.space ? [move([], (passage, site) => [insertion(passage, site, "after", symbol)])] : [],
};

/** The thumb comes down inside a word, or before a mark. */
export const spaceStray: Mechanism = {
  name: "space-stray",
  cause: "space-stray",
  type: "spacing",
  before: VISIBLE.filter((side) => side !== "mark"),
  moves(symbol, { board }) {
    const { space } = board.alphabet;
    return symbol === space ? [] : [move([], (passage, site) => [insertion(passage, site, "before", space)])];
  },
};

/** A space follows a comma or a stop from habit, where the text has none: a.m → a. m. */
export const spaceAfterMark: Mechanism = {
  name: "space-after-mark",
  cause: "space-stray",
  type: "spacing",
  before: ["mark"],
  moves(symbol, { board: { alphabet } }) {
    const pauses = [...",.;:"].map((mark) => alphabet.symbolOf(mark));
    const strike: Move["strike"] = (passage, site) =>
      pauses.includes(passage.at(site - 1)) ? [insertion(passage, site, "before", alphabet.space)] : undefined;
    return alphabet.isLetter(symbol) ? [move([], strike)] : [];
  },
};

/** The thumb beats the word's last letter: thank syou. */
export const spaceEarly: Mechanism = {
  name: "space-early",
  cause: "space-early",
  type: "spacing",
  before: VISIBLE,
  after: ["space"],
  moves: (symbol, { board }) => (symbol === board.alphabet.space ? [] : [swapping("spacing")]),
};

/** The next word's first letter beats the thumb: thanksy ou. */
export const spaceLate: Mechanism = {
  name: "space-late",
  cause: "space-late",
  type: "spacing",
  after: VISIBLE,
  moves: (symbol, { board }) => (symbol === board.alphabet.space ? [swapping("spacing")] : []),
};
