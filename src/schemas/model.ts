import { type Static, Type } from "@sinclair/typebox";
import { closed } from "./building-blocks.js";
import { fingerFields } from "./model-format-1.js";
import { KeystrokeModel } from "./model-keystrokes.js";
import { PeopleSection } from "./model-people.js";
import { SpellingSection } from "./model-spelling.js";
import { WritingsSection } from "./model-writings.js";

/**
 * What format 2 adds to format 1. A built-in model keeps each section in a file of its name. Stored models must stay
 * valid, so a section's schema spells out its names, and takes none from vocabulary.ts.
 */
export const FORMAT_2_SECTIONS = {
  keystrokes: KeystrokeModel,
  writings: WritingsSection,
  people: PeopleSection,
  spelling: SpellingSection,
};

export const Format2Model = Type.Object(
  { format: Type.Integer({ minimum: 2, maximum: 2 }), ...fingerFields, ...FORMAT_2_SECTIONS },
  { additionalProperties: false },
);

/** A model of any format, as one type for generated clients. Its own format's schema is checked when it is resolved. */
export const Model = Type.Object(
  {
    format: Type.Integer({ minimum: 1, maximum: 2, description: "Chooses the model's fields, stages and resources." }),
    ...fingerFields,
    ...Type.Partial(Type.Object(FORMAT_2_SECTIONS)).properties,
  },
  closed("Model", "The parameters that the engine interprets. Get one from `/calibrate`."),
);
export type Model = Static<typeof Model>;

/** A model of format 2. */
export type WholeModel = Required<Model>;
