import { type Static, Type } from "@sinclair/typebox";
import { closed } from "./building-blocks.js";
import { Basis, ModelParameters } from "./model-format-1.js";
import { forEachWriting } from "./model-writings.js";

const LETTERS = "[a-z\\u00df-\\u00f6\\u00f8-\\u017f]";
export const LEARNT_RULE = new RegExp(`^${LETTERS}{1,4}>${LETTERS}{0,4}$`);
export const MOST_LEARNT_RULES = 200;

const WritingSpelling = Type.Object(
  { basis: Basis, parameters: ModelParameters },
  closed("WritingSpelling", "What one kind of writing adds in one language."),
);

const LanguageSpelling = Type.Object(
  {
    parameters: ModelParameters,
    learnt: Type.Array(Type.String({ pattern: LEARNT_RULE.source }), {
      maxItems: MOST_LEARNT_RULES,
      description: "Rules that a calibration found, such as `ch>x`.",
    }),
    writings: Type.Object(forEachWriting(WritingSpelling), closed("WritingSpellings", "Each kind of writing.")),
  },
  closed("LanguageSpelling", "How one language is misspelt."),
);
export type LanguageSpelling = Static<typeof LanguageSpelling>;

export const SpellingSection = Type.Object(
  {
    parameters: ModelParameters,
    touch: ModelParameters,
    writings: Type.Object(
      forEachWriting(ModelParameters),
      closed("WritingParameters", "What each kind of writing adds in every language."),
    ),
    languages: Type.Object(
      {
        en: LanguageSpelling,
        es: LanguageSpelling,
        de: LanguageSpelling,
        fr: LanguageSpelling,
        it: LanguageSpelling,
        pt: LanguageSpelling,
      },
      closed("LanguageSpellings", "Each language that has rules of spelling."),
    ),
  },
  closed(
    "SpellingModel",
    "The weights of misspellings, named `family` or `family/feature`. `touch` adds to them on a touch screen. Format 2 only.",
  ),
);
export type Spelling = Static<typeof SpellingSection>;

export function spellingIn(spelling: Spelling, language: string): LanguageSpelling | undefined {
  return Object.hasOwn(spelling.languages, language)
    ? spelling.languages[language as keyof Spelling["languages"]]
    : undefined;
}
