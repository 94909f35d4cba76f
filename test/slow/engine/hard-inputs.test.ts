import { describe, expect, it } from "vitest";
import { batch, typo } from "../../../src/index.js";
import { DEVICES, OFFSET_UNITS, PROFILES } from "../../../src/vocabulary.js";
import { expectExactManifest, sliceIn } from "../../helpers/manifest.js";
import { ENGLISH, errorsOf, variantsOf } from "../../helpers/typing.js";

describe.each(DEVICES)("on %s", (device) => {
  it.each(["don't pay 3.50", "C'est où\u00a0?"])("rate 0 leaves %j as it is", (text) => {
    expect(typo({ text, rate: 0, device })).toMatchObject({ text, errors: [] });
  });

  it("tabs and line breaks survive a high rate", () => {
    for (const { text, errors } of variantsOf("id\tname\r\n7  Ana", 100, { rate: 1, device })) {
      expect(errors.length).toBeGreaterThan(2);
      expect(text).toMatch(/^[^\t\r\n]*\t[^\t\r\n]*\r\n[^\t\r\n]*$/);
    }
  });

  it("never splits an emoji or a flag, or strands an accent", () => {
    for (const { text } of variantsOf("a👨‍👩‍👧b 🇪🇸c cafe\u0301 de\u0301", 200, { rate: 0.8, device, layout: "es" })) {
      expect(text.includes("👨‍👩‍👧") && text.includes("🇪🇸") && text.isWellFormed()).toBe(true);
      expect(text.normalize("NFC")).not.toMatch(/\p{M}/u);
    }
  });

  it("does not fuse what a lone letter keeps apart", () => {
    for (const { text } of variantsOf("\ra\n🇪b🇸", 50, { count: 2, weights: { omission: 1 }, device }))
      expect(text).toBe("\ra\n🇪b🇸");
  });

  it("measures 2% on 20,000 queries and on one long text", () => {
    const queries = batch({ items: Array(20_000).fill("red shoes"), rate: 0.02, seed: 3, device }).summary;
    const long = typo({ text: "red shoes ".repeat(18_000), rate: 0.02, seed: 3, device });
    expect(Math.abs(queries.errors / 180_000 - 0.02)).toBeLessThan(0.0015);
    expect(Math.abs(long.errors.length / 180_000 - 0.02)).toBeLessThan(0.001);
  });

  it("seeds 0, 1, 11 and 111 are reproducible and differ", () => {
    const typed = () =>
      [0, 1, 11, 111].map(
        (seed) => typo({ text: "we sell red shoes and blue coats in all sizes", count: 4, seed, device }).text,
      );
    expect(typed()).toEqual(typed());
    expect(new Set(typed()).size).toBe(4);
  });

  it("one seed does not hit the same positions in different texts", () => {
    const positions = (letter: string, seed: number) =>
      typo({ text: letter.repeat(40), count: 4, seed, device }).errors.map(({ position }) => position);
    for (let seed = 0; seed < 20; seed++) expect(positions("a", seed)).not.toEqual(positions("l", seed));
  });

  it.each(OFFSET_UNITS)("%s offsets slice out what the manifest says", (offsets) => {
    for (const result of variantsOf("see http://a.example 👍 today", 30, { count: 4, offsets, device })) {
      expect(result.errors).toHaveLength(4);
      expectExactManifest(result);
    }
  });

  it("a span follows its text", () => {
    const items = [{ text: "Fly to New York", spans: [{ start: 7, end: 15, label: "city" }] }];
    for (const { text, errors, spans = [] } of variantsOf([], 300, { items, count: 2, device })) {
      const inside = sliceIn("codepoint", text, spans[0].start, spans[0].end);
      expect(spans[0].label).toBe("city");
      if (errors.every(({ position, original }) => position + original.length < 7)) expect(inside).toBe("New York");
      if (errors.every(({ position, type }) => position > 7 && position < 14 && type !== "spacing"))
        expect(inside).toBe(text.slice(7));
    }
  });

  it("a span whose text is omitted comes back empty", () => {
    const items = [{ text: "I saw a cat", spans: [{ start: 6, end: 7 }] }];
    const results = variantsOf([], 400, { items, count: 1, weights: { omission: 1 }, device });
    expect(results.find(({ text }) => text === "I saw  cat")?.spans).toEqual([{ start: 6, end: 6 }]);
  });

  it("placeholders stay intact and apart", () => {
    for (const { text, errors } of variantsOf("track {order_id} for %s at {{shop}}", 100, {
      rate: 1,
      protect: ["placeholders"],
      device,
    })) {
      expect(errors.length).toBeGreaterThan(0);
      expect(text).toMatch(/ \{order_id\} .* %s .* \{\{shop\}\}$/);
    }
  });

  it.each(["1/2/3", "👍", "#42 @ 9%", ""])("%j has an error or a warning", (text) => {
    const { errors, warnings } = typo({ text, protect: ["numbers"], seed: 1, device });
    expect(warnings.map(({ code }) => code)).toEqual(errors.length === 0 ? ["min-errors-not-met"] : []);
    if (text !== "#42 @ 9%") expect(errors).toEqual([]);
  });

  it("puts no Latin letter into Ukrainian on us, and names ua", () => {
    for (const { text, warnings } of variantsOf("добрий ранок", 200, { layout: "us", rate: 1, device })) {
      expect(text).toMatch(/^добрий[ ,.]*ранок$/);
      expect(warnings[0]).toEqual({ code: "untypeable-letters", message: expect.stringMatching(/\bua\b/) });
    }
  });

  it("a neighbour slip keeps the case", () => {
    const slips = errorsOf("quiet LOUD", 2000, { count: 1, weights: { substitution: 1 }, device }).filter(
      ({ cause, replacement }) => cause === "neighbor-key" && /[a-z]/i.test(replacement),
    );
    expect(new Set(slips.map(({ position }) => position > 5)).size).toBe(2);
    for (const { position, replacement } of slips) expect(replacement).toMatch(position > 5 ? /[A-Z]/ : /[a-z]/);
  });

  it("a batch of a word, nothing and a space gives three results in order", () => {
    const { results } = batch({ items: ["ok", "", " "], device });
    expect(results.map(({ id, original }) => [id, original])).toEqual([
      [0, "ok"],
      [1, ""],
      [2, " "],
    ]);
  });
});

