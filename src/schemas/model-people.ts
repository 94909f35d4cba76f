import { type Static, Type } from "@sinclair/typebox";
import { closed } from "./building-blocks.js";

export const spread = (description: string): ReturnType<typeof Type.Number> =>
  Type.Number({
    format: "double",
    minimum: 0,
    maximum: 4,
    description: `${description} The deviation of a logarithm.`,
  });

const SlipTrait = Type.Object(
  {
    share: Type.Number({ format: "double", minimum: 0, maximum: 1, description: "Of everyone's slips." }),
    spread: spread("How much people differ in this type alone."),
  },
  closed("SlipTrait", "One type of slip."),
);

export const PeopleSection = Type.Object(
  {
    spelling: spread("How much people differ in their spelling alone."),
    accents: spread("How much people differ in their accents alone."),
    slips: Type.Object(
      {
        substitution: SlipTrait,
        transposition: SlipTrait,
        insertion: SlipTrait,
        omission: SlipTrait,
        doubling: SlipTrait,
        case: SlipTrait,
        spacing: SlipTrait,
        accent: SlipTrait,
        word: SlipTrait,
      },
      closed("SlipTraits", "Each type of slip."),
    ),
  },
  closed("PeopleModel", "How people differ. Format 2 only."),
);
export type People = Static<typeof PeopleSection>;
