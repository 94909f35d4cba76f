import type { ScoreReport } from "../schemas/harness.js";
import { percent } from "../wording.js";
import { captionOf } from "./captions.js";

export function percentRange([low, high]: readonly number[]): string {
  return `${(Math.floor(1000 * low) / 10).toFixed(1)}–${percent(high)}`;
}

/** With a second decimal below 1%, where the cost in production often is. */
export function finePercent(rate: number): string {
  return rate === 0 || rate >= 0.00995 ? percent(rate) : `${Math.max(0.01, 100 * rate).toFixed(2)}%`;
}

/** A rate that the user chose, with all its digits. */
export function errorRate(rate: number): string {
  return `${Number((100 * rate).toPrecision(12))}%`;
}

/** A difference of two rates, in percentage points and with its sign. */
export function points(difference: number): string {
  const size = percent(Math.abs(difference)).slice(0, -1);
  return difference === 0 ? size : `${difference < 0 ? "−" : "+"}${size}`;
}

export function pointsRange([low, high]: readonly number[]): string {
  return `${points(low)} to ${points(high)}`;
}

/** "a wrong letter (the key next to the right one)" */
export function describeError({ type, cause }: { type: string; cause: string }): string {
  return cause === "unknown" ? `${captionOf(type)}` : `${captionOf(type)} (${captionOf(cause) ?? cause})`;
}

/** How a report's typos were made, as far as it says: "model 3", "writing search", "seed 1". */
export function typingFacts({ model, writing, seed }: Pick<ScoreReport, "model" | "writing" | "seed">): string[] {
  return Object.entries({ model, writing, seed }).flatMap(([name, value]) =>
    value === undefined ? [] : `${name} ${value}`,
  );
}
