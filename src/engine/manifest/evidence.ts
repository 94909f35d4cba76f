import type { Evidence, Point, TypoError } from "../../schemas/typo.js";
import type { Board } from "../devices/board.js";
import { TouchScreen } from "../devices/touch-screen.js";
import type { Random } from "../random.js";
import type { Passage } from "../text/passage.js";
import { type Entry, typedSymbolsOf } from "./write-manifest.js";

/** Says for each error what the hands did. `errors` are those of `entries`, in the same order. */
export function addEvidence(
  board: Board,
  passage: Passage,
  entries: readonly Entry[],
  errors: TypoError[],
  random: Random,
): void {
  entries.forEach((entry, index) => {
    errors[index].evidence = evidenceOf(board, passage, entry, random);
  });
}

function evidenceOf(board: Board, passage: Passage, { slip, change }: Entry, random: Random): Evidence {
  const intended = change.inserted ? [] : [...passage.symbols.subarray(change.start, change.end)];
  const typed = typedSymbolsOf(change);
  const own = passage.symbols[slip.site];
  const hit = change.start === slip.site ? slip.move.hit : undefined;
  const keysOf = (symbols: readonly number[]): string[] => symbols.flatMap((symbol) => board.keyIdsOf(symbol));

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
  const intendedKeys = keysOf(intended);
  let pressedKeys = slip.move.pressed ? [...slip.move.pressed] : keysOf(typed);
  if (hit) pressedKeys = typed.length > 0 ? [...board.keyIdsOf(own).slice(0, -1), hit.id] : [hit.id];
  if (!(board instanceof TouchScreen)) {
    const isLocked = slip.source.mechanism.name === "caps-lock";
    return { intendedKeys, pressedKeys: isLocked ? ["CapsLock", ...intendedKeys] : pressedKeys };
  }
  if (hit)
    return {
      intendedKeys,
      pressedKeys,
      page: board.pageOf(own),
      tap: toHundredths(board.drawTap(board.keyOf(own), hit, random)),
    };
  // The finger went where it was sent: to the first key that differs. A lost tap has no point.
  const wrong = typed.find((symbol, index) => symbol !== intended[index]);
  if (wrong === undefined) return { intendedKeys, pressedKeys, page: board.pageOf(passage.symbols[change.start]) };
  const key = board.keyOf(wrong);
  return { intendedKeys, pressedKeys, page: board.pageOf(wrong), tap: toHundredths(board.drawTap(key, key, random)) };
}

function toHundredths({ x, y }: Point): Point {
  return { x: Math.round(x * 100) / 100, y: Math.round(y * 100) / 100 };
}
