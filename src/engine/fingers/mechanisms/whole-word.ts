import type { Lexicon } from "../../../lexicon/load-lexicon.js";
import type { Change } from "../../manifest/mistake.js";
import { change } from "../../manifest/mistake.js";
import { FIRST_TYPEABLE } from "../../text/alphabet.js";
import type { Passage } from "../../text/passage.js";

/** English I, I'm and the like have a capital wherever they stand. */
const PRONOUN = /^i('|$)/;
const COMMA_CODE = 0x2c;

/** Puts a lexicon's word in place of the one that starts at a site, with its capitals. Undefined if it cannot be typed. */
export function wordChange(passage: Passage, start: number, lexicon: Lexicon, rank: number): Change[] | undefined {
  const { alphabet } = passage;
  const word = lexicon.words[rank];
  const end = passage.wordEnd(start);
  const hasCapital = alphabet.isUpper(passage.at(start));
  // A word of one letter cannot tell, so the next one does.
  const isAllCapitals =
    hasCapital && alphabet.isUpper(passage.at((end - start > 1 ? end : passage.wordEnd(end + 1)) - 1));
  const isEnglish = lexicon.language === "en";
  const startsWithCapital =
    (isEnglish && PRONOUN.test(word)) || (hasCapital && !(isEnglish && isPronounWithinSentence(passage, start, end)));
  const put: number[] = [];
  for (let index = 0; index < word.length; index++) {
    const symbol = alphabet.byCode[word.charCodeAt(index)];
    if (symbol < FIRST_TYPEABLE) return undefined;
    put.push(isAllCapitals || (index === 0 && startsWithCapital) ? alphabet.upper[symbol] : symbol);
  }
  return [change("word", start, end, put)];
}

function isPronounWithinSentence(passage: Passage, start: number, end: number): boolean {
  const { alphabet } = passage;
  const earlier = passage.at(start - 2);
  const followsWord = alphabet.isLetter(earlier) || alphabet.codes[earlier] === COMMA_CODE;
  return followsWord && /^I(['’]|$)/.test(passage.slice(start, end));
}
