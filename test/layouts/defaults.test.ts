import { describe, expect, it } from "vitest";
import { KeyslipError } from "../../src/keyslip-error.js";
import { alphabetOf, resolveLayout } from "../../src/layouts/defaults.js";

describe("resolveLayout", () => {
  it.each([
    [undefined, undefined, "us", "en", "en"],
    [undefined, "es", "es", "es", "es"],
    [undefined, "ES_mx", "latam", "es-MX", "es"],
    [undefined, "es-419", "latam", "es-419", "es"],
    [undefined, "es-ES", "es", "es-ES", "es"],
    [undefined, "pt-latn-br-X-Test", "br", "pt-Latn-BR-x-test", "pt"],
    [undefined, "de-CH-1996", "ch", "de-CH-1996", "de"],
    [undefined, "en-gb", "gb", "en-GB", "en"],
    [undefined, "uk", "ua", "uk", "uk"],
    [undefined, "ja", "us", "ja", "ja"],
    ["latam", undefined, "latam", "es", "es"],
    ["us", "es", "us", "es", "es"],
    ["qwerty", undefined, "us", "en", "en"],
    ["qwerty", "es", "es", "es", "es"],
    ["qwerty", "es-AR", "latam", "es-AR", "es"],
    ["qwerty", "fr", "ca", "fr", "fr"],
    ["azerty", undefined, "fr", "fr", "fr"],
    ["azerty", "fr-BE", "be", "fr-BE", "fr"],
    ["azerty", "en", "fr", "en", "en"],
    ["qwertz", "cs", "cz", "cs", "cs"],
  ])("%s with %s is %s", (givenLayout, givenLanguage, layout, language, primary) => {
    expect(resolveLayout(givenLayout, givenLanguage)).toEqual({ layout, language, primary });
  });

  it.each([
    ["en", '"us"'],
    ["en-US", '"us"'],
    ["es_MX", '"latam"'],
    ["spanish", '"es"'],
    ["uk", '"gb" .* or "ua"'],
    ["CA", '"ca"'],
    ["qwery", '"qwerty"'],
  ])("refuses the layout %s and suggests %s", (layout, suggestion) => {
    expect(() => resolveLayout(layout, undefined)).toThrow(new RegExp(`Did you mean ${suggestion}.* Allowed: us, `));
  });

  it.each(["", "constructor", "__proto__", "../index"])("refuses the layout %j", (layout) => {
    expect(() => resolveLayout(layout, undefined)).toThrow(KeyslipError);
  });

  it.each(["", "e", "es-", "es MX", "español", "en-US.UTF-8", `en${"-abcd".repeat(10)}`])(
    "refuses the tag %j",
    (tag) => {
      expect(() => resolveLayout(undefined, tag)).toThrow(/^language must be a language tag of at most 35 characters/);
    },
  );

  it("suggests the tag for a language's name", () => {
    expect(() => resolveLayout(undefined, "Spanish")).toThrow('Did you mean "es"?');
  });
});

it("knows the alphabets of its own languages only", () => {
  expect(alphabetOf("es")).toBe("abcdefghijklmnopqrstuvwxyzáéíóúüñ");
  expect(alphabetOf("ja")).toBeUndefined();
});
