import { byEitherCase } from "./describe-letters.js";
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

export function buildLayout(id: LayoutId, data: LayoutData, touch = TOUCH_ROWS[id]): Layout {
  const letters = byEitherCase(data.letters);
  const symbols = touch.symbols ?? SYMBOL_PAGES;
  const phone = buildTouchBoard(placePhoneKeys(touch, symbols), touch.longPress, letters);
  const tablet = buildTouchBoard(placeTabletKeys(touch, symbols), touch.longPress, letters);
  return { id, ...LAYOUT_NAMES[id], keyboard: buildPhysicalBoard(data), phone, tablet, swipe: phone, letters };
}
