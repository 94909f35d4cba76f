import { describe, expect, it } from "vitest";
import { listDevices, typo } from "../../../src/index.js";
import { DEVICES, ERROR_TYPES } from "../../../src/vocabulary.js";
import { ENGLISH, errorsOf, SPANISH, shareOf, variantsOf } from "../../helpers/typing.js";

describe.each(DEVICES)("on %s", (device) => {
  it("weights set the shares of the manifest", () => {
    const errors = errorsOf(SPANISH, 200, {
      device,
      language: "es",
      count: 2,
      weights: { omission: 5, word: 3, doubling: 2, case: 0 },
    });
    const shares = { omission: 0.5, word: 0.3, doubling: 0.2 };
    for (const [type, share] of Object.entries(shares))
      expect(Math.abs(shareOf(errors, (error) => error.type === type) - share)).toBeLessThan(0.03);
    expect(new Set(errors.map(({ type }) => type)).size).toBe(3);
  });

  it.each(["human", "random"] as const)("every type can be asked for alone in %s mode", (mode) => {
    for (const type of ERROR_TYPES) {
      const { errors, warnings } = typo({
        text: SPANISH[5],
        language: "es",
        device,
        mode,
        count: 2,
        weights: { [type]: 1 },
        seed: 1,
      });
      expect([errors.map((error) => error.type), warnings]).toEqual([[type, type], []]);
    }
  });

  it("warns of a type that the text has no place for", () => {
    const { errors, warnings } = typo({
      text: "plain words",
      device,
      count: 2,
      weights: { accent: 1, omission: 1 },
      seed: 1,
    });
    expect(errors.map(({ type }) => type)).toEqual(["omission", "omission"]);
    expect(warnings).toEqual([{ code: "weights-not-met", message: expect.stringContaining("accent") }]);
  });

  it("warns when the rate cannot be met", () => {
    expect(typo({ text: "👍", rate: 0.5, device }).warnings).toMatchObject([{ code: "rate-not-met" }]);
    expect(typo({ text: "abcd", rate: 1, weights: { transposition: 1 }, device }).warnings[0].code).toBe(
      "rate-not-met",
    );
  });

  it("first-letters keeps each word's first letter first", () => {
    for (const { text, errors } of variantsOf("some boys found home", 200, {
      device,
      protect: ["first-letters"],
      count: 3,
    })) {
      expect(errors).toHaveLength(3);
      expect(text).toMatch(/^s.* b.* f.* h/);
    }
  });

  it("keep, urls and emails stay whole and apart", () => {
    const text = "mail ana@b.example, or see (https://b.example/a). Then call Acme Tools today";
    for (const result of variantsOf(text, 100, {
      device,
      rate: 0.6,
      protect: ["urls", "emails"],
      keep: ["Acme Tools"],
    })) {
      expect(result.text).toMatch(/ ana@b\.example, .* \(https:\/\/b\.example\/a\)\. .* Acme Tools /);
    }
  });

  it("every cause is listed", () => {
    const { causes } = listDevices().devices.find(({ id }) => id === device) ?? { causes: [] };
    const seen = new Set(
      errorsOf(SPANISH, 200, { device, language: "es", profile: "aggressive" }).map(({ cause }) => cause),
    );
    expect([...causes, ...listDevices().otherCauses]).toEqual(expect.arrayContaining([...seen]));
  });
});

it("filters an offensive word that has a letter the layout cannot type", () => {
  const typed = (allowOffensive: boolean) =>
    variantsOf("caño", 2000, { layout: "us", language: "es", weights: { substitution: 1 }, allowOffensive }).map(
      ({ text }) => text,
    );
  expect(typed(true)).toContain("coño");
  expect(typed(false)).not.toContain("coño");
});

it.each([
  ["puntó", "putó", "es", "es"],
  ["puntó", "putó", "es", "us"],
  ["cóñro", "cóño", "es", "es"],
  ["flùck", "fùck", "fr", "fr"],
])("a wrong accent does not let %s become %s in %s on the %s layout", (text, offence, language, layout) => {
  const typed = (allowOffensive: boolean) =>
    variantsOf(text, 200, { layout, language, weights: { omission: 1 }, allowOffensive }).map((result) => result.text);
  expect([typed(true).includes(offence), typed(false).includes(offence)]).toEqual([true, false]);
});

it("lets a slip spell an everyday word that only lacks an offensive one's accent", () => {
  const typed = variantsOf("conto", 100, { language: "es", layout: "es", weights: { omission: 1 } });
  expect(typed.map(({ text }) => text)).toContain("cono");
});

