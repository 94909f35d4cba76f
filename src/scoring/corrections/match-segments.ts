import { align, type Meter } from "../align.js";
import type { Segment } from "./cut-segments.js";
import type { Folding } from "./folding.js";
import { type LocatedError, withErrors } from "./locate-errors.js";
import { hasWord, isInsideWord, wordMask } from "./words.js";

/** A segment with some of its errors put right, and nothing else changed. */
export interface Reading {
  text: string;
  remaining: readonly LocatedError[];
}

/** A reading found in the folded answer. */
export interface Match extends Reading {
  start: number;
}

interface Chain {
  weight: number;
  segment: number;
  match: Match;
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
    const weights = readings.map(({ text }) => weightOf(text));
    const found: Chain[] = [];
    let best = settled;
    for (let start = windowStart; start <= windowEnd; start++) {
      if (!isJoint[start]) best = heavier(best, endingAt[start]);
      const before = isJoint[start] ? endingAt[start] : best;
      if (isJoint[start] && !mayGlue(before, index)) continue;
      for (let choice = 0; choice < readings.length; choice++) {
        const { text, remaining } = readings[choice];
        if (!standsAt(text, answer, start)) continue;
        const weight =
          (before?.weight ?? 0) + weights[choice] - Math.abs(start - expected[index]) * DISPLACEMENT_WEIGHT;
        found.push({ weight, segment: index, match: { text, remaining, start }, before });
      }
    }
    for (const chain of found) {
      const end = chain.match.start + chain.match.text.length;
      const isStale = isJoint[end] && !mayGlue(endingAt[end], index + 1);
      endingAt[end] = isStale ? chain : heavier(endingAt[end], chain);
    }
  }

  const matches = new Array<Match | undefined>(segments.length).fill(undefined);
  let chain = endingAt.reduce((best, last, end) => (isJoint[end] ? best : heavier(best, last)), undefined);
  for (; chain; chain = chain.before) matches[chain.segment] = chain.match;
  return matches;
}

/** The first comparison settles nearly every call, far more cheaply than startsWith. */
function standsAt(text: string, answer: string, start: number): boolean {
  if (start + text.length > answer.length) return false;
  return text === "" || (text.charCodeAt(0) === answer.charCodeAt(start) && answer.startsWith(text, start));
}

/** Words outweigh spaces, which are all alike. */
function weightOf(text: string): number {
  return 1 + text.length * (hasWord(text) ? 6 : 2);
}

function heavier(first: Chain | undefined, second: Chain | undefined): Chain | undefined {
  return second && (!first || second.weight > first.weight) ? second : first;
}

/** The intended and the typed reading come first, so they win over a partial one that reads the same. */
function readingsOf(original: string, { start, end, errors, intended, typed }: Segment, { fold }: Folding): Reading[] {
  const readings: Reading[] = [{ text: intended, remaining: [] }];
  if (errors.length === 0) return readings;
  readings.push({ text: typed, remaining: errors });
  if (errors.length > MOST_ERRORS_TOLD_APART) return readings;
  for (let subset = 1; subset < (1 << errors.length) - 1; subset++) {
    const remaining = errors.filter((_, index) => subset & (1 << index));
    readings.push({ text: fold(withErrors(original, remaining, start, end)), remaining });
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
