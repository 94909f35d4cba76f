import MiniSearch from "minisearch";
import { expect, it } from "vitest";
import { compare, scoreSystem, textReport } from "../../src/index.js";

const PRODUCTS =
  "shirt skirt shorts boots boats coats table cable stable kettle hammock mattress blanket umbrella".split(" ");
const items = PRODUCTS.map((text, id) => ({ text, expected: id, weight: 20 - id }));

function scored(products, fuzzy, typoShare?: number) {
  const index = new MiniSearch({ fields: ["name"] });
  index.addAll(products.map(({ text, expected }) => ({ id: expected, name: text })));
  const search = (text) => index.search(text, { fuzzy }).map(({ id }) => id);
  return scoreSystem(search, { items: products, k: 3, variants: 10, outcomes: true, typoShare });
}

it("calls it mixed when a tolerant index finds more mistyped queries and is less precise on clean ones", async () => {
  const [exact, tolerant] = [await scored(items, false), await scored(items, 1)];
  const found = compare({ a: exact, b: tolerant });
  expect(found).toMatchObject({
    winner: "mixed",
    clean: { difference: { rate: 0 } },
    cleanPrecision: { a: { rate: 1 }, b: { rate: expect.closeTo(tolerant.clean.precision, 10) } },
    cleanChanged: 8,
  });
  const { rate, interval } = found.cleanPrecision.difference;
  expect([found.difference.interval[0] > 0, interval[0] < rate, rate < interval[1], interval[1] < 0]).toEqual([
    true,
    true,
    true,
    true,
  ]);
  expect(found.cleanChanges[0]).toEqual({ id: 0, original: "shirt", weight: 20, a: ["0"], b: ["0", "1"] });
  expect(textReport(found)).toMatch(
    /^Mixed: B is better on mistyped text, and worse on clean text.*precision is lower/s,
  );
  expect(compare({ a: tolerant, b: exact }).winner).toBe("mixed");
});

it("calls it a win when the clean answers stay", async () => {
  const unlike = items.slice(-5);
  const found = compare({ a: await scored(unlike, false), b: await scored(unlike, 1) });
  expect(found).toMatchObject({ winner: "b", cleanChanged: 0, cleanChanges: [] });
});

it("leads with the cost in production, where both reports know it, and with what to do next", async () => {
  const [exact, tolerant] = [await scored(items, false, 0.1), await scored(items, 1, 0.1)];
  const found = compare({ a: exact, b: tolerant });
  expect(found.production).toEqual({ a: exact.production, b: tolerant.production });
  expect(textReport(found).split("\n")[1]).toMatch(/^In production, typos cost [\d.]+% of A's right answers, and/);
  expect(textReport(found)).toMatch(/What to do next\n1\. Most real texts.*\n2\. .*keyslip synonyms/);
  expect(textReport(exact)).toMatch(/^In production, typos cost .*\n\nWhat to do next\n/s);
  expect(textReport(exact)).not.toContain("--typo-share");

  const unknown = await scored(items, false);
  expect(compare({ a: unknown, b: tolerant }).production).toBeUndefined();
  expect(compare({ a: unknown, b: tolerant, typoShare: 0.1 }).production).toEqual(found.production);
  expect(textReport(unknown)).toMatch(/What to do next\n1\. .*--typo-share/);
});

it("takes no habit of style for a typo in the cost in production", async () => {
  const request = { items: ["Running Shoes"], variants: 300, typoShare: 0.1, minErrors: 0 };
  const { production } = await scoreSystem((text) => (text.toLowerCase() === "running shoes" ? ["a"] : []), request);
  expect(production.loss.rate).toBeGreaterThan(0.07);
});

it("works out the cost in production from the variants that have a typo", async () => {
  const report = await scoreSystem((text) => text, { items: PRODUCTS, variants: 30, typoShare: 0.1, minErrors: 0 });
  expect(report.loss.rate).toBeLessThan(0.5);
  expect(report.production.loss).toEqual({ rate: 0.1, interval: [expect.any(Number), 0.1] });
  expect(textReport(report)).toContain("Typos change the answer to 100");
});