it.each(["keyboard", "phone"] as const)("count can be as high as the text's length on a %s", (device) => {
  for (const { errors, warnings } of variantsOf(ENGLISH[0], 20, {
    device,
    count: ENGLISH[0].length,
  })) {
    expect([errors.length, warnings]).toEqual([ENGLISH[0].length, []]);
  }
});

it("filters an offensive word in capitals on a Turkish board", () => {
  const typed = (allowOffensive: boolean) =>
    variantsOf("SHIRT", 200, { layout: "tr", language: "en", weights: { omission: 1 }, allowOffensive }).map(
      ({ text }) => text,
    );
  expect([typed(true).includes("SHIT"), typed(false).includes("SHIT")]).toEqual([true, false]);
});

it("never replaces a capital sigma with itself", () => {
  const errors = errorsOf("ΣΩΣΤΟΣ", 1000, { layout: "gr", mode: "random", count: 3 });
  expect(errors.filter(({ original, replacement }) => original === replacement)).toEqual([]);
});

it("a word slip keeps a text in capitals", () => {
  for (const { text } of variantsOf("THIS IS A TEST", 100, { weights: { word: 1 }, count: 3 }))
    expect(text).toMatch(/^[A-Z' ]+$/);
});

it("a word slip gives English I its capital, and does not pass it on within a sentence", () => {
  const errors = errorsOf("Now I'm in a queue, I think", 300, { count: 1, device: "swipe", spelling: 0 });
  const replacementsOf = (word) => errors.filter(({ original }) => original === word).map((error) => error.replacement);
  expect(replacementsOf("in")).toContain("I'm");
  expect(replacementsOf("I'm")).toContain("in");
  expect(errors.filter(({ type, replacement }) => type === "word" && /^i\b/.test(replacement))).toEqual([]);
});

it("errors do not cancel out along a rule of dashes", () => {
  const rule = "-".repeat(120);
  const results = variantsOf(rule, 200, { count: 2, weights: { omission: 1, doubling: 1 } });
  expect(results.filter(({ text }) => text === rule)).toEqual([]);
});

it("errors never cancel out", () => {
  const weights = { omission: 1, doubling: 1, spacing: 1 };
  for (const { text } of variantsOf("all  ...", 3000, { count: 2, weights })) expect(text).not.toBe("all  ...");
});

it("minErrors is 1 unless a rate is given", () => {
  expect(variantsOf("hi", 200).every(({ errors }) => errors.length > 0)).toBe(true);
  expect(shareOf(variantsOf("hi", 200, { rate: 0.01 }), ({ errors }) => errors.length > 0)).toBeLessThan(0.1);
  expect(shareOf(variantsOf("hi", 200, { minErrors: 0 }), ({ errors }) => errors.length > 0)).toBeLessThan(0.1);
});

it("random mode replaces any letter with any other, evenly", () => {
  const errors = errorsOf("ab, C", 7500, { mode: "random", count: 1 });
  expect(new Set(errors.map(({ type, cause }) => `${type} ${cause}`))).toEqual(new Set(["substitution random"]));
  for (const letter of "abC") {
    const own = errors.filter(({ original }) => original === letter);
    expect(Math.abs(own.length - 2500)).toBeLessThan(150);
    expect(new Set(own.map(({ replacement }) => replacement)).size).toBe(25);
    expect(shareOf(own, ({ replacement }) => replacement.toLowerCase() === "s")).toBeLessThan(0.06);
  }
});

describe("spans", () => {
  const moved = (wanted: string, options: object) => {
    const items = [{ text: "to Rome now", spans: [{ start: 3, end: 7 }] }];
    const result = variantsOf([], 6000, { items, count: 1, ...options }).find(({ text }) =>
      new RegExp(`^${wanted}$`).test(text),
    );
    const [{ start, end }] = result?.spans ?? [];
    return result?.text.slice(start, end);
  };

  it("take in a letter that joins their word", () => {
    expect(moved("to Rome[a-z] now", { weights: { insertion: 1 } })).toMatch(/^Rome[a-z]$/);
    expect(moved("to [A-Z]Rome now", { weights: { insertion: 1 } })).toMatch(/^[A-Z]Rome$/);
    expect(moved("to [a-z]?Rome [a-z]now", { weights: { insertion: 1 } })).toBe("Rome");
  });

  it("leave out a space", () => {
    expect(moved("to  Rome now", { weights: { spacing: 1 } })).toBe("Rome");
    expect(moved("to Rome  now", { weights: { spacing: 1 } })).toBe("Rome");
    expect(moved("toRome now", { weights: { spacing: 1 } })).toBe("Rome");
  });

  it("widen over an error that crosses an edge", () => {
    expect(moved("to Rom enow", { weights: { spacing: 1 } })).toBe("Rom e");
  });
});
