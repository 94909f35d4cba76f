import type { Letter } from "../../layouts/types.js";

// The engine works on symbols: small integers, one for each grapheme. The first four stand for what a board cannot type.

/** A tab, a line break, or beyond either end of the text. */
export const EDGE = 0;
export const FOREIGN_MARK = 1;
export const FOREIGN_LETTER = 2;
const FOREIGN_APOSTROPHE = 3;
export const FIRST_TYPEABLE = 4;
/** Not a symbol: a code unit that may be part of a longer grapheme. */
export const UNSEGMENTED = -1;

export const Kind = { edge: 0, space: 1, mark: 2, apostrophe: 3, digit: 4, lower: 5, upper: 6 } as const;

export const APOSTROPHE_CODE = 0x27;
const CURLY_APOSTROPHE_CODE = 0x2019;
const [FULL_STOP_CODE, QUESTION_MARK_CODE, EXCLAMATION_MARK_CODE] = [0x2e, 0x3f, 0x21];
const NO_CHARACTER_CODE = 0xffff;
const FIRST_COMBINING_CODE = 0x300;

// Fixed ranges, because the runtime's idea of a letter changes between versions.
const FOREIGN_LETTERS =
  /[A-Za-z\u00c0-\u00d6\u00d8-\u00f6\u00f8-\u024f\u0386\u0388-\u0481\u048a-\u052f\u1e00-\u1fbc\u1fc2-\u1fcc\u1fd0-\u1fdb\u1fe0-\u1fec\u1ff2-\u1ffc]/;

/** The characters that one board can type, as symbols, with their case and accents. */
export class Alphabet {
  readonly characters: string[];
  readonly kinds: Uint8Array;
  /** The lower-case code unit by which words are looked up. */
  readonly codes: Uint16Array;
  /** The same for letters and apostrophes, and 0 for the rest. No word of a lexicon has a foreign letter's. */
  readonly wordCodes: Uint16Array;
  /** The symbol of each code unit, or UNSEGMENTED. */
  readonly byCode = new Int16Array(0x10000).fill(UNSEGMENTED);
  readonly space: number;
  /** Each of these gives the symbol itself where the board has no such form. */
  readonly lower: Uint16Array;
  readonly upper: Uint16Array;
  readonly unaccented: Uint16Array;
  private readonly vowels: Uint8Array;
  private readonly symbols = new Map<string, number>();

  constructor(typeable: Iterable<string>, letters: ReadonlyMap<string, Letter>) {
    // No-break spaces and soft hyphens are left alone even where a board has them: nobody would see the error.
    const visible = [...typeable].filter((character) => !/[\u00a0\u00ad\u2000-\u200f\u202f]/.test(character));
    this.characters = ["", "", "", "", ...visible.sort()];
    const size = this.characters.length;
    for (let symbol = FIRST_TYPEABLE; symbol < size; symbol++) this.symbols.set(this.characters[symbol], symbol);
    this.space = this.symbolOf(" ") ?? FOREIGN_MARK;
    this.kinds = new Uint8Array(size);
    this.kinds.set([Kind.edge, Kind.mark, Kind.lower, Kind.apostrophe]);
    this.codes = new Uint16Array(size);
    this.codes[FOREIGN_APOSTROPHE] = APOSTROPHE_CODE;
    this.vowels = new Uint8Array(size);
    this.lower = Uint16Array.from(this.characters.keys());
    this.upper = this.lower.slice();
    this.unaccented = this.lower.slice();
    for (let code = 0; code < FIRST_COMBINING_CODE; code++)
      this.byCode[code] = foreignSymbol(String.fromCharCode(code));
    for (const [character, symbol] of this.symbols) this.describe(character, symbol, letters);
    this.wordCodes = this.codes.map((code, symbol) => (this.isLetter(symbol) || code === APOSTROPHE_CODE ? code : 0));
    this.wordCodes[FOREIGN_LETTER] = NO_CHARACTER_CODE;
  }

