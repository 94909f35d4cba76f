import type { Typist } from "../engine/index.js";
import type { Passage } from "../engine/inspection.js";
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

const CROWD = 6;

function isRewrite(edits: readonly Edit[], length: number): boolean {
  const mostEdits = Math.max(Math.min(length, 2), length / 3);
  const isCrowded = edits.some((edit, index) => index >= CROWD - 1 && edit.at - edits[index - CROWD + 1].at <= CROWD);
  return edits.length > mostEdits || isCrowded;
}

function symbolsOf(passage: Passage): Uint16Array {
  return passage.symbols.slice(0, passage.length);
}
