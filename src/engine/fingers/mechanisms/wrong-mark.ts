import type { Mechanism } from "../mechanism.js";
import { nameOf, replacing } from "../moves.js";

/** Marks that people mix up because they look alike or do the same job. */
const FAMILIES = ["'`´\"’", ".,;:", ".?!", "¿¡", "-_"];

/** One punctuation mark for a related one, wherever its key is. */
export const wrongMark: Mechanism = {
  name: "wrong-mark",
  cause: "wrong-mark",
  type: "substitution",
  moves(symbol, setup) {
    const intended = nameOf(setup, symbol);
    const relatives = FAMILIES.filter((family) => family.includes(intended)).flatMap((family) => [...family]);
    return relatives.flatMap((typed) => {
      const mark = setup.board.alphabet.symbolOf(typed);
      return mark === undefined || mark === symbol ? [] : [replacing(mark, [`${intended}>${typed}`])];
    });
  },
};