  get size(): number {
    return this.characters.length;
  }

  symbolOf(character: string): number | undefined {
    return this.symbols.get(character);
  }

  isLetter(symbol: number): boolean {
    return this.kinds[symbol] >= Kind.lower;
  }

  isTypeableLetter(symbol: number): boolean {
    return symbol >= FIRST_TYPEABLE && this.kinds[symbol] >= Kind.lower;
  }

  isUpper(symbol: number): boolean {
    return this.kinds[symbol] === Kind.upper;
  }

  isVowel(symbol: number): boolean {
    return this.vowels[symbol] === 1;
  }

  isMark(symbol: number): boolean {
    return this.kinds[symbol] === Kind.mark || this.kinds[symbol] === Kind.apostrophe;
  }

  endsSentence(symbol: number): boolean {
    const code = this.codes[symbol];
    return code === FULL_STOP_CODE || code === QUESTION_MARK_CODE || code === EXCLAMATION_MARK_CODE;
  }

  /** Whether two symbols differ by no more than case and accent. */
  areAlike(one: number, other: number): boolean {
    return this.unaccented[this.lower[one]] === this.unaccented[this.lower[other]];
  }

  inCaseOf(model: number, symbol: number): number {
    return this.isUpper(model) ? this.upper[symbol] : this.lower[symbol];
  }

  inOtherCase(symbol: number): number {
    return this.isUpper(symbol) ? this.lower[symbol] : this.upper[symbol];
  }

  private describe(character: string, symbol: number, letters: ReadonlyMap<string, Letter>): void {
    const code = character.charCodeAt(0);
    this.byCode[code] = symbol;
    const letter = letters.get(character);
    if (!letter) {
      this.kinds[symbol] = kindOfNonLetter(code);
      this.codes[symbol] = this.kinds[symbol] === Kind.apostrophe ? APOSTROPHE_CODE : code;
      return;
    }
    const isUpper = character !== letter.lower;
    this.kinds[symbol] = isUpper ? Kind.upper : Kind.lower;
    this.codes[symbol] = letter.lower.charCodeAt(0);
    this.vowels[symbol] = letter.vowel ? 1 : 0;
    this.lower[symbol] = this.symbolOf(letter.lower) ?? symbol;
    this.upper[symbol] = this.symbolOf(letter.upper) ?? symbol;
    const base = isUpper ? letters.get(letter.base)?.upper : letter.base;
    this.unaccented[symbol] = this.symbolOf(base ?? character) ?? symbol;
  }
}

function kindOfNonLetter(code: number): number {
  if (code === 0x20) return Kind.space;
  if (code === APOSTROPHE_CODE || code === CURLY_APOSTROPHE_CODE) return Kind.apostrophe;
  return code >= 0x30 && code <= 0x39 ? Kind.digit : Kind.mark;
}

/** The symbol of a grapheme that the board cannot type. */
export function foreignSymbol(grapheme: string): number {
  const code = grapheme.charCodeAt(0);
  if (code < 0x20 || code === 0x85 || code === 0x2028 || code === 0x2029) return EDGE;
  if (code === CURLY_APOSTROPHE_CODE || code === APOSTROPHE_CODE) return FOREIGN_APOSTROPHE;
  return FOREIGN_LETTERS.test(grapheme[0]) ? FOREIGN_LETTER : FOREIGN_MARK;
}

/** The lower-case code unit of a letter that the board cannot type. */
export function foreignLetterCode(grapheme: string): number {
  const letter = grapheme.slice(0, 3).normalize("NFC")[0];
  // Case in these ranges has not changed since Unicode 1.1, so the runtime's mapping is safe.
  return (/[A-\u017e\u0386-\u03ab\u0400-\u042f]/.test(letter) ? letter.toLowerCase() : letter).charCodeAt(0);
}
