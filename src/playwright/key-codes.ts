/** Windows' virtual-key codes, which browsers give as `keyCode`, for the keys that are no letter or digit. */
const KEY_CODES: Readonly<Record<string, number>> = {
  ShiftLeft: 16,
  ShiftRight: 16,
  CapsLock: 20,
  Space: 32,
  Semicolon: 186,
  Equal: 187,
  Comma: 188,
  Minus: 189,
  Period: 190,
  Slash: 191,
  Backquote: 192,
  BracketLeft: 219,
  Backslash: 220,
  BracketRight: 221,
  Quote: 222,
  AltRight: 225,
  IntlBackslash: 226,
};

/** What on-screen keyboards give for a character that has no code. */
const NO_CODE = 229;

/** The deprecated `keyCode`, which many autocomplete widgets still read. A Latin letter has its own, wherever it is. */
export function keyCodeOf(key: string, code: string): number {
  const character = /^[a-z\d ]$/i.test(key) ? key.toUpperCase() : /^(?:Key|Digit)(.)$/.exec(code)?.[1];
  return character?.charCodeAt(0) ?? KEY_CODES[code] ?? NO_CODE;
}
