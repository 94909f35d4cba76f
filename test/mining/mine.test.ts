import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { parse } from "csv-parse/sync";
import { describe, expect, it } from "vitest";
import { pairsWithExpected } from "../../src/cli/harness/mined-input.js";
import { batch, calibrate, type MineRequest, mine } from "../../src/index.js";

const entries = (counts: Record<string, number>) => Object.entries(counts).map(([text, count]) => ({ text, count }));

/** Each typo with what was meant. */
const typosIn = (request: MineRequest) =>
  Object.fromEntries(mine(request).pairs.map(({ typed, intended }) => [typed, intended]));
const codesOf = (request: MineRequest) => mine(request).warnings.map(({ code }) => code);

it("folds typos into their clean queries, whether or not anyone spelt those right", () => {
  const answer = mine({
    items: entries({
      "wireless headphones": 900,
      "Wireless  Headphones ": 40,
      "wireles headphones": 30,
      wirelessheadphones: 4,
      "wireless headphoens": 2,
      "vacuum cleaner": 500,
      "vacum claener": 3,
      "wedding invitaions": 6,
      "": 50,
    }),
  });
  expect(answer.texts).toEqual([
    { text: "wireless headphones", weight: 976 },
    { text: "vacuum cleaner", weight: 503 },
    { text: "wedding invitations", weight: 6 },
  ]);
  expect(answer).toMatchObject({ searches: 1485, queries: 7, mistypedSearches: 45, warnings: [] });
  expect(answer.pairs[0]).toMatchObject({
    typed: "wireles headphones",
    count: 30,
    evidence: expect.arrayContaining(["commoner-query", "unknown-word"]),
  });
  const { rate, interval } = answer.typoShare;
  expect([interval[0], 45 / 1485, rate, interval[1]]).toEqual(
    [interval[0], 45 / 1485, rate, interval[1]].sort((a, b) => a - b),
  );
});

describe("a query that is meant is no typo of a commoner look-alike", () => {
  it.each([
    ["en", "iphone 13", "iphone 14"],
    ["en", "galaxy s21 case", "galaxy a21 case"],
    ["en", "shirt", "skirt"],
    ["en", "red shirt", "red skirt"],
    ["en", "long cotton shirt", "long cotton skirt"],
    ["en", "long white cotton shirt", "long white cotton skirt"],
    ["en", "shirts", "shorts"],
    ["en", "boots", "books"],
    ["en", "dog food", "cat food"],
    ["en", "running shoes", "running shoe"],
    ["en", "vitamin d tablets", "vitamin c tablets"],
    ["en", "mens jacket size xl", "mens jacket size xs"],
    ["en", "black leather jacket men", "black leather jacket women"],
    ["en", "c++ book", "c# book"],
    ["es", "gorra", "gorro"],
    ["es", "bolso de piel", "bolsa de piel"],
    ["es", "zapatillas para niño", "zapatillas para niña"],
    ["es", "funda negra", "falda negra"],
    ["es", "cama", "casa"],
    ["es", "男性用スニーカー", "女性用スニーカー"],
  ])("%s: %s, %s", (language, common, rare) => {
    for (const count of [2, 40])
      expect(typosIn({ items: entries({ [common]: 900, [rare]: count }), language })).toEqual({});
  });
});

it("restores a lost hyphen, unless the word is right without it", () => {
  const items = entries({ "usb-c cable": 1000, "usbc cable": 50, "wi-fi router": 900, "wifi router": 40 });
  expect(typosIn({ items })).toEqual({ "usbc cable": "usb-c cable" });
});

it("takes the accented form as meant, even where most people leave accents out", () => {
  const items = entries({
    "jamon iberico": 300,
    "jamón ibérico": 100,
    camara: 80,
    "sabanas de algodón": 20,
    "sábanas de algodón": 60,
  });
  expect(typosIn({ items, language: "es" })).toEqual({
    "jamon iberico": "jamón ibérico",
    camara: "cámara",
    "sabanas de algodón": "sábanas de algodón",
  });
});

