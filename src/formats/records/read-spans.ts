import type { Node } from "jsonc-parser";
import { KeyslipError } from "../../keyslip-error.js";
import type { Span } from "../../schemas/options.js";
import { childOf } from "./tree.js";

/** A span, and where its two offsets are written. */
export interface WrittenSpan {
  span: Span;
  start: Node;
  end: Node;
}

/** What annotation tools call a span's edges, after the two places of a list. */
const EDGE_NAMES = [
  [0, 1],
  ["start", "end"],
  ["start_offset", "end_offset"],
  ["start_char", "end_char"],
  ["startOffset", "endOffset"],
  ["begin", "end"],
];

/** The spans in what `spansField` matched: lists of spans, or spans. `claimed` holds those of the record's other texts. */
export function readSpans(matches: Node[], claimed: Set<Node>, place: string): WrittenSpan[] {
  const isList = ({ type, children }: Node) =>
    type === "null" || (type === "array" && children?.[0]?.type !== "number");
  return matches
    .flatMap((match) => (isList(match) ? (match.children ?? []) : [match]))
    .map((node) => {
      if (claimed.has(node)) {
        const message = `${place}: the same spans stand beside two texts. Pick one text, or give each its own spans.`;
        throw new KeyslipError("ambiguous-input", message);
      }
      claimed.add(node);
      return readSpan(node, place);
    });
}

function readSpan(node: Node, place: string): WrittenSpan {
  for (const names of EDGE_NAMES) {
    const [start, end] = names.map((name) => childOf(node, name));
    if (start?.type !== "number" || end?.type !== "number") continue;
    const span: Span = { start: start.value, end: end.value };
    if (childOf(node, "protect")?.value === true) span.protect = true;
    return { span, start, end };
  }
  const message = `${place}: a span must be {"start": 0, "end": 5, …} or [0, 5, "label"], with numbers as its offsets.`;
  throw new KeyslipError("invalid-span", message);
}
