// Offsets in a record that point into one of its texts, and so have to move with it.
import { lengthIn, utf16Offsets } from "../../engine/text/offsets.js";
import { KeyslipError } from "../../keyslip-error.js";
import type { Span } from "../../schemas/options.js";
import { valueIn } from "../../value-in.js";
import type { OffsetUnit } from "../../vocabulary.js";
import { childOf, holderOf, keyOf, type Node, valuesIn } from "./tree.js";

/** A span, and where it is written: its offsets, and any copy of its text. SQuAD gives no end. */
export interface WrittenSpan {
  span: Span;
  start: Node;
  end?: Node;
  /** What `end` holds, unless the first position after the span. */
  endAs?: "last" | "length";
  copy?: Node;
}

/** What annotation tools call a span's edges, after the two places of a list. */
const EDGE_NAMES = [
  [0, 1],
  ["start", "end"],
  ["start_offset", "end_offset"],
  ["start_char", "end_char"],
  ["startOffset", "endOffset"],
  ["begin", "end"],
  ["offset", "length"],
  ["startPos", "endPos"],
  ["startIndex", "endIndex"],
  ["startCharIndex", "endCharIndex"],
];
/** In LUIS these name a span's last character, and in other tools the one after it. */
const MAY_BE_LAST = /^end(Pos|Index|CharIndex)$/;
/** A start that counts characters, whatever its list is called. */
const TELLING_START = /^start(Pos|CharIndex)$/;
/** A start under a name that is not known. Those that count words or time stay right. */
const OTHER_START = /^(?!.*(tok|word|time|sec|ms$|line|page)).*(start|begin|offset)/i;
const USUAL_NAME = /^(spans|entities|ents|mentions|annotations)$/;
/** The strings that offsets are tried against, longest first. It bounds the work on a record with thousands. */
const MOST_STRINGS_TRIED = 20;

/** The spans that a value is: none, one, or in Hugging Face's SQuAD several, as two lists of the same length. */
function spansAt(node: Node, unit: OffsetUnit): WrittenSpan[] | undefined {
  const text = childOf(node, "text");
  for (const names of EDGE_NAMES) {
    const [start, end] = names.map((name) => childOf(node, name));
    if (start?.type !== "number" || end?.type !== "number") continue;
    const endAs = names[1] === "length" ? "length" : undefined;
    const span: Span = { start: start.value, end: end.value + (endAs ? start.value : 0) };
    if (childOf(node, "protect")?.value === true) span.protect = true;
    const inner = childOf(node, "children")?.children?.flatMap((child) => spansAt(child, unit) ?? []) ?? [];
    return [{ span, start, end, endAs, copy: text?.type === "string" ? text : undefined }, ...inner];
  }
  const start = childOf(node, "answer_start");
  if (!start || !text) return undefined;
  const [starts, copies] = [start, text].map((part) => (part.type === "array" ? valuesIn(part) : [part]));
  return starts.flatMap((start, at) => {
    const copy = copies[at];
    if (start.type !== "number" || start.value < 0 || copy?.type !== "string") return [];
    return [{ span: { start: start.value, end: start.value + lengthIn(unit, copy.value) }, start, copy }];
  });
}

/** The spans in what `spansField` matched: lists of spans, or spans. */
export function readSpans(matches: Node[], text: string, unit: OffsetUnit, place: string): WrittenSpan[] {
  const isList = ({ type, children }: Node) =>
    type === "null" || (type === "array" && children?.[0]?.type !== "number");
  const fits = fitTest(text, unit);
  const written = matches
    .flatMap((match) => (isList(match) ? valuesIn(match) : [match]))
    .flatMap((node) => {
      const spans = spansAt(node, unit);
      const message = `${place}: a span must be {"start": 0, "end": 5, …} or [0, 5, "label"], with numbers as its offsets.`;
      if (!spans) throw new KeyslipError("invalid-span", message);
      if (spans.every((span) => span.end || fits(span))) return spans;
      throw new KeyslipError(
        "invalid-span",
        `${place}: an answer's text does not stand at its answer_start in the text.`,
      );
    });
  return bestReading(written, fits).map((span) => (fits(span) ? span : { ...span, copy: undefined }));
}

