/** Each layout's name and the language that it implies. */
export const LAYOUT_NAMES = {
  us: { name: "English (US)", language: "en" },
  "us-intl": { name: "English (US, international)", language: "en" },
  gb: { name: "English (UK)", language: "en" },
  es: { name: "Spanish (Spain)", language: "es" },
  latam: { name: "Spanish (Latin America)", language: "es" },
  fr: { name: "French (France)", language: "fr" },
  be: { name: "Belgian", language: "fr" },
  ca: { name: "French (Canada)", language: "fr" },
  de: { name: "German", language: "de" },
  ch: { name: "Swiss", language: "de" },
  it: { name: "Italian", language: "it" },
  pt: { name: "Portuguese (Portugal)", language: "pt" },
  br: { name: "Portuguese (Brazil)", language: "pt" },
  se: { name: "Swedish", language: "sv" },
  fi: { name: "Finnish", language: "fi" },
  no: { name: "Norwegian", language: "no" },
  dk: { name: "Danish", language: "da" },
  pl: { name: "Polish", language: "pl" },
  cz: { name: "Czech", language: "cs" },
  tr: { name: "Turkish", language: "tr" },
  gr: { name: "Greek", language: "el" },
  ru: { name: "Russian", language: "ru" },
  ua: { name: "Ukrainian", language: "uk" },
  dvorak: { name: "English (Dvorak)", language: "en" },
  colemak: { name: "English (Colemak)", language: "en" },
} satisfies Record<string, { name: string; language: string }>;

export type LayoutId = keyof typeof LAYOUT_NAMES;

export const LAYOUT_IDS = Object.keys(LAYOUT_NAMES) as readonly LayoutId[];

export function isLayoutId(id: string): id is LayoutId {
  return Object.hasOwn(LAYOUT_NAMES, id);
}
