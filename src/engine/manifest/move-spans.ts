import { firstWhere } from "../../first-where.js";
import type { Span } from "../../schemas/options.js";
import type { TypoError } from "../../schemas/typo.js";
import type { OffsetUnit } from "../../vocabulary.js";
import { Kind } from "../text/alphabet.js";
import { lengthIn } from "../text/offsets.js";
import type { Passage } from "../text/passage.js";
import { typedSymbolsOf } from "./mistake.js";
import type { Entry } from "./write-manifest.js";

/** An error's extent in the input and the output. An insertion also says which side's word it joins, if any. */
interface Extent {
  start: number;
  end: number;
  outputStart: number;
  outputEnd: number;
  joins: "left" | "right" | undefined;
}

/** The spans at their offsets in the output. */
export function moveSpans(
  spans: readonly Span[],
  passage: Passage,
  entries: readonly Entry[],
  errors: readonly TypoError[],
  unit: OffsetUnit,
): Span[] {
  const extents = errors.map(({ position, outputPosition, original, replacement }, index) => ({
    start: position,
    end: position + lengthIn(unit, original),
    outputStart: outputPosition,
    outputEnd: outputPosition + lengthIn(unit, replacement),
    joins: sideJoined(passage, entries[index]),
  }));
  return spans.map((span) => {
    const start = moveEdge(extents, span.start, "start");
    // An empty span marks a point, and stays one.
    return { ...span, start, end: span.end === span.start ? start : moveEdge(extents, span.end, "end") };
  });
}

function moveEdge(extents: readonly Extent[], offset: number, edge: "start" | "end"): number {
  let next = firstWhere(extents, ({ start }) => start >= offset);
  const before = extents[next - 1];
  if (before && before.end > offset) return edge === "start" ? before.outputStart : before.outputEnd;
  const inserted: Extent[] = [];
  for (; extents[next]?.end === offset; next++) inserted.push(extents[next]);
  if (inserted.length === 0) return before ? before.outputEnd + offset - before.end : offset;
  // The span takes the insertions that join its own word, from the inside out.
  if (edge === "start")
    return inserted.findLast(({ joins }) => joins !== "right")?.outputEnd ?? inserted[0].outputStart;
  return inserted.find(({ joins }) => joins !== "left")?.outputStart ?? inserted[inserted.length - 1].outputEnd;
}

function sideJoined(passage: Passage, { change }: Entry): Extent["joins"] {
  const isWordlike = (symbol: number): boolean => passage.alphabet.kinds[symbol] >= Kind.digit;
  if (!change.inserted || !isWordlike(typedSymbolsOf(change)[0])) return undefined;
  const gap = change.inserted === "before" ? change.start : change.end;
  const [left, right] = [isWordlike(passage.at(gap - 1)), isWordlike(passage.at(gap))];
  if (left !== right) return left ? "left" : "right";
  return change.inserted === "before" ? "right" : "left";
}
