import type { ItemId } from "../../schemas/batch.js";
import type { Folding } from "./folding.js";
import type { Attempt, Verdict } from "./judge.js";

export interface Excerpt {
  word: string;
  original: string;
  text: string;
  corrected: string;
}

const LONGEST_WHOLE_TEXT = 160;
const LONGEST_EXCERPT = 320;
/** Words and gaps shown on each side. */
const CONTEXT_SEGMENTS = 12;

/** Gives the three texts around a segment, by its index: whole when they are short, and otherwise cut to match. */
export function excerpts(attempt: Attempt, verdicts: Verdict[], folding: Folding): (index: number) => Excerpt {
  const { original, text, corrected } = attempt;
  const wordAt = (index: number) => clipped(original.slice(verdicts[index].segment.start, verdicts[index].segment.end));
  if (original.length <= LONGEST_WHOLE_TEXT) {
    return (index) => ({ word: wordAt(index), original, text: clipped(text), corrected: clipped(corrected) });
  }

  const [inText, inCorrected] = [unfoldedPlaces(text, folding), unfoldedPlaces(corrected, folding)];
  let typedEnd = 0;
  const starts = verdicts.map(({ segment, answerStart }) => {
    typedEnd += segment.typed.length;
    return [segment.start, inText[typedEnd - segment.typed.length], inCorrected[answerStart]];
  });
  return (index) => {
    const from = index > CONTEXT_SEGMENTS ? starts[index - CONTEXT_SEGMENTS] : undefined;
    const to: number[] | undefined = starts[index + CONTEXT_SEGMENTS + 1];
    const cut = (whole: string, which: number) =>
      clipped(`${from ? "…" : ""}${whole.slice(from?.[which], to?.[which]).trim()}${to ? "…" : ""}`);
    return { word: wordAt(index), original: cut(original, 0), text: cut(text, 1), corrected: cut(corrected, 2) };
  };
}

/** For each place in the folded text, the place in `text` that it came from. */
function unfoldedPlaces(text: string, { fold }: Folding): number[] {
  const places: number[] = [];
  let place = 0;
  for (const character of text) {
    for (let left = fold(character).length; left > 0; left--) places.push(place);
    place += character.length;
  }
  places.push(place);
  return places;
}

export function clipped(text: string): string {
  return text.length > LONGEST_EXCERPT ? `${text.slice(0, LONGEST_EXCERPT).toWellFormed()}…` : text;
}

/** An endless id would otherwise be repeated in every example. */
export function clippedId(id: ItemId): ItemId {
  return typeof id === "string" ? clipped(id) : id;
}
