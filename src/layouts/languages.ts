import { KeyslipError } from "../keyslip-error.js";
import { didYouMean, quote } from "../wording.js";

const LATIN = "abcdefghijklmnopqrstuvwxyz";
const NORWEGIAN = `${LATIN}æøåéèêóòô`;

/** By primary subtag: the English name, and the lower-case letters of the language's ordinary spelling. */
export const LANGUAGES = new Map<string, [name: string, alphabet: string]>([
  ["en", ["english", LATIN]],
  ["es", ["spanish", `${LATIN}áéíóúüñ`]],
  ["ca", ["catalan", `${LATIN}àçéèíïóòúü`]],
  ["gl", ["galician", `${LATIN}áéíïóúüñ`]],
  ["eu", ["basque", `${LATIN}ñ`]],
  ["fr", ["french", `${LATIN}àâæçéèêëîïôœùûüÿ`]],
  ["nl", ["dutch", `${LATIN}áéèëíïóöúü`]],
  ["de", ["german", `${LATIN}äöüß`]],
  ["it", ["italian", `${LATIN}àèéìòù`]],
  ["pt", ["portuguese", `${LATIN}áàâãçéêíóôõú`]],
  ["sv", ["swedish", `${LATIN}åäöé`]],
  ["fi", ["finnish", `${LATIN}åäöšž`]],
  ["no", ["norwegian", NORWEGIAN]],
  ["nb", ["bokmål", NORWEGIAN]],
  ["nn", ["nynorsk", NORWEGIAN]],
  ["da", ["danish", `${LATIN}æøåé`]],
  ["pl", ["polish", `${LATIN}ąćęłńóśźż`]],
  ["cs", ["czech", `${LATIN}áčďéěíňóřšťúůýž`]],
  ["tr", ["turkish", "abcçdefgğhıijklmnoöprsştuüvyzâîû"]],
  ["el", ["greek", "αβγδεζηθικλμνξοπρσςτυφχψωάέήίόύώϊϋΐΰ"]],
  ["ru", ["russian", "абвгдеёжзийклмнопрстуфхцчшщъыьэюя"]],
  ["uk", ["ukrainian", "абвгґдеєжзиіїйклмнопрстуфхцчшщьюя"]],
]);

export interface LanguageTag {
  /** In canonical case: "es-MX", "sr-Latn-RS". */
  tag: string;
  primary: string;
  region: string | undefined;
}

const LONGEST_TAG = 35;
const TAG = /^([a-z]{2,3})(?:-([a-z]{4}))?(?:-([a-z]{2}|\d{3}))?((?:-[a-z\d]{1,8})*)$/i;

export function isLanguageTag(given: string): boolean {
  return given.length <= LONGEST_TAG && TAG.test(given.replaceAll("_", "-"));
}

/** Reads a BCP 47 tag in any case, with hyphens or underscores. */
export function parseLanguageTag(given: string): LanguageTag {
  const match = isLanguageTag(given) && TAG.exec(given.replaceAll("_", "-"));
  if (!match) throw malformedTag(given);
  // The pattern admits only ASCII, whose case is the same in every runtime.
  const primary = match[1].toLowerCase();
  const script = match[2] && match[2][0].toUpperCase() + match[2].slice(1).toLowerCase();
  const region: string | undefined = match[3]?.toUpperCase();
  return { tag: [primary, script, region].filter(Boolean).join("-") + match[4].toLowerCase(), primary, region };
}

function malformedTag(given: string): KeyslipError {
  const start = given.slice(0, LONGEST_TAG).toLowerCase();
  const meant = [...LANGUAGES].find(([primary, [name]]) => start === name || start.split(/[^a-z]/, 1)[0] === primary);
  const hint = meant ? ` Did you mean "${meant[0]}"?` : didYouMean(given, [...LANGUAGES.keys()]);
  const allowed = `a language tag of at most ${LONGEST_TAG} characters, such as "en", "es-MX" or "pt-BR"`;
  return new KeyslipError("invalid-language", `language must be ${allowed}, not ${quote(given)}.${hint}`);
}
