import { expect } from "vitest";
import type { OffsetUnit, TypoResponse } from "../../src/index.js";

/** Slices by offsets in a unit, as a client in another language would. */
export function sliceIn(unit: OffsetUnit, text: string, start: number, end?: number): string {
  if (unit === "utf8") return Buffer.from(text).subarray(start, end).toString();
  return unit === "utf16" ? text.slice(start, end) : [...text].slice(start, end).join("");
}

export function sizeIn(unit: OffsetUnit, text: string): number {
  if (unit === "utf8") return Buffer.byteLength(text);
  return unit === "utf16" ? text.length : [...text].length;
}

/** The manifest is sorted, has no overlap and no no-op, and gives the text when it is applied. */
export function expectExactManifest({ original, text, errors, offsets }: TypoResponse): void {
  let replayed = "";
  let copied = 0;
  for (const error of errors) {
    const end = error.position + sizeIn(offsets, error.original);
    expect(error.position).toBeGreaterThanOrEqual(copied);
    expect(error.replacement).not.toBe(error.original);
    expect(sliceIn(offsets, original, error.position, end)).toBe(error.original);
    replayed += sliceIn(offsets, original, copied, error.position);
    expect(sizeIn(offsets, replayed)).toBe(error.outputPosition);
    replayed += error.replacement;
    copied = end;
  }
  expect(replayed + sliceIn(offsets, original, copied)).toBe(text);
}
