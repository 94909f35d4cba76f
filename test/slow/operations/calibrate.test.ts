import { expect, it } from "vitest";
import { CAUSES } from "../../../src/causes.js";
import { type BatchRequest, calibrate, typo } from "../../../src/index.js";
import { ERROR_TYPES } from "../../../src/vocabulary.js";
import { ENGLISH, errorsOf, SPANISH, shareOf, variantsOf } from "../../helpers/typing.js";

const pairsOf = (texts: string[], count: number, options: Partial<BatchRequest>) =>
  variantsOf(texts, count / texts.length, options).map(({ original, text }) => ({
    intended: original,
    typed: text,
  }));

const ON_KEYS = { doubling: 0.4, transposition: 0.3, spacing: 0.2, word: 0.1 };
const ON_A_PHONE = { omission: 0.45, accent: 0.1, insertion: 0.25, case: 0.2 };

// Model 3 takes a few slips for misspellings, which follow the pairs' types less closely.
it.each([
  ["keyboard", "3", ENGLISH, "en", ON_KEYS, 0.03],
  ["phone", "1", SPANISH, "es", ON_A_PHONE, 0.03],
  ["phone", "3", SPANISH, "es", ON_A_PHONE, 0.04],
] as const)(
  "recovers unusual shares and the rate on a %s from 5,000 pairs, from model %s",
  (device, start, texts, language, weights, tolerance) => {
    const typist = { model: start, device, language };
    const slipsOnly = start === "3" && { spelling: 0 };
    const { model, report } = calibrate({
      pairs: pairsOf(texts, 5000, { ...typist, ...slipsOnly, weights, rate: 0.02 }),
      ...typist,
    });
    const errors = errorsOf(texts, 1000, { model, device, language, minErrors: 0 });
    for (const type of ERROR_TYPES) {
      expect(Math.abs(shareOf(errors, (error) => error.type === type) - (weights[type] ?? 0)), type).toBeLessThan(
        tolerance,
      );
    }
    expect(Math.abs(errors.length / (1000 * texts.join("").length) / 0.02 - 1)).toBeLessThan(0.05);
    expect(report.evidence.summary).toContain("Strong evidence");
    expect(report.comparison.fitted.rate).toBeCloseTo(report.comparison.pairs.rate, 3);
  },
);

it("stays near the built-in model with few pairs, and says so", () => {
  const pairs = pairsOf(ENGLISH, 10, { count: 1, weights: { doubling: 1 } });
  const { report } = calibrate({ pairs });
  const { pairs: seen, builtIn, fitted } = report.comparison;
  expect(seen.shares.doubling).toBeGreaterThan(0.9);
  expect(fitted.shares.doubling).toBeGreaterThan(Number(builtIn.shares.doubling));
  expect(fitted.shares.doubling).toBeLessThan(0.15);
  expect(fitted.rate / builtIn.rate).toBeLessThan(1.5);
  expect(report.evidence).toMatchObject({ errors: 10, summary: expect.stringContaining("Little evidence") });
  expect(report.warnings.map(({ code }) => code)).toEqual(["no-clean-pairs"]);
});

it("sets rewrites aside and counts them, but keeps single words and Caps Lock", () => {
  const pairs = [
    { intended: "the", typed: "teh" },
    { intended: "hello there", typed: "HELLO THERE" },
    { intended: "all is well", typed: "all is well" },
    { intended: "", typed: "" },
    { intended: "see you on Monday then", typed: "we can meet next week" },
    {
      intended: "Send me the final report when you have a moment",
      typed: "Send me the spreadsheet when you have a moment",
    },
    { intended: "something", typed: "" },
  ];
  expect(calibrate({ pairs }).report.pairs).toEqual({ received: 7, used: 4, setAside: 3, withErrors: 2 });
});

it("finds no habit, and as many misspellings, in pairs that the default model typed", () => {
  const results = variantsOf(ENGLISH, 300, { minErrors: 0 });
  const { model, report } = calibrate({
    pairs: results.map(({ original, text }) => ({ intended: original, typed: text })),
  });
  const misspelt = (errors) => shareOf(errors, ({ cause }) => CAUSES[cause].kind === "spelling");
  expect(report.habits).toEqual({});
  expect(
    Math.abs(report.comparison.pairs.spellingShare - misspelt(results.flatMap(({ errors }) => errors))),
  ).toBeLessThan(0.1);
  const onPhone = { text: ENGLISH[0], device: "phone" } as const;
  expect(typo({ ...onPhone, model }).rate).toBe(typo(onPhone).rate);
});

it("gives the same model for the same pairs, and it survives JSON", () => {
  const request = {
    pairs: pairsOf(ENGLISH, 20, { device: "tablet" }),
    device: "tablet" as const,
    profile: "fast" as const,
  };
  const [{ model }, again] = [calibrate(request), calibrate(request)];
  const options = { text: ENGLISH[0], seed: 1, device: "tablet" as const, profile: "fast" as const };
  expect(typo({ ...options, model: JSON.parse(JSON.stringify(again.model)) })).toEqual(typo({ ...options, model }));
  expect(model.devices.tablet.profiles.fast.basis).toBe("calibrated");
  expect(typo({ text: ENGLISH[0], seed: 1, model }).text).toBe(typo({ text: ENGLISH[0], seed: 1 }).text);
});

it("fits the rate for swipe but not the strokes, and says so", () => {
  const { report } = calibrate({ pairs: pairsOf(ENGLISH, 1000, { device: "swipe", rate: 0.03 }), device: "swipe" });
  expect(Math.abs(report.comparison.fitted.rate - 0.03)).toBeLessThan(0.003);
  expect(report.fitted[0]).toBe("The rate of misread words.");
  expect(report.notFitted.join()).toMatch(/strokes.*Misspellings/);
  expect(report.habits).toEqual({});
});

it("warns when there is nothing to learn from", () => {
  const codes = (intended: string, typed: string) =>
    calibrate({ pairs: [{ intended, typed }] }).report.warnings.map(({ code }) => code);
  expect(codes("fine", "fine")).toEqual(["no-errors"]);
  expect(codes("привет", "привет")).toContain("untypeable-letters");
  expect(codes("one thing", "quite another")).toContain("many-rewrites");
});

it("refuses no pairs and an over-long one", () => {
  expect(() => calibrate({ pairs: [] })).toThrow("pairs must be a list of at least 1 item");
  expect(() => calibrate({ pairs: [{ intended: "a", typed: "a".repeat(10_001) }] })).toThrow(
    /pairs\[0\]\.typed.*MAX_PAIR_CHARACTERS/,
  );
});

it("refuses many long pairs that have nothing in common", () => {
  const pairs = Array(20).fill({ intended: "a".repeat(1000), typed: "b".repeat(1000) });
  expect(() => calibrate({ pairs }, { alignmentSteps: 1_000_000 })).toThrow(/pairs\[\d\].*MAX_ALIGNMENT_STEPS/);
});
