import { describe, expect, it } from "vitest";
import { batch, compare, evaluate, score } from "../../src/index.js";

const TEXTS = Array.from({ length: 60 }, (_, index) => `wooden garden chair number ${index}`);
const typos = (seed = 1) => batch({ items: TEXTS, seed, count: 1, protect: ["numbers"] }).results;
const RESULTS = typos();

const scored = (isHit, results = RESULTS, options = {}) =>
  score({
    items: results.map((result, index) => ({ ...result, expected: true, answer: isHit(index), cleanAnswer: true })),
    outcomes: true,
    ...options,
  });
const evaluated = (isFixed, options = {}) =>
  evaluate({
    items: RESULTS.map((result, index) => ({ ...result, corrected: isFixed(index) ? result.original : result.text })),
    outcomes: true,
    ...options,
  });

describe("compare", () => {
  it.each([
    ["hitRate", scored],
    ["fixRate", evaluated],
  ])("pairs two reports' %s, and names the texts that each wins", (measure, reportOf) => {
    const [a, b] = [reportOf((index) => index < 30), reportOf((index) => index >= 1 && index < 43)];
    const found = compare({ a, b });
    expect(found).toMatchObject({ measure, winner: "b", aWins: 1, bWins: 13, a: { rate: 0.5 }, b: { rate: 0.7 } });
    expect(found.difference.rate).toBeCloseTo(0.2);
    // The two rates' own intervals overlap: only the pairing shows who wins.
    expect(found.a.interval[1]).toBeGreaterThan(found.b.interval[0]);
    expect(found.wins.a.map(({ text }) => text)).toEqual([RESULTS[0].text]);
    expect(Object.values(found.byType).reduce((sum, { count }) => sum + count, 0)).toBe(60);
    expect(compare({ a: b, b: a }).winner).toBe("a");
  });

  it("names no winner for a small difference, or for none", () => {
    const a = scored((index) => index < 30);
    expect(compare({ a, b: scored((index) => index < 32) }).winner).toBe("neither");
    const [low, high] = compare({ a, b: a }).difference.interval;
    expect([low < 0, high > 0]).toEqual([true, true]);
  });

  it("reads reports that were stored as JSON, with fields that it does not know", () => {
    const a = { ...JSON.parse(JSON.stringify(scored(() => true))), name: "today" };
    expect(compare({ a, b: scored(() => false) }).difference.rate).toBe(-1);
  });

  const always = () => true;
  it.each([
    ["other typos", () => scored(always, typos(2)), /different typos/],
    ["another k", () => scored(always, RESULTS, { k: 3 }), /first 1, and b among the first 3/],
    ["no outcomes", () => scored(always, RESULTS, { outcomes: false }), /b has no outcomes/],
    ["the other kind", () => evaluated(always), /a is a report of score, and b of evaluate/],
    ["no report", () => ({ results: [] }), /b is not a report/],
    ["another format", () => ({ ...scored(always), format: 99 }), /format 99/],
  ])("refuses %s", (_, other, message) => {
    expect(() => compare({ a: scored(always), b: other() })).toThrow(message);
  });

  it("refuses correctors that were judged by different rules", () => {
    expect(() => compare({ a: evaluated(always), b: evaluated(always, { ignore: ["case"] }) })).toThrow(/ignores case/);
  });
});
