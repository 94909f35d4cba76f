import type { Evidence, TypoError } from "../../schemas/typo.js";
import type { Board } from "../devices/board.js";
import { TouchScreen } from "../devices/touch-screen.js";
import { doubleOnNeighbor } from "../fingers/mechanisms/off-target.js";
import { isSlip, type Slip } from "../fingers/slip.js";
import type { Random } from "../random.js";
import { FIRST_TYPEABLE } from "../text/alphabet.js";
import type { Passage } from "../text/passage.js";
import { type Change, symbolsOf, typedSymbolsOf } from "./mistake.js";
import type { Entry } from "./write-manifest.js";

/** Says for each error what the hands did. `errors` are those of `entries`, in the same order. */
export function addEvidence(
  board: Board,
  passage: Passage,
  entries: readonly Entry[],
  errors: TypoError[],
  random: Random,
): void {
  entries.forEach(({ mistake, change }, index) => {
    errors[index].evidence = isSlip(mistake)
      ? evidenceOfSlip(board, passage, mistake, change, random)
      : {
          intendedKeys: keysOf(board, intendedSymbolsOf(passage, change)),
          pressedKeys: keysOf(
            board,
            mistake.typed ? symbolsOf(passage, [...mistake.typed.normalize()]) : typedSymbolsOf(change),
          ),
          ...(mistake.rule && { rule: mistake.rule() }),
          ...(mistake.typed !== undefined && { typed: mistake.typed }),
        };
  });
}

function evidenceOfSlip(board: Board, passage: Passage, slip: Slip, change: Change, random: Random): Evidence {
  const intended = intendedSymbolsOf(passage, change);
  const typed = typedSymbolsOf(change);
  const own = passage.symbols[slip.site];
  // Both taps of a double letter land on the key that was hit.
  const isSecondTap = slip.mechanism.name === doubleOnNeighbor.name;
  const hit = change.start === slip.site || isSecondTap ? slip.move.hit : undefined;

  if (change.stroke && board instanceof TouchScreen) {
    // A stroke passes over the letters alone.
    const pathOf = (symbols: readonly number[]): string[] =>
      symbols.filter((symbol) => board.alphabet.isLetter(symbol)).map((symbol) => board.keyOf(symbol).id);
    return {
      intendedKeys: pathOf(intended),
      pressedKeys: pathOf(typed),
      page: board.pageOf(own),
      stroke: change.stroke,
    };
  }
  const intendedKeys = keysOf(board, intended);
  let pressedKeys = slip.move.pressed ? [...slip.move.pressed] : keysOf(board, typed);
  if (hit) pressedKeys = typed.length > 0 ? [...board.keyIdsOf(own).slice(0, -1), hit.id] : [hit.id];
  if (!(board instanceof TouchScreen)) {
    const isLocked = slip.mechanism.name === "caps-lock";
    return { intendedKeys, pressedKeys: isLocked ? ["CapsLock", ...intendedKeys] : pressedKeys };
  }
  if (hit)
    return {
      intendedKeys,
      pressedKeys,
      page: board.pageOf(own),
      tap: board.drawTap(board.keyOf(own), hit, random),
    };
  // The finger went where it was sent: to the first key that differs. A lost tap has no point.
  const wrong = typed.find((symbol, index) => symbol !== intended[index]);
  if (wrong === undefined) return { intendedKeys, pressedKeys, page: board.pageOf(passage.symbols[change.start]) };
  const key = board.keyOf(wrong);
  return { intendedKeys, pressedKeys, page: board.pageOf(wrong), tap: board.drawTap(key, key, random) };
}

function intendedSymbolsOf({ symbols }: Passage, { inserted, start, end }: Change): number[] {
  return inserted ? [] : [...symbols.subarray(start, end)];
}

/** A character that the board lacks has no keys. */
function keysOf(board: Board, symbols: readonly number[]): string[] {
  return symbols.flatMap((symbol) => (symbol < FIRST_TYPEABLE ? [] : board.keyIdsOf(symbol)));
}
