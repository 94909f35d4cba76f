import { LETTERS } from "../context.js";
import { type Board, type Direction, neighborsOf } from "../devices/board.js";
import type { Change, Mechanism } from "../mechanism.js";
import { change, move } from "./moves.js";

const LONGEST_RUN = 6;

/** A hand sits one key off, and its next few letters all miss the same way: reasons → reasibs. */
export const handShift: Mechanism = {
  name: "hand-shift",
  cause: "hand-shift",
  type: "substitution",
  compound: true,
  after: LETTERS,
  moves(symbol, { board }) {
    if (!board.alphabet.isLetter(symbol)) return [];
    const { hand } = board.keyOf(symbol);
    return (["left", "right"] as const).flatMap((direction) =>
      [2, 3].map((length) =>
        move([direction, `${hand}-hand:${direction}`, `letters:${length}`], (passage, start) => {
          const changes: Change[] = [];
          for (let site = start; site < start + LONGEST_RUN && changes.length < length; site++) {
            const letter = passage.at(site);
            if (!board.alphabet.isTypeableLetter(letter)) return undefined;
            if (board.keyOf(letter).hand !== hand) continue;
            const given = shifted(board, letter, direction);
            if (given === undefined) return undefined;
            changes.push(change("substitution", site, site + 1, [given]));
          }
          return changes.length === length ? changes : undefined;
        }),
      ),
    );
  },
};

const sidewaysNeighbors = new WeakMap<Board, Partial<Record<Direction, number>>[]>();

function shifted(board: Board, letter: number, direction: Direction): number | undefined {
  const known = sidewaysNeighbors.get(board) ?? [];
  sidewaysNeighbors.set(board, known);
  known[letter] ??= Object.fromEntries(
    neighborsOf(board, letter)
      .filter(({ symbol }) => !board.alphabet.areAlike(symbol, letter))
      .map((neighbor) => [neighbor.direction, neighbor.symbol]),
  );
  return known[letter][direction];
}
