import { splitGraphemes } from "unicode-segmenter/grapheme";
import {
  type Alphabet,
  EDGE,
  FIRST_TYPEABLE,
  FOREIGN_LETTER,
  foreignLetterCode,
  foreignSymbol,
  Kind,
  UNSEGMENTED,
} from "./alphabet.js";
import { PADDING, WordAround } from "./word-around.js";

/** What may happen at a site. The states up to `initial` can start a slip. */
export const State = {
  free: 0,
  /** Part of a word that is swiped: only a word slip may cover it. */
  swiped: 1,
  /** A protected first letter: only a word slip that keeps it may cover it. */
  initial: 2,
  /** Eligible, but left alone. */
  frozen: 3,
  protected: 4,
  foreign: 5,
  taken: 6,
} as const;

// Local copies, which the compiler folds into the code that uses them.
const LEAST_TYPEABLE = FIRST_TYPEABLE;
const NOTHING = EDGE;
const FREE = State.free;

const extendFingerprint = (fingerprint: number, symbol: number): number =>
  Math.imul(fingerprint ^ (fingerprint >>> 15) ^ (symbol + 1), 0x2c1b3c6d);

/** A text as a row of sites, one for each grapheme. One passage can read many texts in turn, up to its capacity. */
export class Passage {
  text = "";
  length = 0;
  eligible = 0;
  /** A hash of the symbols, the same for composed and decomposed accents. */
  fingerprint = 0;
  hasDecomposedAccents = false;
  /** Whether ’ is read as the symbol of '. */
  readonly curlsApostrophes: boolean;
  readonly symbols: Uint16Array;
  /** The same symbols from index PADDING on, with edges on both sides. */
  readonly padded: Uint16Array;
  readonly states: Uint8Array;
  /** Where each site starts in `text`; not needed while every site is one code unit. */
  private starts: Int32Array | undefined;
  private readonly word: WordAround;

  constructor(
    readonly alphabet: Alphabet,
    readonly capacity: number,
    smartApostrophes: boolean,
  ) {
    this.curlsApostrophes = smartApostrophes && alphabet.symbolOf("’") === undefined;
    this.padded = new Uint16Array(capacity + 2 * PADDING);
    this.symbols = this.padded.subarray(PADDING);
    this.word = new WordAround(this.padded, alphabet.wordCodes);
    this.states = new Uint8Array(capacity);
  }

  read(text: string): this {
    this.text = text;
    this.starts = undefined;
    this.hasDecomposedAccents = false;
    if (!this.readCodeUnits(text)) this.readGraphemes(text);
    const { symbols, length } = this;
    symbols[length] = symbols[length + 1] = symbols[length + 2] = NOTHING;
    return this;
  }

  get isOneUnitPerSite(): boolean {
    return this.starts === undefined;
  }

  at(site: number): number {
    return site >>> 0 < this.length ? this.symbols[site] : NOTHING;
  }

  /** The UTF-16 offset of a site, or of the text's end for `length`. */
  offsetOf(site: number): number {
    return this.starts ? this.starts[site] : site;
  }

  slice(start: number, end: number): string {
    return this.text.slice(this.offsetOf(start), this.offsetOf(end));
  }

  /** The lower-case code unit by which the site's word is looked up. */
  codeAt(site: number): number {
    const symbol = this.symbols[site];
    return symbol === FOREIGN_LETTER ? foreignLetterCode(this.slice(site, site + 1)) : this.alphabet.codes[symbol];
  }

  /** Whether a symbol put in before a site would have its own letter or mark beside it. */
  standsByTwin(symbol: number, site: number): boolean {
    const { lower } = this.alphabet;
    return lower[symbol] === lower[this.at(site - 1)] || lower[symbol] === lower[this.symbols[site]];
  }

  countFree(): number {
    const { states, length } = this;
    let free = 0;
    for (let site = 0; site < length; site++) if (states[site] === FREE) free++;
    return free;
  }

  /** Words are letters, and apostrophes between letters. */
  isInWord(site: number): boolean {
    const { alphabet } = this;
    const kind = alphabet.kinds[this.at(site)];
    if (kind !== Kind.apostrophe) return kind >= Kind.lower;
    return alphabet.isLetter(this.at(site - 1)) && alphabet.isLetter(this.at(site + 1));
  }

  /** Good until the next call. */
  wordAround(start: number, end: number): WordAround {
    return this.word.find(start, end);
  }

  /** The start of the word that runs up to `site`, or `site` when none does. */
  wordStart(site: number): number {
    return this.word.find(site, site).start;
  }

  /** The end of the word that runs on from `site`, or `site` when none does. */
  wordEnd(site: number): number {
    return this.word.find(site, site).end;
  }

  /** The common case, with no segmenter. Gives up at a code unit that may be part of a longer grapheme. */
  private readCodeUnits(text: string): boolean {
    const { symbols, states } = this;
    const { byCode } = this.alphabet;
    const { length } = text;
    let fingerprint = 0;
    let foreign = 0;
    for (let site = 0; site < length; site++) {
      const symbol = byCode[text.charCodeAt(site)];
      states[site] = FREE;
      if (symbol < LEAST_TYPEABLE) {
        if (symbol === UNSEGMENTED) return false;
        states[site] = State.foreign;
        foreign++;
      }
      symbols[site] = symbol;
      fingerprint = extendFingerprint(fingerprint, symbol);
    }
    this.length = length;
    this.eligible = length - foreign;
    this.fingerprint = fingerprint;
    if (foreign > 1 && text.includes("\r")) this.freezeSeparators();
    return true;
  }

  private readGraphemes(text: string): void {
    const starts = new Int32Array(text.length + 1);
    this.length = this.eligible = this.fingerprint = 0;
    for (const grapheme of splitGraphemes(text)) {
      // CR LF is two sites, as it is when read by code unit.
      for (const piece of grapheme === "\r\n" ? ["\r", "\n"] : [grapheme]) {
        const symbol = this.symbolOf(piece);
        const site = this.length++;
        this.symbols[site] = symbol;
        this.states[site] = symbol < FIRST_TYPEABLE ? State.foreign : State.free;
        if (symbol >= FIRST_TYPEABLE) this.eligible++;
        this.fingerprint = extendFingerprint(this.fingerprint, symbol);
        starts[site + 1] = starts[site] + piece.length;
      }
    }
    this.starts = starts;
    this.freezeSeparators();
  }

  private symbolOf(grapheme: string): number {
    const composed = grapheme.length > 1 && grapheme.length <= 4 ? grapheme.normalize("NFC") : grapheme;
    if (composed.length < grapheme.length) this.hasDecomposedAccents = true;
    const typed = composed === "’" && this.curlsApostrophes ? "'" : composed;
    return this.alphabet.symbolOf(typed) ?? foreignSymbol(grapheme);
  }

  /** Losing all that stands between CR and LF, or between two halves of a flag, would fuse them: keep one site. */
  private freezeSeparators(): void {
    let previous = -1;
    for (let site = 0; site < this.length; site++) {
      if (this.states[site] !== State.foreign) continue;
      if (previous >= 0 && site > previous + 1) {
        const joined = this.slice(previous, previous + 1) + this.slice(site, site + 1);
        const [first] = splitGraphemes(joined);
        const fuses = first.length !== this.offsetOf(previous + 1) - this.offsetOf(previous);
        if (fuses) this.states[previous + 1] = State.frozen;
      }
      previous = site;
    }
  }
}
