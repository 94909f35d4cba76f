import { align, type Meter } from "../align.js";
import type { Segment } from "./cut-segments.js";
import type { Folding } from "./folding.js";
import { type LocatedError, withErrors } from "./locate-errors.js";
import { hasWord, isInsideWord, wordMask } from "./words.js";

/** A segment with some of its errors put right, and nothing else changed. */
interface Reading {
  text: string;
  remaining: readonly LocatedError[];
  /** What finding it adds to a chain's weight. */
  worth: number;
}

/** A reading found in the folded answer. */
export interface Match extends Omit<Reading, "worth"> {
  start: number;
}

/** A match, with the matches that lead up to it. */
interface Chain extends Match {
  weight: number;
  segment: number;
  before: Chain | undefined;
}

/** With more errors than this, a segment is only recognised as intended or as typed. */
const MOST_ERRORS_TOLD_APART = 6;
/** How far, in characters, a segment is looked for from where the characters' alignment puts it. */
const SEARCH_RADIUS = 100;
/** Nearness to the expected place only breaks ties. */
const DISPLACEMENT_WEIGHT = 0.01 / SEARCH_RADIUS;

/**
 * Finds readings of the segments in the answer, in order, so that they account for as much of it as possible.
 * Aligning characters alone would smear a dropped or added word over its neighbours.
 */
export function matchSegments(
  original: string,
  segments: Segment[],
  corrected: string,
  folding: Folding,
  meter: Meter,
): (Match | undefined)[] {
  const answer = folding.fold(corrected);
  const codes = codesOf(answer);
  const isJoint = wordJoints(corrected, folding, segments.length);
  const expected = expectedStarts(segments, answer, meter);
  // The heaviest chain that ends at each place, and the heaviest of those that end before the current window.
  const endingAt = new Array<Chain | undefined>(answer.length + 1).fill(undefined);
  let settled: Chain | undefined;
  let windowStart = 0;
  // Segments meet inside a word where a lost space does not count, or where the errors that remain join neighbours:
  // putting back the letters of a dropped "at " but not its space gives "ateleven".
  const mayGlue = (chain: Chain | undefined, next: number): boolean =>
    chain !== undefined && (folding.ignoresSpacing || chain.segment === next - 1);

  for (const [index, segment] of segments.entries()) {
    for (; windowStart < expected[index] - SEARCH_RADIUS; windowStart++) {
      if (!isJoint[windowStart]) settled = heavier(settled, endingAt[windowStart]);
      endingAt[windowStart] = undefined;
    }
    const readings = readingsOf(original, segment, folding);
    const windowEnd = Math.min(answer.length, expected[index] + SEARCH_RADIUS);
    // Looking for two readings takes time linear in the text, but dozens for every word must be paid for.
    if (readings.length > 2) meter((readings.length - 2) * (windowEnd - windowStart), 0);
    const found: Chain[] = [];
    const first = readings.length === 1 ? readings[0].text.charCodeAt(0) : Number.NaN;
    let best = settled;
    for (let start = windowStart; start <= windowEnd; start++) {
      if (!isJoint[start]) best = heavier(best, endingAt[start]);
      // Most segments have one reading, and most places fail on its first letter.
      if (first >= 0 && first !== codes[start]) continue;
      const before = isJoint[start] ? endingAt[start] : best;
      if (isJoint[start] && !mayGlue(before, index)) continue;
      for (const { text, remaining, worth } of readings) {
        if (!standsAt(text, codes, start)) continue;
        const weight = (before?.weight ?? 0) + worth - Math.abs(start - expected[index]) * DISPLACEMENT_WEIGHT;
        const end = start + text.length;
        if (isJoint[end] || weight > (endingAt[end]?.weight ?? -Infinity))
          found.push({ text, remaining, start, weight, segment: index, before });
      }
    }
    for (const chain of found) {
      const end = chain.start + chain.text.length;
      const isStale = isJoint[end] && !mayGlue(endingAt[end], index + 1);
      endingAt[end] = isStale ? chain : heavier(endingAt[end], chain);
    }
  }

  const matches = new Array<Match | undefined>(segments.length).fill(undefined);
  let chain = endingAt.reduce((best, last, end) => (isJoint[end] ? best : heavier(best, last)), undefined);
  for (; chain; chain = chain.before) matches[chain.segment] = chain;
  return matches;
}

/** The text's UTF-16 units, and one past its end that matches nothing. */
function codesOf(text: string): number[] {
  const codes: number[] = [];
  for (let at = 0; at < text.length; at++) codes.push(text.charCodeAt(at));
  codes.push(-1);
  return codes;
}

function standsAt(text: string, codes: readonly number[], start: number): boolean {
  for (let at = 0; at < text.length; at++) if (text.charCodeAt(at) !== codes[start + at]) return false;
  return true;
}

/** Words outweigh spaces, which are all alike. */
function readingOf(text: string, remaining: readonly LocatedError[]): Reading {
  return { text, remaining, worth: 1 + text.length * (hasWord(text) ? 6 : 2) };
}

function heavier(first: Chain | undefined, second: Chain | undefined): Chain | undefined {
  return second && (!first || second.weight > first.weight) ? second : first;
}

/** The intended and the typed reading come first, so they win over a partial one that reads the same. */
function readingsOf(original: string, { start, end, errors, intended, typed }: Segment, { fold }: Folding): Reading[] {
  const readings = [readingOf(intended, [])];
  if (errors.length === 0) return readings;
  readings.push(readingOf(typed, errors));
  if (errors.length > MOST_ERRORS_TOLD_APART) return readings;
  for (let subset = 1; subset < (1 << errors.length) - 1; subset++) {
    const remaining = errors.filter((_, index) => subset & (1 << index));
    readings.push(readingOf(fold(withErrors(original, remaining, start, end)), remaining));
  }
  return readings;
}

/** 1 at each place of the folded answer that is between two letters of one word. */
function wordJoints(corrected: string, { foldKeepingSpaces, ignoresSpacing }: Folding, segments: number): Uint8Array {
  const spaced = foldKeepingSpaces(corrected);
  const joints = new Uint8Array(spaced.length + 1);
  // A corrector that strips every space leaves no sign of where its words end.
  if (ignoresSpacing && segments > 2 && !/\s/.test(spaced)) return joints;
  const mask = wordMask(spaced);
  for (let at = 0, place = 0; at < spaced.length; at++) {
    if (!ignoresSpacing || mask[at] || !/\s/.test(spaced[at])) joints[place++] = isInsideWord(mask, at) ? 1 : 0;
  }
  return joints;
}

function expectedStarts(segments: Segment[], answer: string, meter: Meter): number[] {
  const edits = align(segments.map(({ typed }) => typed).join(""), answer, meter);
  let passed = 0;
  let typedStart = 0;
  let growth = 0;
  return segments.map(({ typed }) => {
    for (; passed < edits.length && edits[passed].at < typedStart; passed++) {
      if (edits[passed].op === "insert") growth++;
      if (edits[passed].op === "delete") growth--;
    }
    typedStart += typed.length;
    return typedStart - typed.length + growth;
  });
}
