/** Stands for a word's edge, where a neighbouring letter is asked for. */
export const EDGE = "$";

/** Letters that only count beside certain others, such as `c[eiy]`. The notation is that of an orthography. */
export interface Pattern {
  letters: string;
  allowsBefore(letter: string): boolean;
  allowsAfter(letter: string): boolean;
}

const NOTATION = /^(\^|\[.+?\])?([^[\]$]*)(\$|\[.+?\])?$/;

export function parsePattern(notation: string): Pattern {
  const [, before, letters, after] = NOTATION.exec(notation) as RegExpExecArray;
  return { letters, allowsBefore: testOf(before), allowsAfter: testOf(after) };
}

function testOf(context: string | undefined): (letter: string) => boolean {
  if (context === undefined) return () => true;
  if (context.length === 1) return (letter) => letter === EDGE;
  const isNegated = context[1] === "^";
  const listed = context.slice(isNegated ? 2 : 1, -1);
  return (letter) => listed.includes(letter) !== isNegated;
}
