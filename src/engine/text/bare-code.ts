/** The end of the Latin, Greek and Cyrillic blocks that the lexicons and offensive lists are written in. */
const LETTERS_END = 0x530;
const BARE_CODES = Uint16Array.from({ length: LETTERS_END }, (_, code) =>
  String.fromCharCode(code).normalize("NFD").charCodeAt(0),
);

/** The code unit of a letter without its accents. */
export function bareCodeOf(code: number): number {
  return code < LETTERS_END ? BARE_CODES[code] : code;
}
