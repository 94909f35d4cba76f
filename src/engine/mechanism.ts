import type { Layout } from "../layouts/types.js";
import type { Point } from "../schemas/typo.js";
import type { ErrorType } from "../vocabulary.js";
import type { Side } from "./context.js";
import type { Board, Key } from "./devices/board.js";
import type { Parameters } from "./parameters.js";
import type { Random } from "./random.js";
import type { Passage } from "./text/passage.js";
import type { WordIndex } from "./words/word-index.js";

/** One error: the sites from `start` up to `end` come out as `put`. */
export interface Change {
  type: ErrorType;
  start: number;
  end: number;
  put: readonly number[];
  /** An insertion takes the site beside it, and `put` holds that site's symbol too: this says where the new one is. */
  inserted: "before" | "after" | undefined;
  /** The swipe that was misread. */
  stroke: Point[] | undefined;
}

/** The state of one text's typing that a move may draw on. */
export interface Attempt {
  readonly random: Random;
  /** Grows while strokes are read correctly, so that a text of hard words still gets its errors. */
  haste: number;
}

/** The changes that a move makes at a site, or undefined where it cannot happen or does not this time. */
export type Strike = (passage: Passage, site: number, attempt: Attempt) => readonly Change[] | undefined;

/** What a plain move does. A swap is with the next site. An insertion never stands beside its twin: that is a doubling. */
export const Shape = { other: 0, omit: 1, replace: 2, double: 3, swap: 4, insertBefore: 5, insertAfter: 6 } as const;

/** A plain move: it leaves one error, of its mechanism's type, and can be tried without being made. */
export interface Outline {
  shape: number;
  /** The symbol that it puts in, or 0. */
  symbol: number;
}

/** One way in which a mechanism can strike a symbol. */
export type Move = MoveTraits & ({ outline: Outline; strike?: undefined } | { outline?: undefined; strike: Strike });

interface MoveTraits {
  /** The names of its parameters, within the mechanism's. */
  features: readonly string[];
  /** Its weight before any parameter: what geometry or letter frequency says. */
  odds: number;
  /** For a move that draws: everything it can give, with chances that add up to at most 1. */
  outcomes?(passage: Passage, site: number): { chance: number; changes: readonly Change[] }[];
  /** For a move that draws: the features of what it drew. */
  featuresOf?(passage: Passage, changes: readonly Change[]): string[];
  /** The key that the finger landed on, when it was aimed at another. */
  hit?: Key;
  /** The keys pressed, when the replacement does not tell. */
  pressed?: readonly string[];
}

/** What a typist types on and knows. */
export interface Desk<SomeBoard extends Board = Board> {
  board: SomeBoard;
  layout: Layout;
  /** The primary subtag, such as "es". */
  language: string;
  words: WordIndex | undefined;
  parameters: Parameters;
}

/** A cause of slips. It is switched on by a model that has a parameter with its name. */
export interface Mechanism<SomeBoard extends Board = Board> {
  /** The group of its parameters. */
  name: string;
  /** What the manifest calls it. Mechanisms may share a cause. */
  cause: string;
  type: ErrorType;
  /** Leaves several errors, so it can only happen within a burst. */
  compound?: true;
  /** The only sides beside which it can happen. */
  before?: readonly Side[];
  after?: readonly Side[];
  moves(symbol: number, desk: Desk<SomeBoard>): readonly Move[];
}
