import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { batch, listProfiles, typo } from "../../../src/index.js";
import { offensiveWords } from "../../../src/lexicon/language-files.js";
import { DEVICES, PROFILES } from "../../../src/vocabulary.js";
import { ENGLISH, errorsOf, variantsOf } from "../../helpers/typing.js";

describe("rate holds at any length", () => {
  const long = `${ENGLISH.join(" ")} `.repeat(1900).slice(0, 1_000_000);

  it.each([
    ["keyboard", "typical", 0.01],
    ["keyboard", "aggressive", 0.1],
    ["phone", "fast", 0.05],
    ["tablet", "tremor", 0.01],
    ["swipe", "fast", 0.04],
  ] as const)("%s, %s, %d", (device, profile, rate) => {
    // A swipe's error takes far longer to make, and its rate here gives enough of them in a shorter text.
    const text = long.slice(0, device === "swipe" ? 250_000 : undefined);
    const variants = Math.ceil(text.length / "red shoes".length);
    const asOne = typo({ text, device, profile, rate, seed: 1 });
    const asQueries = batch({ items: ["red shoes"], variants, device, profile, rate, seed: 1 }).summary;
    expect(Math.abs(asOne.errors.length / text.length / rate - 1)).toBeLessThan(0.05);
    expect(Math.abs(asQueries.errors / asQueries.characters / rate - 1)).toBeLessThan(0.05);
  });

  it("for any text, rate and profile", () => {
    const property = fc.property(
      fc.constantFrom(...ENGLISH, "a", "OK", "12345"),
      fc.integer({ min: 3, max: 10 }),
      fc.constantFrom(...PROFILES),
      (text, percent, profile) => {
        const variants = Math.ceil(100_000 / text.length);
        const { errors, characters } = batch({
          items: [text],
          variants,
          rate: percent / 100,
          profile,
          seed: 2,
        }).summary;
        expect(Math.abs(errors / characters / (percent / 100) - 1)).toBeLessThan(0.1);
      },
    );
    fc.assert(property, { seed: 8, numRuns: 10 });
  });
});

describe("profiles", () => {
  it.each([
    ["keyboard", "subtle", 600],
    ["keyboard", "fast", 60],
    ["phone", "typical", 60],
  ] as const)("keep their own rate in the default writing: %s, %s", (device, profile, variants) => {
    const [general, copy] = ([undefined, "copy"] as const).map(
      (writing) => errorsOf(ENGLISH, variants, { device, profile, writing, minErrors: 0 }).length,
    );
    expect(Math.abs(general / copy - 1)).toBeLessThan(0.15);
  });

  it("type at their listed rates, and say which are fitted", () => {
    // Model 1's typists are all alike, so few draws settle its rates.
    const { profiles } = listProfiles({ model: "1" });
    expect(profiles.filter(({ fitted }) => !fitted).map(({ id }) => id)).toEqual(["aggressive", "tremor"]);
    for (const { id, devices } of profiles) {
      for (const { device, rate } of devices) {
        // Bursts make a count's variance up to four times its mean, so this is four standard deviations.
        const perVariant = rate * ENGLISH.join("").length;
        const variants = Math.ceil(4000 / perVariant);
        const measured =
          errorsOf(ENGLISH, variants, { model: "1", profile: id, device, minErrors: 0 }).length / variants / perVariant;
        expect(Math.abs(measured - 1), `${id} on ${device}`).toBeLessThan(0.13);
      }
    }
  });
});

describe.each(DEVICES)("on %s", (device) => {
  it("no slip spells an offensive word unless allowed", () => {
    const offensive = new Set(offensiveWords("en"));
    const offences = (allowOffensive: boolean) =>
      variantsOf(
        ["duck shot", "can't count", "pen is", "batch ditch", "who're bigger"],
        device === "swipe" ? 300 : 1200,
        {
          device,
          count: 2,
          allowOffensive,
        },
      )
        .flatMap(({ text }) => text.toLowerCase().split(/[^a-z]/))
        .filter((word) => offensive.has(word));
    expect(offences(false)).toEqual([]);
    expect(offences(true).length).toBeGreaterThan(0);
  });
});