it("Spanish gets dropped accents, dead-key slips and the neighbours of ñ", () => {
  const changesOf = (options = {}) =>
    errorsOf("¿Qué día vendrá el niño?", 20_000, { layout: "es", writing: "copy", count: 1, ...options }).map(
      ({ original, replacement }) => `${original}>${replacement}`,
    );
  expect([...new Set(changesOf())]).toEqual(expect.arrayContaining(["é>e", "í>i", "á>a", "á>´a", "á>à", "ñ>l", "ñ>n"]));
  // Accents take most of this sentence's errors, which leaves too few for a neighbour in another row.
  const substitutions = changesOf({ weights: { substitution: 1 } });
  expect([...new Set(substitutions)]).toEqual(expect.arrayContaining(["ñ>l", "ñ>p"]));
});

it.each(["phone", "tablet", "swipe"] as const)("a letter on a %s never slips into a digit or a symbol", (device) => {
  for (const profile of PROFILES) {
    for (const { text } of variantsOf("type your query", 300, { device, profile, rate: 0.3 }))
      expect(text).toMatch(/^[A-Za-z ,.']*$/);
  }
});

it("gives up on a word once the text has refused its misspellings of the type that is asked for", () => {
  const text = ENGLISH.join(" ").repeat(8);
  const { errors, warnings } = typo({ text, count: text.length, weights: { word: 1, transposition: 1 }, seed: 1 });
  expect(new Set(errors.map(({ type }) => type))).toEqual(new Set(["word", "transposition"]));
  expect(warnings.map(({ code }) => code)).toContain("count-not-met");
});
