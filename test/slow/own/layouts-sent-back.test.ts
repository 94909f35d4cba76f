import { describe, it } from "vitest";
import { listLayouts } from "../../../src/index.js";
import { DEVICES } from "../../../src/vocabulary.js";
import { expectSameTyposAsId } from "../../own/same-as-id.js";

const CHOICES = [...listLayouts().layouts.map(({ id }) => [id, undefined]), ["ch", "fr-CH"], ["es", "ca"]];

describe.each(CHOICES)("%s (language %s), sent back as an object", (id, language) => {
  it.each(DEVICES)("gives the typos of its id on %s", (device) => expectSameTyposAsId(id, language, device));
});