/** Takes the ends for the spans' last characters, if their names allow it and more of them fit that way. */
function bestReading(spans: WrittenSpan[], fits: (written: WrittenSpan) => boolean): WrittenSpan[] {
  if (spans.every(fits)) return spans;
  const longer = spans.map(
    (one): WrittenSpan =>
      one.end && MAY_BE_LAST.test(keyOf(one.end))
        ? { ...one, span: { ...one.span, end: one.span.end + 1 }, endAs: "last" }
        : one,
  );
  return longer.filter(fits).length > spans.filter(fits).length ? longer : spans;
}

/** Whether a span plainly points into this text: it has a copy of that stretch, or else it takes whole words. */
function fitTest(text: string, unit: OffsetUnit): (written: WrittenSpan) => boolean {
  const indexAt = utf16Offsets(unit, text);
  const isEdge = (at: number) => at === 0 || !/^[\p{L}\p{M}\p{N}]{2}$/u.test(text.slice(at - 1, at + 1));
  return ({ span, copy }) => {
    const [start, end] = [indexAt[span.start] ?? -1, indexAt[span.end] ?? -1];
    if (start < 0 || end <= start) return false;
    return copy ? text.slice(start, end) === copy.value : isEdge(start) && isEdge(end);
  };
}

/** Finds the spans of a record's texts when no `spansField` says where they are. */
export class SpanFinder {
  /** For each object or list that has been searched: its texts' spans, and a key whose offsets fit none of them plainly. */
  private readonly searched = new Map<Node, { byText: Map<Node, WrittenSpan[]>; unclear?: string }>();

  constructor(
    private readonly record: Node,
    private readonly unit: OffsetUnit,
  ) {}

  /** `refuse` is given the key of offsets that could point into the text, or not. */
  spansOf(text: Node, refuse: (key: string) => never): WrittenSpan[] {
    let top = text;
    while (top !== this.record && holderOf(top).type === "object") top = holderOf(top);
    if (text === this.record) return [];
    // spaCy has a text and its labels side by side in a list.
    if (top === text) top = holderOf(text);
    const found = valueIn(this.searched, top, () => this.search(top));
    return found.unclear === undefined ? (found.byText.get(text) ?? []) : refuse(found.unclear);
  }

  private search(top: Node): { byText: Map<Node, WrittenSpan[]>; unclear?: string } {
    const members = (node: Node): Node[] =>
      valuesIn(node).flatMap((one) => (one.type === "object" ? [one, ...members(one)] : [one]));
    const below = (node: Node): WrittenSpan[] =>
      node.children ? (spansAt(node, this.unit) ?? valuesIn(node).flatMap(below)) : [];
    const all = members(top);
    const byText = new Map<Node, WrittenSpan[]>();
    let tests: [Node, ReturnType<typeof fitTest>][] | undefined;
    for (const member of all) {
      const isUsual = member.type === "array" && USUAL_NAME.test(keyOf(member));
      // Without a copy, a span has to be in the list itself, and to have a usual name or a label.
      const isLikely = ({ start, copy }: WrittenSpan) =>
        copy ||
        isTelling(start) ||
        (holderOf(holderOf(start)) === member && (isUsual || valuesIn(holderOf(start)).some(isString)));
      const spans = (member.type === "array" ? below(member) : (spansAt(member, this.unit) ?? [])).filter(isLikely);
      if (spans.length === 0) {
        if (isUsual && valuesIn(member).flatMap(valuesIn).some(isOtherStart)) return { byText, unclear: keyOf(member) };
        continue;
      }
      tests ??= all
        .filter(isString)
        .sort((a, b) => Number(keyOf(b) === "text") - Number(keyOf(a) === "text") || b.length - a.length)
        .slice(0, MOST_STRINGS_TRIED)
        .map((string) => [string, fitTest(string.value, this.unit)]);
      // A few of a real data set's copies are off, so most will do for them.
      const [text, fits] =
        tests.find(([text, fits]) => {
          const read = bestReading(spans, fits);
          return (
            read.every((span) => span.copy !== text && (span.copy || fits(span))) &&
            read.filter(fits).length * 2 >= read.length
          );
        }) ?? [];
      if (text && fits) byText.set(text, (byText.get(text) ?? []).concat(bestReading(spans, fits).filter(fits)));
      else if (isUsual || spans.some(({ start }) => isTelling(start))) return { byText, unclear: keyOf(member) };
    }
    return { byText };
  }
}

function isString({ type }: Node): boolean {
  return type === "string";
}

function isTelling(start: Node): boolean {
  return TELLING_START.test(keyOf(start));
}

function isOtherStart(node: Node): boolean {
  return Number.isInteger(node.value) && OTHER_START.test(keyOf(node));
}
