import { OUTSIDE_A_WORD, SIDES } from "../context.js";
import { ALT_GR_LEVEL, type Keyboard, SHIFT_LEVEL } from "../devices/keyboard.js";
import type { Desk, Mechanism, Move } from "../mechanism.js";
import { Kind } from "../text/alphabet.js";
import { change, move, replacing } from "./moves.js";

/** Shift is not pressed, or is let go too soon. */
export const shiftMissed: Mechanism = {
  name: "shift-missed",
  cause: "shift-missed",
  type: "case",
  moves: (symbol, desk) => inOtherCase(symbol, desk, Kind.upper),
};

/** Shift is still down from the letter before: THe. */
export const shiftHeld: Mechanism = {
  name: "shift-held",
  cause: "shift-held",
  type: "case",
  before: ["capital", "apostrophe"],
  moves: (symbol, desk) => inOtherCase(symbol, desk, Kind.lower),
};

/** Shift goes down for a letter that does not need it, mostly at the start of a word. */
export const shiftEarly: Mechanism = {
  name: "shift-early",
  cause: "shift-early",
  type: "case",
  before: SIDES.filter((side) => side !== "capital" && side !== "apostrophe"),
  moves: (symbol, desk) => inOtherCase(symbol, desk, Kind.lower),
};

/** The right key at the wrong level, for a digit or a mark: / for ?, 2 for @. */
export const wrongLevel: Mechanism<Keyboard> = {
  name: "wrong-level",
  cause: "wrong-level",
  type: "substitution",
  moves(symbol, { board }) {
    if (board.alphabet.isLetter(symbol) || symbol === board.alphabet.space) return [];
    const { key, level } = board.mainStrokeOf(symbol);
    const stroke = { key, level: level & ALT_GR_LEVEL ? level ^ ALT_GR_LEVEL : level ^ SHIFT_LEVEL };
    const given = board.symbolFrom(stroke);
    if (given === undefined || given === symbol) return [];
    const slip = replacing("substitution", [given], [level === 0 ? "added" : "missed"]);
    return [{ ...slip, pressed: board.keyIdsOfStroke(stroke) }];
  },
};

/** Caps Lock is on for a word or two. */
export const capsLock: Mechanism = {
  name: "caps-lock",
  cause: "caps-lock",
  type: "case",
  before: OUTSIDE_A_WORD,
  moves(symbol, { board: { alphabet } }) {
    if (alphabet.inOtherCase(symbol) === symbol) return [];
    return [1, 2, 3].map((wordCount) =>
      move([`words:${wordCount}`], (passage, start) => {
        let end = passage.wordEnd(start);
        for (let word = 1; word < wordCount; word++) {
          if (passage.at(end) !== alphabet.space || !passage.isInWord(end + 1)) return undefined;
          end = passage.wordEnd(end + 1);
        }
        if (end - start < 2) return undefined;
        const put = Array.from(passage.symbols.subarray(start, end), (letter) => alphabet.inOtherCase(letter));
        return [change("case", start, end, put)];
      }),
    );
  },
};

function inOtherCase(symbol: number, { board: { alphabet } }: Desk, kind: number): Move[] {
  const other = alphabet.inOtherCase(symbol);
  return alphabet.kinds[symbol] === kind && other !== symbol ? [replacing("case", [other])] : [];
}
