import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { typo } from "../../src/operations/typo.js";
import { nextSample, SAMPLES } from "../../src/playground/settings/samples.js";
import {
  FIRST_VIEW,
  fragmentOf,
  LONGEST_TEXT_IN_ADDRESS,
  requestOf,
  settingsOf,
} from "../../src/playground/settings/settings.js";

describe("the address", () => {
  it("gives back any settings", () => {
    const text = fc.string({ unit: "binary" });
    const rate = fc.option(fc.double({ min: 0, max: 1, noNaN: true }), { nil: undefined });
    const property = fc.property(fc.record({ text, seed: text, rate }), (changes) => {
      const settings = { ...FIRST_VIEW, ...changes };
      expect(settingsOf(new URL(fragmentOf(settings), "http://localhost").hash)).toEqual(settings);
    });
    fc.assert(property, { seed: 1 });
  });

  it("falls back on the first view for what it lacks", () => {
    expect(settingsOf("")).toEqual(FIRST_VIEW);
    expect(settingsOf("#device=swipe&rate=&text=")).toEqual({ ...FIRST_VIEW, device: "swipe", text: "" });
  });

  it("leaves out a text that is too long", () => {
    expect(fragmentOf({ ...FIRST_VIEW, text: "a".repeat(LONGEST_TEXT_IN_ADDRESS + 1) })).not.toContain("text=");
  });
});

describe("the request", () => {
  it("has a rate only when one is set", () => {
    expect(requestOf(FIRST_VIEW)).not.toHaveProperty("rate");
    expect(requestOf({ ...FIRST_VIEW, rate: 0 }).rate).toBe(0);
  });

  it.each(["42", "0", "007", "nightly", "", "9007199254740993"])("keeps the meaning of the seed %j", (seed) => {
    expect(typo(requestOf({ ...FIRST_VIEW, seed })).seed).toBe(typo({ text: "", seed }).seed);
  });
});

describe("the samples", () => {
  it("open with several errors", () => {
    expect(typo(requestOf(FIRST_VIEW)).errors.length).toBeGreaterThanOrEqual(3);
  });

  it("can be typed on their language's layout", () => {
    for (const [language, texts] of Object.entries(SAMPLES)) {
      for (const text of texts) expect(typo({ text, language, seed: 1 }).warnings).toEqual([]);
    }
  });

  it("come in turn", () => {
    expect(["mine", ...SAMPLES.es].map((text) => nextSample("es", text))).toEqual([...SAMPLES.es, SAMPLES.es[0]]);
  });
});
