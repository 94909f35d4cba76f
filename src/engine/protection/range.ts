export type Range = [start: number, end: number];

/** Where a global pattern matches, less the matches that `accepts` turns down. */
export function findMatches(text: string, pattern: RegExp, accepts?: (match: RegExpExecArray) => boolean): Range[] {
  const ranges: Range[] = [];
  pattern.lastIndex = 0;
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    if (!accepts || accepts(match)) ranges.push([match.index, match.index + match[0].length]);
  }
  return ranges;
}

/** From each `open` to the next `close`. A lazy pattern would rescan the text for every unclosed `open`. */
export function findDelimited(text: string, open: string, close: string): Range[] {
  const ranges: Range[] = [];
  for (let start = text.indexOf(open); start >= 0; ) {
    const closing = text.indexOf(close, start + open.length);
    if (closing < 0) break;
    const end = closing + close.length;
    ranges.push([start, end]);
    start = text.indexOf(open, end);
  }
  return ranges;
}

/** Adds a range that ends after all the others and absorbs those it overlaps, so nesting cannot multiply their length. */
export function absorb(ranges: Range[], start: number, end: number): void {
  let from = start;
  while (ranges.length > 0 && ranges[ranges.length - 1][1] > from) from = Math.min(from, (ranges.pop() as Range)[0]);
  ranges.push([from, end]);
}
