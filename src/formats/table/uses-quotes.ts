import { ambiguous, type Source } from "../source.js";

/** One cell and what ends it: properly quoted (the first group), or else anything up to a tab or line break. */
const CELL = /(?:"([^"]*(?:""[^"]*)*)"|([^\t\n]*?))(\t|\r?\n|$)/y;

/**
 * Whether a tab-separated file wraps cells in quotes, as Excel does, or has none but the text's own, as logs do.
 * `sample` starts at the first line that has a quote, which is line `line` and, if `isFirstRow`, the table's first.
 */
export function usesQuotes(
  sample: { text: string; line: number; isFirstRow: boolean; isCut: boolean },
  width: number,
  source: Source,
): boolean {
  const { text } = sample;
  let wasNeeded = false;
  let spansLines = false;
  for (CELL.lastIndex = 0; CELL.lastIndex < text.length; ) {
    const start = CELL.lastIndex;
    const [, quoted, bare] = CELL.exec(text) as RegExpExecArray;
    if (bare?.includes('"')) {
      const closesLater =
        sample.isCut &&
        bare.startsWith('"') &&
        !text
          .slice(start + 1)
          .replaceAll('""', "")
          .includes('"');
      // Whatever quotes some cells would have quoted this one.
      if (!closesLater) return false;
      break;
    }
    if (quoted === undefined) continue;
    wasNeeded ||= /["\t\n\r,;]/.test(quoted) || (sample.isFirstRow && !text.slice(0, start).includes("\n"));
    spansLines ||= quoted.includes("\n");
  }
  if (
    spansLines &&
    width > 1 &&
    text.split("\n").every((line) => line.trim() === "" || line.split("\t").length === width)
  ) {
    const [yes, no] = [true, false].map((value) => source.spell("quotes", value));
    throw ambiguous(
      `From line ${sample.line} on, quotes could join lines into one cell or be text. Set ${yes} or ${no}.`,
    );
  }
  // Otherwise "red shoes" keeps its quotes: in a search log they mean a phrase.
  return wasNeeded;
}
