import type { Passage } from "../engine/inspection.js";
import { CAPITALS_APART } from "../engine/inspection.js";
import type { Edit } from "../scoring/align.js";

/** A few words of a pair that hold some edits, with clean text on both sides. */
export interface Stretch {
  start: number;
  end: number;
  typedStart: number;
  typedEnd: number;
  /** How far the typed text may run behind or ahead of the intended one within it. */
  leastLead: number;
  mostLead: number;
}

/** A longer run of edits is cut, which keeps the time to explain a pair linear. */
const MOST_EDITS = 8;
const LEAD_OF = { replace: 0, swap: 0, insert: 1, delete: -1 } as const;
const SITES_OF = { replace: 1, swap: 2, insert: 0, delete: 1 } as const;

export function stretchesOf(passage: Passage, edits: readonly Edit[]): Stretch[] {
  const startOf = (edit: Edit): number => Math.max(0, passage.wordStart(Math.max(0, edit.at - 1)) - 1);
  const endOf = (edit: Edit): number => Math.min(passage.length, passage.wordEnd(edit.at + SITES_OF[edit.op]) + 2);
  const isOnCapital = ({ op, at }: Edit): boolean => op === "replace" && passage.alphabet.isUpper(passage.at(at));
  // One slip can drop capitals that are words apart.
  const belongTogether = (edit: Edit, next: Edit): boolean =>
    startOf(next) < endOf(edit) || (isOnCapital(edit) && isOnCapital(next) && next.at - edit.at <= CAPITALS_APART);
  const stretches: Stretch[] = [];
  for (let first = 0; first < edits.length; ) {
    const start = Math.max(startOf(edits[first]), stretches.at(-1)?.end ?? 0);
    const typedStart = start + edits[first].toAt - edits[first].at;
    let [lead, leastLead, mostLead] = [0, 0, 0];
    let next = first;
    do {
      lead += LEAD_OF[edits[next++].op];
      [leastLead, mostLead] = [Math.min(leastLead, lead), Math.max(mostLead, lead)];
    } while (next < edits.length && next - first < MOST_EDITS && belongTogether(edits[next - 1], edits[next]));
    const end = Math.min(endOf(edits[next - 1]), edits[next]?.at ?? Infinity);
    const typedEnd = typedStart + end - start + lead;
    stretches.push({ start, end, typedStart, typedEnd, leastLead: leastLead - 1, mostLead: mostLead + 1 });
    first = next;
  }
  return stretches;
}
