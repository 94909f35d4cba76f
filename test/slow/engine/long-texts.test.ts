import { describe, expect, it } from "vitest";
import { typo } from "../../../src/index.js";
import { expectNear } from "../../helpers/expect-near.js";
import { expectExactManifest } from "../../helpers/manifest.js";
import { ENGLISH, errorsOf, SPANISH, shareOf } from "../../helpers/typing.js";

const prose = (length) => `${ENGLISH.join(" ")} `.repeat(length / 400).slice(0, length);

describe("a text of many blocks", () => {
  it("has its errors spread evenly, in its short last block too", () => {
    const errors = errorsOf(prose(8400), 40, { rate: 0.03 });
    expectNear(
      shareOf(errors, ({ position }) => position < 4200),
      0.5,
      0.02,
    );
    expectNear(shareOf(errors, ({ position }) => position >= 8192) / (208 / 8400), 1, 0.15);
  });

  it("has the mix of types that its sentences have", () => {
    const [whole, apart] = [errorsOf(prose(20_000), 12, { rate: 0.03 }), errorsOf(ENGLISH, 450, { rate: 0.03 })];
    for (const wanted of ["substitution", "insertion", "omission", "case", "word"]) {
      const [one, other] = [whole, apart].map((errors) => shareOf(errors, ({ type }) => type === wanted));
      expect(Math.abs(one - other)).toBeLessThan(0.04);
    }
  });

  it("does not crowd errors into a block that is nearly all protected", () => {
    const items = [{ text: prose(6000), spans: [{ start: 0, end: 4000, protect: true }] }];
    const errors = errorsOf([], 20, { rate: 0.06, items });
    expect(shareOf(errors, ({ position }) => position < 4096)).toBeLessThan(0.1);
  });

  it("puts errors where slips are likely, not merely possible", () => {
    const text = `${"casa perro mesa ".repeat(256)}${"día él más ".repeat(372)}`;
    const errors = errorsOf(text, 5, { language: "es", count: 150, weights: { accent: 1 } });
    expect(shareOf(errors, ({ position }) => position < 4096)).toBeLessThan(0.08);
  });

  it("keeps weights when a type has places in one block only", () => {
    const text = `${"123 456 789 ".repeat(1000)}${SPANISH.join(" ")}`;
    const { errors, warnings } = typo({ text, seed: 1, language: "es", count: 200, weights: { case: 1, omission: 1 } });
    expect(warnings).toEqual([]);
    expect(errors).toHaveLength(200);
    expectNear(
      shareOf(errors, ({ type }) => type === "case"),
      0.5,
      0.08,
    );
  });

  it("spreads the errors that take over from a type with no more places", () => {
    const text = `a ${"123 456 789 ".repeat(1000)}`;
    const { errors, warnings } = typo({
      text,
      writing: "copy",
      seed: 1,
      count: 400,
      weights: { case: 9, omission: 1 },
    });
    expect(warnings.map(({ code }) => code)).toEqual(["weights-not-met"]);
    expect(errors).toHaveLength(400);
    expect(new Set(errors.map(({ position }) => Math.floor(position / 1000))).size).toBeGreaterThanOrEqual(12);
  });

  it.each([4500, 4990, 5000])("takes %i errors in 5,000 characters", (count) => {
    const answer = typo({ text: prose(5000), seed: count, count });
    expect(answer.errors).toHaveLength(count);
    expectExactManifest({ ...answer, offsets: "utf16" });
  });
});
