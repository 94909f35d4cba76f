import { splitGraphemes } from "unicode-segmenter/grapheme";

/** Below the combining marks, every character but CR LF is a grapheme of its own. */
const NEEDS_SEGMENTING = /\r|[\u0300-\uffff]/;
/** Scripts in which each vowel sign and each consonant of a cluster has a key of its own: Hebrew to Myanmar, and Khmer. */
const TYPED_SIGN_BY_SIGN = /[\u0590-\u109f\u1780-\u17ff]/;
/** These belong to the letter before, which some texts store with them as one character. */
const NUKTA = /[\u093c\u09bc\u0a3c\u0b3c]/;

/** The text as the characters that a person would count errors in: graphemes, but a syllable such as स्ते sign by sign. */
export function charactersOf(text: string): string[] {
  if (!NEEDS_SEGMENTING.test(text)) return text.split("");
  return [...splitGraphemes(text)].flatMap((grapheme) =>
    TYPED_SIGN_BY_SIGN.test(grapheme) ? signsOf(grapheme) : grapheme,
  );
}

function signsOf(syllable: string): string[] {
  const signs: string[] = [];
  for (const sign of syllable) {
    const joined = (signs.at(-1) ?? "") + sign;
    const isPartOfLast =
      signs.length > 0 && joined.length <= 3 && (NUKTA.test(sign) || joined.normalize("NFC").length === 1);
    if (isPartOfLast) signs[signs.length - 1] = joined;
    else signs.push(sign);
  }
  return signs;
}
