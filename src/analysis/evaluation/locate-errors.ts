import { KeyslipError } from "../../keyslip-error.js";
import type { TypoError } from "../../schemas/typo.js";
import type { ErrorType, OffsetUnit } from "../../vocabulary.js";
import { quote } from "../../wording.js";

/** An error whose place in the original is an index of the string. */
export interface LocatedError {
  type: ErrorType;
  cause: string;
  start: number;
  original: string;
  replacement: string;
}

export interface Manifest {
  original: string;
  text: string;
  errors: readonly TypoError[];
}

/** Replays a manifest, and refuses it unless it turns `original` into `text` exactly. `path` names the item. */
export function locateErrors({ original, text, errors }: Manifest, unit: OffsetUnit, path: string): LocatedError[] {
  const refuse = (reason: string) =>
    new KeyslipError(
      "invalid-manifest",
      `${path} has a manifest that does not replay with ${unit} offsets: ${reason}. ` +
        "Send the result as /batch gave it, or leave out errors to have the pair aligned.",
    );
  const located: LocatedError[] = [];
  let replayed = "";
  let index = 0;
  let position = 0;
  let growth = 0;
  for (const [number, error] of errors.entries()) {
    if (error.position < position) throw refuse(`errors[${number}] starts before the end of the error before it`);
    const copyFrom = index;
    while (position < error.position && index < original.length) {
      const code = original.codePointAt(index) as number;
      position += widthOf(code, unit);
      index += widthOf(code, "utf16");
    }
    const isThere = position === error.position && original.startsWith(error.original, index);
    if (!isThere || !error.original.isWellFormed()) {
      throw refuse(`errors[${number}].original, ${quote(error.original)}, is not at position ${error.position}`);
    }
    if (error.outputPosition !== position + growth) {
      throw refuse(`errors[${number}].outputPosition should be ${position + growth}, not ${error.outputPosition}`);
    }
    const { type, cause, replacement } = error;
    located.push({ type, cause, start: index, original: error.original, replacement });
    replayed += original.slice(copyFrom, index) + replacement;
    const length = lengthIn(error.original, unit);
    index += error.original.length;
    position += length;
    growth += lengthIn(replacement, unit) - length;
  }
  if (replayed + original.slice(index) !== text) throw refuse("applying the errors to original does not give text");
  return located;
}

/** The stretch of `original` from `start` to `end`, with `errors`, which lie in it, made. */
export function withErrors(
  original: string,
  errors: readonly LocatedError[],
  start = 0,
  end = original.length,
): string {
  let result = "";
  let next = start;
  for (const error of errors) {
    result += original.slice(next, error.start) + error.replacement;
    next = error.start + error.original.length;
  }
  return result + original.slice(next, end);
}

export function lengthIn(text: string, unit: OffsetUnit): number {
  let length = 0;
  for (const character of text) length += widthOf(character.codePointAt(0) as number, unit);
  return length;
}

function widthOf(code: number, unit: OffsetUnit): number {
  if (unit === "codepoint" || code < 0x80) return 1;
  if (unit === "utf16") return code > 0xffff ? 2 : 1;
  if (code < 0x800) return 2;
  return code > 0xffff ? 4 : 3;
}
