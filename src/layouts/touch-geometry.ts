import type { Rows, TouchRows } from "./touch-rows.js";
import type { Finger, Rectangle, TouchKey } from "./types.js";

export type PlacedTouchKey = Pick<TouchKey, keyof Rectangle | "id" | "row" | "hand" | "finger">;

type KeyOutline = Omit<PlacedTouchKey, "hand" | "finger">;

/** A key's id and its width, as a share of its row. */
type Slot = [id: string, width: number];

/** The indent of a home row. Giving it to the end key would move that key's centre, at which taps are aimed. */
const MARGIN = "";

const PHONE_WIDTH_MM = 66;
const PHONE_ROW_MM = 9.8;
const TABLET_KEY_MM = 13.5;
const TABLET_ROW_MM = 12.5;

/** The finger for each equal strip of one hand's half of the board, from the outside in. */
const PHONE_FINGERS: readonly Finger[] = ["thumb"];
const TABLET_FINGERS: readonly Finger[] = ["little", "ring", "middle", "index", "index"];

/** The letters page and then each symbol page. */
export function placePhoneKeys(board: TouchRows, symbols: readonly Rows[]): PlacedTouchKey[][] {
  const pages = [compactPage(board.rows, "Shift", "Symbols", board.besideSpace), ...symbols.map(symbolPage)];
  return pages.map((page) => withHands(place(page, PHONE_WIDTH_MM, PHONE_ROW_MM), PHONE_FINGERS));
}

export function placeTabletKeys(board: TouchRows, symbols: readonly Rows[]): PlacedTouchKey[][] {
  const [top, home, letters] = board.rows;
  const bottom = board.besideSpace ? board.besideSpace[0] + letters + board.besideSpace[1] : `${letters},.`;
  const columns = Math.max(top.length + 1, home.length + 1, bottom.length + 2);
  const indent = home.length < top.length ? 0.4 : 0;
  const shift = (columns - bottom.length) / 2;
  const page: Slot[][] = [
    [...slots(top), ["Backspace", columns - top.length]],
    [[MARGIN, indent], ...slots(home), ["Enter", columns - home.length - indent]],
    [["Shift", shift], ...slots(bottom), ["ShiftRight", shift]],
    [
      ["Symbols", 2.5],
      ["Space", columns - 5],
      ["SymbolsRight", 2.5],
    ],
  ];
  return [page, ...symbols.map(symbolPage)].map((rows) =>
    withHands(place(rows, columns * TABLET_KEY_MM, TABLET_ROW_MM), TABLET_FINGERS),
  );
}

function compactPage([top, home, bottom]: Rows, shiftKey: string, pageKey: string, besideSpace = ",."): Slot[][] {
  const columns = Math.max(top.length, home.length, bottom.length + 2);
  const margin = (columns - home.length) / 2;
  const shift = (columns - bottom.length) / 2;
  return [
    slots(top),
    [[MARGIN, margin], ...slots(home), [MARGIN, margin]],
    [[shiftKey, shift], ...slots(bottom), ["Backspace", shift]],
    [
      [pageKey, 1.5],
      [besideSpace[0], 1],
      ["Space", columns - 5],
      [besideSpace[1], 1],
      ["Enter", 1.5],
    ],
  ];
}

function symbolPage(rows: Rows): Slot[][] {
  return compactPage(rows, "Symbols", "Letters");
}

function slots(characters: string): Slot[] {
  return [...characters].map((id) => [id, 1]);
}

function place(page: Slot[][], boardWidth: number, height: number): KeyOutline[] {
  return page.flatMap((keys, row) => {
    const unit = boardWidth / keys.reduce((sum, [, width]) => sum + width, 0);
    let edge = 0;
    return keys.flatMap(([id, width]) => {
      edge += width;
      if (id === MARGIN) return [];
      return { id, row, x: (edge - width / 2) * unit, y: (row + 0.5) * height, width: width * unit, height };
    });
  });
}

/** Seeded output depends on this exact arithmetic: rounding decides the hand of a key in the very middle. */
function withHands(keys: KeyOutline[], fingers: readonly Finger[]): PlacedTouchKey[] {
  const boardWidth = Math.max(...keys.map((key) => key.x + key.width / 2));
  const spaceRow = Math.max(...keys.map((key) => key.row));
  return keys.map((key) => {
    const hand = key.x < boardWidth / 2 ? "left" : "right";
    const fromSide = Math.min(key.x, boardWidth - key.x) / (boardWidth / 2);
    const finger = fingers[Math.min(fingers.length - 1, Math.floor(fromSide * fingers.length))];
    return { ...key, hand, finger: key.row === spaceRow ? "thumb" : finger };
  });
}
