import type { Change } from "../mechanism.js";
import { FIRST_TYPEABLE } from "../text/alphabet.js";
import type { Passage } from "../text/passage.js";
import { change } from "./moves.js";

/** Puts a lower-case word in place of the one that starts at a site, with its capitals. Undefined if it cannot be typed. */
export function wordChange(passage: Passage, start: number, word: string): Change[] | undefined {
  const { alphabet } = passage;
  const end = passage.wordEnd(start);
  // A word of one letter cannot tell, so the next one does.
  const witness = end - start > 1 ? end - 1 : passage.wordEnd(end + 1) - 1;
  const isAllCapitals = alphabet.isUpper(passage.at(start)) && alphabet.isUpper(passage.at(witness));
  const put: number[] = [];
  for (let index = 0; index < word.length; index++) {
    const symbol = alphabet.byCode[word.charCodeAt(index)];
    if (symbol < FIRST_TYPEABLE) return undefined;
    put.push(index === 0 || isAllCapitals ? alphabet.inCaseOf(passage.at(start), symbol) : symbol);
  }
  return [change("word", start, end, put)];
}
