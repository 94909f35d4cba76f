import { describe, expect, it } from "vitest";
import { listDevices } from "../../src/operations/catalog.js";
import { differenceOf, excerptOf } from "../../src/playground/text/excerpt.js";
import { explainCause } from "../../src/playground/wording/causes.js";
import { describeError, percent } from "../../src/playground/wording/phrases.js";
import type { TypoError } from "../../src/schemas/typo.js";

function errorOf(type: TypoError["type"], position: number, original: string, replacement: string): TypoError {
  return { type, cause: "", position, outputPosition: position, original, replacement };
}

describe("explanations", () => {
  it("cover every cause of every device", () => {
    const causes = ["random", ...listDevices().devices.flatMap((device) => device.causes)];
    expect(causes.filter((cause) => explainCause(cause).startsWith("A slip of the kind"))).toEqual([]);
  });

  it("name a cause that they do not know", () => {
    expect(explainCause("cat-on-keyboard")).toBe("A slip of the kind “cat on keyboard”.");
  });

  it("put spaces and gaps into words", () => {
    expect(describeError(errorOf("spacing", 0, " ", ""))).toBe("Spacing: a space was left out");
    expect(describeError(errorOf("spacing", 0, "s ", " s"))).toBe("Spacing: “s␣” became “␣s”");
    expect(describeError(errorOf("insertion", 0, "", "r"))).toBe("Insertion: “r” was added");
  });

  it("never round a small chance to nothing", () => {
    expect([0, 0.0001, 0.123].map(percent)).toEqual(["0.0%", "<0.1%", "12.3%"]);
  });
});

describe("excerpts", () => {
  it.each([
    ["😀 ¿cuánto es?", errorOf("accent", 6, "á", "a"), "cu", "nto"],
    ["say hello world now", errorOf("spacing", 9, " ", ""), "hello", "world"],
    ["I don't 'know'", errorOf("omission", 3, "o", ""), "d", "n't"],
    ["I don't 'know'", errorOf("omission", 10, "n", ""), "k", "ow"],
    ["the end.", errorOf("insertion", 7, "", "s"), "end", ""],
  ])("reach the ends of the words in %j", (text, error, before, after) => {
    expect(excerptOf(text, error)).toMatchObject({ before, after });
  });

  it("find a difference in whole graphemes", () => {
    expect(differenceOf("cafe\u0301s", "cafes")).toEqual({
      before: "caf",
      original: "e\u0301",
      replacement: "e",
      after: "s",
    });
    expect(differenceOf("look", "lok")).toEqual({ before: "lo", original: "o", replacement: "", after: "k" });
  });
});
