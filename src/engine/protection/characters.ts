// Fixed ranges, for use inside a pattern's [...]. The runtime's Unicode properties change between versions.

/** Scripts that put spaces between words: Latin, Greek, Cyrillic, Armenian, Hebrew, Arabic, Indic and Georgian. */
export const LETTER =
  "A-Za-z\\u00aa\\u00b5\\u00ba\\u00c0-\\u00d6\\u00d8-\\u00f6\\u00f8-\\u02af\\u0386\\u0388-\\u0481\\u048a-\\u0556" +
  "\\u0560-\\u0588\\u05d0-\\u05f2\\u0620-\\u064a\\u066e-\\u06d3\\u0904-\\u0963\\u0971-\\u0dff\\u10a0-\\u10ff" +
  "\\u1e00-\\u1fbc\\u1fc2-\\u1fcc\\u1fd0-\\u1fdb\\u1fe0-\\u1fec\\u1ff2-\\u1ffc";

/** Thai, Lao, Khmer, kana, Han and Hangul, where a Latin word may follow with no space. */
export const UNSPACED_LETTER =
  "\\u0e01-\\u0e3a\\u0e40-\\u0eff\\u1100-\\u11ff\\u1780-\\u17d3\\u3041-\\u30ff\\u3400-\\u9fff\\uac00-\\ud7a3";

export const ALPHANUMERIC = `${LETTER}0-9`;
export const WHITESPACE = " \\t\\r\\n";
