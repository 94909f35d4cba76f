import { splitGraphemes } from "unicode-segmenter/grapheme";
import type { Difference } from "../schemas/evaluate.js";
import { align } from "../scoring/align.js";
import { folding } from "../scoring/corrections/folding.js";
import { type Markup, markup } from "./markup.js";

/** `text`, with a mark on what differs from any of `others`, and an empty one where `showsGaps` and it lacks something. */
export function markDifferences(text: string, others: string[], ignore: Difference[], showsGaps: boolean): Markup {
  const { fold } = folding(ignore, "und");
  const graphemes = [...splitGraphemes(text)];
  const places = graphemes.flatMap((grapheme, place) => (fold(grapheme) === "" ? [] : [place]));
  const own = places.map((place) => fold(graphemes[place]));
  const differing = new Set<number>();
  const gaps = new Set<number>();
  for (const other of others) {
    for (const { op, at } of align(own, [...splitGraphemes(other)].map(fold).filter(Boolean))) {
      if (op !== "insert") differing.add(places[at]);
      else if (showsGaps) gaps.add(places[at] ?? graphemes.length);
      if (op === "swap") differing.add(places[at + 1]);
    }
  }

  const pieces: (Markup | string)[] = [];
  for (let start = 0, end = 1; start <= graphemes.length; start = end++) {
    const isMarked = differing.has(start);
    while (isMarked && differing.has(end)) end++;
    if (gaps.has(start) && !isMarked && !differing.has(start - 1)) pieces.push(markup`<mark class="gap"></mark>`);
    const run = graphemes.slice(start, end).join("");
    pieces.push(isMarked ? markup`<mark>${run}</mark>` : run);
  }
  return markup`${pieces}`;
}
