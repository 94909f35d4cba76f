import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";

export const TRACES_FILE = "keyboard-keystrokes.tsv.gz";

/** A character, Backspace, Shift or CapsLock, and when it went down and came up. */
export type TimedKey = [key: string, down: number, up: number];

/** One sentence that one person copied. */
export interface Trace {
  id: string;
  intended: string;
  typed: string;
  keys: TimedKey[];
}

export function readTraces(folder: string): Trace[] {
  const [, ...lines] = gunzipSync(readFileSync(join(folder, TRACES_FILE)))
    .toString()
    .split("\n");
  return lines.filter(Boolean).map((line) => {
    const [id, intended, typed, keys] = line.split("\t");
    return { id, intended, typed, keys: JSON.parse(keys) };
  });
}

export function groupBy<Item, Key>(items: readonly Item[], keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}
