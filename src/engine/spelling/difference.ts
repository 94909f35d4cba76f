import type { ErrorType } from "../../vocabulary.js";
import { bareCodeOf } from "../text/bare-code.js";

/** The characters from `start` up to `end` of one string become `put` in another. */
export interface Difference {
  type: ErrorType;
  start: number;
  end: number;
  put: string;
}

/** The shortest stretch that covers all that differs between two composed strings, and its type in a manifest. */
export function differenceOf(meant: string, written: string): Difference {
  const shorter = Math.min(meant.length, written.length);
  let start = 0;
  while (start < shorter && meant[start] === written[start]) start++;
  let tail = 0;
  while (start + tail < shorter && meant[meant.length - 1 - tail] === written[written.length - 1 - tail]) tail++;
  const end = meant.length - tail;
  const put = written.slice(start, written.length - tail);
  // As in a slip's manifest, a doubling covers the letter that is doubled.
  if (end === start && put === meant[start - 1] && put !== " ")
    return { type: "doubling", start: start - 1, end, put: put + put };
  return { type: typeOf(meant.slice(start, end), put), start, end, put };
}

function typeOf(lost: string, put: string): ErrorType {
  if (lost.includes(" ") || put.includes(" ")) return "spacing";
  if (lost === "") return "insertion";
  if (put === "") return "omission";
  if (lost.length !== put.length) return "substitution";
  if (lost.length === 2 && lost[0] === put[1] && lost[1] === put[0]) return "transposition";
  for (let index = 0; index < lost.length; index++)
    if (bareCodeOf(lost.charCodeAt(index)) !== bareCodeOf(put.charCodeAt(index))) return "substitution";
  return "accent";
}
