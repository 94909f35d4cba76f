import { LAYOUT_NAMES, type LayoutId } from "./layout-names.js";
import { buildPhysicalBoard, type KeyboardData } from "./physical-board.js";
import { buildTouchBoard } from "./touch-board.js";
import { placePhoneKeys, placeTabletKeys } from "./touch-geometry.js";
import { SYMBOL_PAGES, TOUCH_ROWS } from "./touch-rows.js";
import type { Layout, Letter } from "./types.js";

/** A file of data/layouts/. */
export interface LayoutData extends KeyboardData {
  letters: Letter[];
}

export function buildLayout(id: LayoutId, data: LayoutData): Layout {
  // In code point order σ follows ς, so Σ ends up as the capital of σ.
  const letters = new Map<string, Letter>();
  for (const letter of data.letters) letters.set(letter.lower, letter).set(letter.upper, letter);
  const touch = TOUCH_ROWS[id];
  const symbols = touch.symbols ?? SYMBOL_PAGES;
  return {
    id,
    ...LAYOUT_NAMES[id],
    keyboard: buildPhysicalBoard(data),
    phone: buildTouchBoard(placePhoneKeys(touch, symbols), touch.longPress, letters),
    tablet: buildTouchBoard(placeTabletKeys(touch, symbols), touch.longPress, letters),
    letters,
  };
}
