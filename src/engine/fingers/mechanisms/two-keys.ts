import { neighborsOf } from "../../devices/board.js";
import { classOf } from "../context.js";
import type { Mechanism } from "../mechanism.js";
import { inserting } from "../moves.js";

/** The finger lands between two keys and presses both. */
export const twoKeys: Mechanism = {
  name: "two-keys",
  cause: "two-keys",
  type: "insertion",
  moves(symbol, { board }) {
    if (symbol === board.alphabet.space) return [];
    const from = board.keyOf(symbol);
    return neighborsOf(board, symbol).flatMap(({ key, direction, symbol: extra }) =>
      (["before", "after"] as const).map((order) => {
        const classes = `${classOf(board, symbol)}>${classOf(board, extra)}`;
        const features = [direction, order, `${order}:${direction}`, classes, `${from.id}>${key.id}`];
        return { ...inserting(order, extra, features), hit: key };
      }),
    );
  },
};
