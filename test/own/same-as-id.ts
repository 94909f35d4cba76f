import { expect } from "vitest";
import { describeLayout } from "../../src/index.js";
import { variantsOf } from "../helpers/typing.js";

const TEXT = "Größe für Öl, ¿qué año? Ça été à l'île: 20% off! Привет, їжак. Καλημέρα; the lazy dog’s zoo";

/** Sends a built-in layout back as an object, as each model describes it. */
export function expectSameTyposAsId(id: string, language: string | undefined, device): void {
  const vocabulary =
    device === "swipe" ? ["привет", "привед", "їжак", "καλημέρα", "καλημερα", "the", "tie"] : undefined;
  const options = { model: "2", language, device, vocabulary, rate: 0.1, explain: true };
  const typedOn = (layout) =>
    variantsOf(TEXT, 20, { ...options, layout }).map(({ text, errors }) => ({ text, errors }));
  const expected = typedOn(id);
  expect(expected.flatMap(({ errors }) => errors).length).toBeGreaterThan(20);
  for (const model of [undefined, "2"]) {
    expect(typedOn(JSON.parse(JSON.stringify(describeLayout(id, { model, language }))))).toEqual(expected);
  }
  // Without its id, nothing but the keys can decide.
  const { id: _, ...keys } = describeLayout(id, { model: "2", language });
  expect(typedOn(keys)).toEqual(expected);
}