it.each([
  ["colchon", "colchón"],
  ["lampara", "lámpara"],
])("finds the lost accent of a lone %s that is far commoner, and counts only that side", (typed, intended) => {
  const { pairs, typoShare } = mine({ items: entries({ [intended]: 100, [typed]: 900, mesa: 1000 }), language: "es" });
  expect(pairs).toMatchObject([{ typed, intended }]);
  expect(Math.abs(typoShare.rate - 0.45)).toBeLessThan(0.03);
});

it.each([10, 500, 900])("keeps two words apart that differ in an accent, when %i of 1,000 have it", (count) => {
  const items = entries({ papá: count, papa: 1000 - count, está: count, esta: 1000 - count });
  expect(typosIn({ items, language: "es" })).toEqual({});
});

it("makes one pair of two queries that each seem a typo of the other", () => {
  const items = ["kitchan mixer", "kitchon mixer"].map((text) => ({ text, count: 500, clicked: "7" }));
  const { pairs, typoShare } = mine({ items });
  expect([pairs.length, typoShare.rate < 0.6]).toEqual([1, true]);
});

it("gives pairs that do not differ in capitals", () => {
  const { pairs, texts } = mine({ items: entries({ "Running Shoes": 900, "runing SHOES": 9 }) });
  expect(pairs).toMatchObject([{ intended: "running shoes", typed: "runing shoes" }]);
  expect(texts).toEqual([{ text: "Running Shoes", weight: 909 }]);
  expect(pairsWithExpected({ pairs, texts: [{ ...texts[0], expected: "7" }] })).toMatchObject([{ expected: "7" }]);
});

it("leaves a common word alone that is a rarer one without its apostrophe", () => {
  const { pairs } = mine({ items: entries({ well: 39, "we'll": 12, "were going home": 9, "we're going home": 6 }) });
  expect(pairs).toMatchObject([{ typed: "were going home", evidence: expect.arrayContaining(["lost-marks"]) }]);
});

it("gives a typo to the look-alike that it most likely came from", () => {
  const items = entries({ "bañador niño": 110, "bañador niña": 100, "banador nino": 14 });
  expect(typosIn({ items, language: "es" })).toEqual({ "banador nino": "bañador niño" });
  expect(typosIn({ items: entries({ "mens socks": 100, "womens socks": 90 }) })["womens socks"]).not.toBe("mens socks");
});

it("invents no word for a query that is like none", () => {
  const codes = Array.from({ length: 150 }, (_, at) =>
    createHash("sha256")
      .update(`${at}`)
      .digest("base64url")
      .toLowerCase()
      .replace(/[^a-z]/g, "")
      .slice(0, 14),
  );
  expect(typosIn({ items: [...codes, "多正表ジアィズ", "холодильник"], language: "es" })).toEqual({});
});

it("keeps a brand that the log or the catalogue vouches for, and finds its typos", () => {
  const brand = {
    "kitchan mixer": 90,
    "kitchan scales": 70,
    "kitchan kettle": 50,
    "kitchan toaster": 40,
    "kitchn mixer": 2,
  };
  expect(typosIn({ items: entries(brand) })).toEqual({ "kitchn mixer": "kitchan mixer" });
  const once = entries({ "kitchan mixer": 5, "cecofri basket": 1 });
  expect(typosIn({ items: once })).toEqual({ "kitchan mixer": "kitchen mixer" });
  expect(typosIn({ items: once, vocabulary: ["Kitchan mixer", "Cecofry"] })).toEqual({
    "cecofri basket": "cecofry basket",
  });
});

