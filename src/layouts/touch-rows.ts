import type { LayoutId } from "./layout-names.js";

/** The keys of each row, from the top. */
export type Rows = readonly string[];

export interface TouchRows {
  rows: Rows;
  /** The keys on either side of a phone's space bar, when they are not the comma and the full stop. */
  besideSpace?: string;
  /** Each word is a key and then its pop-up, nearest first. A key's words add up; letters with their own key are skipped. */
  longPress: string;
  /** The symbol pages, when they are not `SYMBOL_PAGES`. */
  symbols?: readonly Rows[];
}

export const SYMBOL_PAGES: readonly Rows[] = [
  ["1234567890", "@#$_&-+()/", "*\"':;!?"],
  ["~`|•·÷×§°%", "£€¥¢^={}[]", "\\<>«»¡¿"],
];
const SPANISH_SYMBOL_PAGES: readonly Rows[] = [
  ["1234567890", "@#$_&-+()/", "\"':¡!¿?"],
  ["~`|•·÷×§°%", "£€¥¢^={}[]", "\\<>«»*;"],
];
export const SYMBOL_LONG_PRESS = "1ºª 2² 3³ #№ $₽₴₺ -–— \"“”„ '’‘ .…";

const QWERTY: Rows = ["qwertyuiop", "asdfghjkl", "zxcvbnm"];
const WESTERN = "aáàâäãåæ cç eéèêë iíìîï nñ oóòôöõøœ sß uúùûü yýÿ";

/** A Latin board offers its own language's accents first, and then those of Western Europe. */
function latin(rows: Rows, ownAccents = ""): TouchRows {
  return { rows, longPress: `${ownAccents} ${WESTERN}` };
}

const FRENCH_ACCENTS = "aàâæ eéèêë iîï oôœ uùûü yÿ";
const ENGLISH = latin(QWERTY);
const SPANISH = { ...latin(["qwertyuiop", "asdfghjklñ", "zxcvbnm"], "uúü"), symbols: SPANISH_SYMBOL_PAGES };
const FRENCH = latin(["azertyuiop", "qsdfghjklm", "wxcvbn'"], FRENCH_ACCENTS);
const GERMAN = latin(["qwertzuiopü", "asdfghjklöä", "yxcvbnm"]);
const PORTUGUESE = latin(QWERTY, "aáãàâ eéê oóõô uúü");
const SWEDISH_ROWS: Rows = ["qwertyuiopå", "asdfghjklöä", "zxcvbnm"];

/** The boards of model "1". */
export const TOUCH_ROWS: Record<LayoutId, TouchRows> = {
  us: ENGLISH,
  "us-intl": ENGLISH,
  gb: ENGLISH,
  es: SPANISH,
  latam: SPANISH,
  fr: FRENCH,
  be: FRENCH,
  ca: latin(QWERTY, FRENCH_ACCENTS),
  de: GERMAN,
  ch: GERMAN,
  it: latin(QWERTY, "aà eèé iì oò uù"),
  pt: PORTUGUESE,
  br: PORTUGUESE,
  se: latin(SWEDISH_ROWS),
  fi: latin(SWEDISH_ROWS, "sš zž"),
  no: latin(["qwertyuiopå", "asdfghjkløæ", "zxcvbnm"]),
  dk: latin(["qwertyuiopå", "asdfghjklæø", "zxcvbnm"]),
  pl: latin(QWERTY, "aą cć eę lł nń oó sś zżź"),
  cz: latin(["qwertzuiop", "asdfghjkl", "yxcvbnm"], "aá cč dď eěé ií nň oó rř sš tť uůú yý zž"),
  tr: latin(["qwertyuıopğü", "asdfghjklşi", "zxcvbnmöç"], "aâ iî uû"),
  gr: { rows: ["ςερτυθιοπ", "ασδφγηξκλ", "ζχψωβνμ"], longPress: "αά εέ ηή ιίϊΐ οό υύϋΰ ωώ" },
  ru: { rows: ["йцукенгшщзх", "фывапролджэ", "ячсмитьбю"], longPress: "её ьъ" },
  ua: { rows: ["йцукенгшщзх", "фівапролджє", "ячсмитьбю"], longPress: "гґ ії" },
  dvorak: { ...latin(["',.pyfgcrl", "aoeuidhtns", "jkxbmwv"]), besideSpace: "qz" },
  colemak: latin(["qwfpgjluy", "arstdhneio", "zxcvbkm"]),
};

/** Where people's boards differ from those of model "1", by layout and language, or by layout alone. */
export const REVISED_TOUCH_ROWS: Readonly<Record<string, TouchRows>> = {
  de: latin(["qwertzuiop", "asdfghjkl", "yxcvbnm"], "aä oö uü"),
  "ch fr": latin(["qwertzuiopè", "asdfghjkléà", "yxcvbnm"], `èü éö àä ${FRENCH_ACCENTS}`),
  "es ca": latin(["qwertyuiop", "asdfghjklç", "zxcvbnm"], "aà eèé iíï oòó uúü"),
  gr: { ...TOUCH_ROWS.gr, rows: [";ςερτυθιοπ", "ασδφγηξκλ", "ζχψωβνμ"] },
  ua: { ...TOUCH_ROWS.ua, rows: ["йцукенгшщзхї", "фівапролджє", "ячсмитьбю"] },
};
