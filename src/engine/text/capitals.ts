// The case of Latin, Greek and Cyrillic letters in these ranges has not changed since Unicode 1.1, so every runtime
// agrees on it. Letters whose other case is longer (ß, İ, ŉ) are left out.

const CASED =
  /[A-Za-z\u00c0-\u00de\u00e0-\u012f\u0131-\u0148\u014a-\u017e\u0386-\u038f\u0391-\u03af\u03b1-\u03ce\u0400-\u045f\u0490\u0491]/g;

export function smallLettersOf(text: string): string {
  return text.replace(CASED, (letter) => letter.toLowerCase());
}

export function capitalsOf(text: string): string {
  return text.replace(CASED, (letter) => letter.toUpperCase());
}

/** What is written for some words, all in capitals if they are, or with a capital first if they have one. */
export function inCaseOf(original: string, written: string): string {
  const small = smallLettersOf(original);
  if (small[0] === original[0]) return written;
  const isAllCapitals = small.slice(1) !== original.slice(1) && capitalsOf(original) === original;
  return isAllCapitals ? capitalsOf(written).replaceAll("ß", "SS") : capitalsOf(written.slice(0, 1)) + written.slice(1);
}
