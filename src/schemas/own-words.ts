import { type Static, Type } from "@sinclair/typebox";

const WordCounts = Type.Unsafe<Record<string, number>>(
  Type.Object(
    {},
    {
      title: "WordCounts",
      description: "How often each word occurs. Only the order that the counts give matters.",
      additionalProperties: Type.Number({ minimum: 0 }),
    },
  ),
);

export const Vocabulary = Type.Union([Type.Array(Type.String()), WordCounts], {
  title: "Vocabulary",
  description:
    'Words that are known besides the lexicon\'s, such as brands: a list, commonest first, or `{"word": count}`. Phrases are split into words. Typing with it needs model "2".',
});
export type Vocabulary = Static<typeof Vocabulary>;

export const vocabularyField = Type.Optional(Vocabulary);
