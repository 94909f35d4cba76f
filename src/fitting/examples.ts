import type { Typist } from "../engine/index.js";
import type { Passage } from "../engine/inspection.js";
import { CAPITALS_APART } from "../engine/inspection.js";
import type { Pair } from "../schemas/calibrate.js";
import { align, type Edit } from "../scoring/align.js";

/** A pair as the fitter sees it. Its edits count sites, not code units. */
export interface Example {
  intended: string;
  typed: Uint16Array;
  edits: Edit[];
  eligible: number;
}

/** Undefined for a rewrite: a pair that differs by more than slips of the fingers would explain. */
export function exampleOf(typist: Typist, { intended, typed }: Pair): Example | undefined {
  const typedSymbols = symbolsOf(typist.open(typed).passage);
  const { passage } = typist.open(intended);
  const intendedSymbols = symbolsOf(passage);
  const { lower } = passage.alphabet;
  // Caps Lock changes many letters at one stroke, so case does not count here.
  const caseless = align(
    intendedSymbols.map((symbol) => lower[symbol]),
    typedSymbols.map((symbol) => lower[symbol]),
  );
  if (isRewrite(caseless, passage.length)) return undefined;
  return { intended, typed: typedSymbols, edits: align(intendedSymbols, typedSymbols), eligible: passage.eligible };
}

/** So many edits close together are no typo. */
export const CROWD = 6;

function isRewrite(edits: readonly Edit[], length: number): boolean {
  const mostEdits = Math.max(Math.min(length, 2), length / 3);
  const isCrowded = edits.some((edit, index) => index >= CROWD - 1 && edit.at - edits[index - CROWD + 1].at <= CROWD);
  return edits.length > mostEdits || isCrowded;
}

function symbolsOf(passage: Passage): Uint16Array {
  return passage.symbols.slice(0, passage.length);
}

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
