import { readdirSync, readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { exp, ln, normalCdf } from "../../src/engine/portable-math.js";

it("exp and ln agree with the runtime's to 13 digits", () => {
  for (let x = -300; x < 300; x += 0.37) {
    expect(exp(x) / Math.exp(x)).toBeCloseTo(1, 12);
    expect(ln(Math.exp(x))).toBeCloseTo(x, 12);
  }
  expect(() => ln(0)).toThrow(RangeError);
});

it("normalCdf gives the tabled values", () => {
  expect(normalCdf(0)).toBe(0.5);
  expect(normalCdf(1.959963985)).toBeCloseTo(0.975, 9);
  expect(normalCdf(-4)).toBeCloseTo(3.167124e-5, 10);
});

it("code that decides seeded output uses no arithmetic that varies between runtimes", () => {
  const files = ["engine", "layouts", "lexicon", "fitting"].flatMap((folder) =>
    readdirSync(`src/${folder}`, { recursive: true, encoding: "utf8" })
      .filter((name) => name.endsWith(".ts"))
      .map((name) => `src/${folder}/${name}`),
  );
  const unportable =
    /Math\.(pow|exp|expm1|log\w*|hypot|cbrt|a?(sin|cos|tan)\w*|random)\(|[\w)] \*\* |localeCompare|Intl\./;
  expect(files.length).toBeGreaterThan(50);
  expect(files.filter((file) => unportable.test(readFileSync(file, "utf8")))).toEqual([]);
});
