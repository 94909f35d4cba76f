import { alphabetOf } from "../../layouts/defaults.js";
import { OUTSIDE_A_WORD } from "../context.js";
import type { Change, Desk, Mechanism, Move } from "../mechanism.js";
import type { Passage } from "../text/passage.js";
import { accentAdded, accentDropped } from "./accent.js";
import { handRace } from "./hand-race.js";
import { keyBounce } from "./key-bounce.js";
import { missedKey } from "./missed-key.js";
import { inserting, lettersByUse, move, nameOf, replacing } from "./moves.js";
import { shiftEarly, shiftHeld, shiftMissed } from "./shift.js";
import { spaceMissed, spaceStray } from "./space-bar.js";
import { wordChange } from "./whole-word.js";

/** Random words are drawn from this many of the commonest. */
const WORD_POOL = 1000;

const anyLetter: Mechanism = {
  name: "random-letter",
  cause: "random",
  type: "substitution",
  moves(symbol, desk) {
    const { alphabet } = desk.board;
    if (!alphabet.isLetter(symbol)) return [];
    const others = plainLetters(desk).filter((letter) => !alphabet.areAlike(letter, symbol));
    return others.map((letter) => replacing(alphabet.inCaseOf(symbol, letter), [], 1 / others.length));
  },
};

const anyExtraLetter: Mechanism = {
  name: "random-insertion",
  cause: "random",
  type: "insertion",
  moves: (_, desk) => plainLetters(desk).map((letter) => inserting("after", letter)),
};

const anyWord: Mechanism = {
  name: "random-word",
  cause: "random",
  type: "word",
  before: OUTSIDE_A_WORD,
  moves(symbol, { board, words }) {
    if (!words || !board.alphabet.isLetter(symbol)) return [];
    const becoming = (passage: Passage, site: number, rank: number): Change[] | undefined => {
      if (passage.isInWord(site - 1) || words.rankAt(passage, site) === rank) return undefined;
      return wordChange(passage, site, words.lexicon, rank);
    };
    const outcomes: Move["outcomes"] = (passage, site) =>
      Array.from({ length: WORD_POOL }, (_, rank) => becoming(passage, site, rank))
        .filter((changes) => changes !== undefined)
        .map((changes) => ({ chance: 1 / WORD_POOL, changes }));
    return [
      {
        ...move([], (passage, site, { random }) => becoming(passage, site, Math.floor(random() * WORD_POOL))),
        outcomes,
      },
    ];
  },
};

/** `mode: "random"`: every type, with every site and outcome equally likely. */
export const RANDOM_EDITS: readonly Mechanism[] = [
  anyLetter,
  anyExtraLetter,
  anyWord,
  ...[
    handRace,
    missedKey,
    keyBounce,
    shiftMissed,
    shiftHeld,
    shiftEarly,
    spaceMissed,
    spaceStray,
    accentDropped,
    accentAdded,
  ].map((mechanism) => ({ ...mechanism, cause: "random" })),
];

/** The board's plain letters that the language uses, or all of them when it uses none. */
function plainLetters(desk: Desk): number[] {
  const letters = lettersByUse(desk).map(({ symbol }) => symbol);
  const native = letters.filter((letter) => alphabetOf(desk.language)?.includes(nameOf(desk, letter)));
  return native.length > 0 ? native : letters;
}
