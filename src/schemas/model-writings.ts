import { type TSchema, Type } from "@sinclair/typebox";
import { closed } from "./building-blocks.js";
import { ModelParameters } from "./model-format-1.js";
import { spread } from "./model-people.js";

export function forEachWriting<Schema extends TSchema>(
  schema: Schema,
): Record<"copy" | "search" | "message" | "prose" | "learner", Schema> {
  return { copy: schema, search: schema, message: schema, prose: schema, learner: schema };
}

const share = Type.Optional(Type.Number({ format: "double", minimum: 0, maximum: 1 }));

export const HabitShares = Type.Object(
  {
    "no-accents": share,
    "no-capitals": share,
    "no-apostrophes": share,
    "no-opening-marks": share,
    "ascii-digraphs": share,
    "chat-spelling": share,
  },
  closed("HabitShares", "The share of people who have each habit."),
);

const WritingModel = Type.Object(
  {
    rateFactor: Type.Number({
      format: "double",
      minimum: 0,
      maximum: 1000,
      description: "Its rate as a multiple of copying's, for a typical person at a keyboard.",
    }),
    spelling: Type.Number({
      format: "double",
      minimum: 0,
      maximum: 1,
      description: "The share of misspellings among that person's errors.",
    }),
    spread: spread("How much people differ in all their errors."),
    habits: Type.Optional(HabitShares),
    parameters: ModelParameters,
  },
  closed("WritingModel", "One kind of writing. Its parameters add to the fingers' on every device and profile."),
);

export const WritingsSection = Type.Object(
  forEachWriting(WritingModel),
  closed("WritingModels", "Each kind of writing. Format 2 only."),
);
