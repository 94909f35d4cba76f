import { LETTERS } from "../context.js";
import type { Change, Mechanism } from "../mechanism.js";
import type { Passage } from "../text/passage.js";
import { areLetters, move, OMITTING, omission } from "./moves.js";

/** The key is not pressed, or not far enough. */
export const missedKey: Mechanism = {
  name: "missed-key",
  cause: "missed-key",
  type: "omission",
  moves: (symbol, { board }) => (symbol === board.alphabet.space ? [] : [OMITTING]),
};

/** The typist jumps ahead in a word, above all to a second copy of the same letter: decision → decion. */
export const skippedLetters: Mechanism = {
  name: "skipped-letters",
  cause: "skipped-letters",
  type: "omission",
  compound: true,
  before: LETTERS,
  after: LETTERS,
  moves(symbol, { board }) {
    if (!board.alphabet.isLetter(symbol)) return [];
    return [2, 3].flatMap((length) =>
      [true, false].map((toTwin) =>
        move([`letters:${length}`, toTwin ? "to-twin" : "plain"], (passage, site) => {
          const landsOnTwin = passage.at(site + length) === symbol;
          return landsOnTwin === toTwin && areLetters(passage, site, site + length)
            ? omissions(site, length)
            : undefined;
        }),
      ),
    );
  },
};

/** A very short, very common word goes missing, with its space. */
export const droppedWord: Mechanism = {
  name: "dropped-word",
  cause: "dropped-word",
  type: "omission",
  compound: true,
  before: ["space"],
  moves(symbol, { board, words }) {
    if (!words || !board.alphabet.isLetter(symbol)) return [];
    const isFunctionWord = (passage: Passage, start: number, end: number): boolean => {
      const rank = passage.at(end) === board.alphabet.space ? words.rankAt(passage, start) : -1;
      return rank >= 0 && rank < 100 && passage.wordEnd(start) === end;
    };
    return [1, 2].map((length) =>
      move([`letters:${length}`], (passage, site) => {
        if (!isFunctionWord(passage, site, site + length)) return undefined;
        return [...omissions(site, length), omission(site + length, "spacing")];
      }),
    );
  },
};

function omissions(start: number, length: number): Change[] {
  const changes: Change[] = [];
  for (let site = start; site < start + length; site++) changes.push(omission(site));
  return changes;
}
