import { readDataFile } from "../data-file.js";
import type { Device } from "../vocabulary.js";
import { buildLayout } from "./build-layout.js";
import { unknownLayout } from "./defaults.js";
import { isLayoutId, LAYOUT_IDS } from "./layout-names.js";
import type { Layout } from "./types.js";

export { LAYOUT_IDS };

type BoardKind = "keyboard" | "touch";

/** data/layouts/index.json: the letters that each layout can type. */
export type LetterIndex = Record<BoardKind, Record<string, string>>;

const layouts = new Map<string, Layout>();
const layoutsByLetter: Partial<Record<BoardKind, Map<string, number[]>>> = {};

/** Takes an id, not an alias. Every caller gets the same object. */
export function loadLayout(id: string): Layout {
  let layout = layouts.get(id);
  if (!layout) {
    if (!isLayoutId(id)) throw unknownLayout(id);
    layout = buildLayout(id, JSON.parse(readDataFile(`layouts/${id}.json`)));
    layouts.set(id, layout);
  }
  return layout;
}

/** The layouts that can type all of these letters (in NFC), or else the most of them; none if none can type any. */
export function layoutsThatType(letters: readonly string[], device: Device): string[] {
  const kind = device === "keyboard" ? "keyboard" : "touch";
  layoutsByLetter[kind] ??= readIndex(kind);
  const counts = LAYOUT_IDS.map(() => 0);
  for (const letter of new Set(letters)) {
    for (const position of layoutsByLetter[kind].get(letter) ?? []) counts[position]++;
  }
  const most = Math.max(1, ...counts);
  return LAYOUT_IDS.filter((_, position) => counts[position] === most);
}

/** For each letter, the positions in LAYOUT_IDS of the layouts that have it. */
function readIndex(kind: BoardKind): Map<string, number[]> {
  const index: LetterIndex = JSON.parse(readDataFile("layouts/index.json"));
  const positions = new Map<string, number[]>();
  for (const [position, id] of LAYOUT_IDS.entries()) {
    for (const letter of index[kind][id]) positions.set(letter, [...(positions.get(letter) ?? []), position]);
  }
  return positions;
}
