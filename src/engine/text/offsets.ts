import type { OffsetUnit } from "../../vocabulary.js";

/** The length, in `unit`, of well-formed text from one UTF-16 offset to another. */
export function lengthIn(unit: OffsetUnit, text: string, start = 0, end = text.length): number {
  if (unit === "utf16") return end - start;
  let length = 0;
  for (let index = start; index < end; index++) length += widthOf(text.charCodeAt(index), unit);
  return length;
}

/** For each offset in `unit` up to the text's length, the UTF-16 offset, or -1 inside a code point. */
export function utf16Offsets(unit: OffsetUnit, text: string): Int32Array {
  const offsets = new Int32Array(lengthIn(unit, text) + 1).fill(-1);
  let offset = 0;
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    if (!isLowSurrogate(code)) offsets[offset] = index;
    offset += unit === "utf16" ? 1 : widthOf(code, unit);
  }
  offsets[offset] = text.length;
  return offsets;
}

/** A surrogate pair is counted whole at its first half. */
function widthOf(code: number, unit: "codepoint" | "utf8"): number {
  if (code < 0x80) return 1;
  if (isLowSurrogate(code)) return 0;
  if (unit === "codepoint") return 1;
  if (code < 0x800) return 2;
  return code >= 0xd800 && code < 0xdc00 ? 4 : 3;
}

function isLowSurrogate(code: number): boolean {
  return code >= 0xdc00 && code < 0xe000;
}
