import type { Score } from "../schemas/evaluate.js";

/** To one decimal, and never rounded to all or nothing. */
export function percent(rate: number): string {
  const tenths = rate === 0 || rate === 1 ? rate * 1000 : Math.min(999, Math.max(1, Math.round(rate * 1000)));
  return `${(tenths / 10).toFixed(1)}%`;
}

export function percentRange([low, high]: readonly number[]): string {
  return `${(Math.floor(1000 * low) / 10).toFixed(1)}–${percent(high)}`;
}

export function whole(count: number): string {
  return count.toLocaleString("en-US");
}

export function counted(count: number, noun: string): string {
  return `${whole(count)} ${noun}${count === 1 ? "" : "s"}`;
}

export type Scores = Readonly<Record<string, Score | undefined>>;

export function weakestFirst(scores: Scores): [name: string, score: Score][] {
  const present = Object.entries(scores).filter((entry): entry is [string, Score] => entry[1] !== undefined);
  return present.sort(([, a], [, b]) => a.fixRate - b.fixRate || b.errors - a.errors);
}