describe("sessions and clicks", () => {
  const visits = (times: number, ...searches: object[]) =>
    Array.from({ length: times }, (_, visit) =>
      searches.map((search) => ({ ...search, session: `${JSON.stringify(searches)} ${visit}` })),
    ).flat();
  const clean = visits(60, { text: "shirt", clicked: 7 });

  it("show a typo that is a word, when people type it again at once", () => {
    const retyped = (second: object, first = {}) =>
      visits(3, { text: "shift", time: "2025-03-14 09:30:00", ...first }, { text: "shirt", ...second });
    const [pair] = mine({ items: [...clean, ...retyped({ time: "2025-03-14 09:30:08" }).reverse()] }).pairs;
    expect(pair).toMatchObject({
      typed: "shift",
      intended: "shirt",
      count: 3,
      evidence: expect.arrayContaining(["retyped"]),
    });
    expect(typosIn({ items: [...clean, ...retyped({ time: "14/03/2025 11:00" })] })).toEqual({});
    expect(typosIn({ items: [...clean, ...retyped({}, { clicked: true })] })).toEqual({});
  });

  it("do not take browsing for retyping", () => {
    const items = [
      ...clean,
      ...visits(30, { text: "skirt" }),
      ...visits(2, { text: "skirt" }, { text: "shirt" }),
      ...visits(5, { text: "iphone 14" }, { text: "iphone 13" }),
    ];
    expect(typosIn({ items })).toEqual({});
  });

  it("clear a look-alike whose clicks go elsewhere, and give the expected results", () => {
    const items = (clicked: string) => [
      { text: "adidas bag", count: 500, clicked: ["1", "2"] },
      { text: "adidas bag", count: 3, clicked: "9" },
      { text: "adivas bag", count: 40, clicked },
    ];
    expect(mine({ items: items("1") }).texts).toEqual([{ text: "adidas bag", weight: 543, expected: ["1", "2"] }]);
    expect(mine({ items: items("5") }).pairs).toEqual([]);
    expect(
      mine({
        items: [
          { text: "bag", clicked: 1 },
          { text: "hat", clicked: 0 },
        ],
      }).texts,
    ).toEqual([
      { text: "bag", weight: 1 },
      { text: "hat", weight: 1 },
    ]);
  });
});

it("finds the typos of a Spanish shop, and their share, from counts alone", () => {
  const wishes = parse(readFileSync("examples/meilisearch/consultas.csv"), { columns: true });
  const texts = wishes.flatMap(({ consulta, veces }) => Array(Math.round(veces / 20)).fill(consulta));
  const typed = batch({
    items: texts,
    model: "2",
    language: "es",
    device: "phone",
    writing: "search",
    seed: 3,
  }).results;
  const typos = typed.filter(({ original, text }) => text.toLowerCase().trim() !== original);
  const items = [
    ...wishes.map(({ consulta, veces }) => ({ text: consulta, count: Number(veces) })),
    ...typos.map(({ text }) => text),
  ];
  const { pairs, typoShare, searches } = mine({ items, language: "es", device: "phone" });
  const right = pairs.filter((pair) =>
    typos.some(({ original, text }) => original === pair.intended && text.toLowerCase().trim() === pair.typed),
  );
  expect(right.length / pairs.length).toBeGreaterThan(0.95);
  expect(right.reduce((sum, { count }) => sum + count, 0) / typos.length).toBeGreaterThan(0.85);
  expect(Math.abs(typoShare.rate - typos.length / searches)).toBeLessThan(0.006);
  expect(mine({ items: items.reverse(), language: "es", device: "phone" }).pairs).toEqual(pairs);
  expect(calibrate({ pairs: pairs.slice(0, 20), model: "1", language: "es" }).report.pairs.received).toBe(20);
});

it("says when a log is too poor, too small or in another language", () => {
  expect(codesOf({ items: ["red shoes", "red shoez", "blue hat"] })).toEqual(["little-evidence", "few-searches"]);
  const spanish = entries({
    "zapatillas de montaña": 900,
    "freidora de aire": 500,
    "cuchillo jamonero": 30,
    "sábanas baratas": 20,
  });
  expect(mine({ items: spanish })).toMatchObject({ likelyLanguage: "es", warnings: [{ code: "other-language" }] });
  const swedish = { items: entries({ "röda skor": 1000, vinterjacka: 400, vinterjakca: 3 }), language: "sv" };
  expect([codesOf(swedish), typosIn(swedish)]).toEqual([["no-lexicon"], { vinterjakca: "vinterjacka" }]);
});

it.each([
  [{ items: ["", " "] }, {}, "no queries"],
  [{ items: [{ text: "a", count: -1 }] }, {}, "items[0].count"],
  [{ items: ["a", { text: "a", session: 1, time: "noon" }] }, {}, 'items[1] has the time "noon"'],
  [{ items: ["a", "b", "c"] }, { logQueries: 2 }, "MAX_LOG_QUERIES"],
  [{ items: ["a", "a", "a"] }, { logEntries: 2 }, "MAX_LOG_ENTRIES"],
])("refuses %j", (request, limits, message) => {
  expect(() => mine(request, limits)).toThrow(message);
});
