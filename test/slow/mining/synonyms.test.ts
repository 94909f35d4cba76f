import { expect, it } from "vitest";
import { batch, formatSynonyms, synonyms, synonymsForSystem } from "../../../src/index.js";

const ITEMS = [
  { text: "Wireless headphones", weight: 900 },
  { text: "vacuum cleaner", weight: 300 },
  { text: "garden hose", weight: 200 },
  { text: "cat", weight: 100 },
  { text: "car", weight: 1 },
  { text: "head phones stand", weight: 0 },
  { text: "iphone 13", weight: 50 },
];
const answer = synonyms({ items: ITEMS, vocabulary: ["Vacum bags"], limit: 400 });
const intendedFor = new Map(answer.rules.map(({ typed, intended }) => [typed, intended]));

function rewrite([first, ...rest]: string[]): string[] {
  if (first === undefined) return [];
  const both = intendedFor.get(`${first} ${rest[0]}`);
  return both ? [both, ...rewrite(rest.slice(1))] : [intendedFor.get(first) ?? first, ...rewrite(rest)];
}

it("gives the best rules first, and predicts what they repair", () => {
  const saves = answer.rules.map((rule) => rule.saves);
  expect(saves).toEqual(saves.toSorted((a, b) => b - a));
  expect([intendedFor.size, intendedFor.get("wireles"), intendedFor.get("vacuumcleaner")]).toEqual([
    400,
    "wireless",
    "vacuum cleaner",
  ]);
  const items = ITEMS.flatMap(({ text, weight }) => Array(weight).fill(text.toLowerCase()));
  const typed = batch({ items, model: answer.model, writing: "search", variants: 2, seed: 99 }).results.filter(
    ({ text, original }) => text.toLowerCase() !== original,
  );
  const repaired = typed.filter(
    ({ text, original }) => rewrite(text.toLowerCase().trim().split(/ +/)).join(" ") === original,
  );
  expect(repaired.length / typed.length).toBeGreaterThan(0.4);
  expect(Math.abs(repaired.length / typed.length - answer.saves)).toBeLessThan(0.04);
});

it("gives no rule for a clean word, a word of the vocabulary, an ordinary word, a number, or a spelling of two words", () => {
  const unsafe = ["head phones", "vacum", "house", "those", "14", "12", "car", "ca", "caf", "cart"];
  expect(unsafe.filter((typed) => intendedFor.has(typed))).toEqual([]);
  expect(answer.rules.filter(({ typed }) => typed.split(" ").length > 2 || typed !== typed.toLowerCase())).toEqual([]);
});

it("repairs a doubtful spelling or an uncommon word only beside a word that settles it", () => {
  const pairs = [
    ["sterling sliver", "sterling silver"],
    ["caf food", "cat food"],
    ["red caf", "red cat"],
    ["garden house", "garden hose"],
    ["desert boots", "dessert boots"],
  ].map(([typed, intended]) => ({ typed, intended, count: 50 }));
  const { rules } = synonyms({ items: ["red car", "dessert bowl"], vocabulary: ["Desert map"], pairs, limit: 30 });
  const watched = rules.filter(({ typed }) => /\b(sliver|caf|house|desert)\b/.test(typed));
  expect(watched.map(({ typed, intended }) => `${typed} => ${intended}`).sort()).toEqual([
    "caf food => cat food",
    "sterling sliver => sterling silver",
  ]);
});

it("leaves sizes, units and abbreviations alone, even beside another word", () => {
  const { rules } = synonyms({ items: ["xl shirt", "hp laptop", "lg tv", "led bulb", "xxl men"], limit: 3000 });
  expect(
    rules.filter(({ typed }) => /^(xxs|xxxl|xs|kg|lb|la|hd|lcd|mens)( (shirt|laptop|tv|bulb|men))?$/.test(typed)),
  ).toEqual([]);
  expect(rules.map(({ typed }) => typed)).toEqual(expect.arrayContaining(["shrt", "lgtv"]));
});

it.each([
  ["en", ["usb-c cable", "t-shirt", "blender"], ["usb-a", "usb-b", "t-shirts", "bleeder", "blinder"], "t-shrt"],
  ["es", ["lámpara", "cuna"], ["mampara", "cuña", "tuna"], "lampara"],
])("spares rare words, and the parts of a word with a hyphen, in %s", (language, items, spared, repaired) => {
  const typos = synonyms({ items, language }).rules.map(({ typed }) => typed);
  expect(typos.filter((typed) => spared.includes(typed))).toEqual([]);
  expect(typos).toContain(repaired);
});

it("repairs a short typo that people made, and names those that it will not", () => {
  const pairs = [
    { typed: "oya", intended: "olla", count: 40 },
    { typed: "tasa", intended: "taza", count: 30 },
  ];
  const { rules, warnings } = synonyms({ items: ["olla", "taza"], pairs, language: "es", limit: 5 });
  expect(rules[0]).toMatchObject({ typed: "oya", intended: "olla" });
  expect(warnings).toEqual([{ code: "pairs-without-rule", message: expect.stringContaining(': "tasa" for "taza". ') }]);
});

it("gives autocorrect to the phones of a mix", () => {
  const request = { items: ["red shoes"], deviceMix: { phone: 1, keyboard: 1 }, limit: 20 };
  expect(synonyms({ ...request, autocorrect: true }).rules).not.toEqual(synonyms(request).rules);
});

it("keeps clean Spanish words apart even for an engine that drops accents", () => {
  const { rules } = synonyms({ items: ["jamón", "canción", "cancíon xl", "pala", "papá"], language: "es", limit: 300 });
  expect(rules.find(({ typed }) => typed === "jamon")?.intended).toBe("jamón");
  expect(rules.filter(({ typed }) => ["papa", "cancion"].includes(typed))).toEqual([]);
});

it("puts typos that people really repeat first", () => {
  const pairs = [{ intended: "cheap headphones", typed: "cheap hedfones", count: 80, confidence: 0.9, evidence: [] }];
  expect(synonyms({ items: ["cheap headphones"], pairs, limit: 3 }).rules[0]).toMatchObject({
    typed: "hedfones",
    intended: "headphones",
  });
});

it("keeps only the rules that a system needs, and measures them on it", async () => {
  // It forgives anything after the first four letters.
  const search = async (text: string) =>
    ["headphones", "vacuum"].filter((word) => word.slice(0, 4) === text.slice(0, 4));
  const { rules, saves, check } = await synonymsForSystem(search, { items: ["headphones", "vacuum"], limit: 40 });
  expect(rules.filter(({ typed, intended }) => typed.slice(0, 4) === intended.slice(0, 4))).toEqual([]);
  expect([rules.length, check.needless > 0, check.after > check.before + 0.1]).toEqual([40, true, true]);
  expect(Math.abs(check.after - check.before - saves)).toBeLessThan(0.05);
});

it("escapes what Solr would take for syntax, and keeps any word as a key for Meilisearch", () => {
  const pairs = [
    ["1,5l", "1,5 l"],
    ["a=>b", "a\\b"],
    ["#tag", "c#"],
    ["__proto__", "proto"],
    ["=sum", "sum"],
  ];
  const odd = { ...answer, rules: pairs.map(([typed, intended]) => ({ typed, intended, saves: 0.1 })) };
  expect(formatSynonyms(odd, "solr").split("\n")).toEqual([
    String.raw`1\,5l => 1\,5 l`,
    String.raw`a\=>b => a\\b`,
    String.raw`\#tag => c#`,
    "__proto__ => proto",
    "=sum => sum",
    "",
  ]);
  expect(Object.entries(JSON.parse(formatSynonyms(odd, "meilisearch")).synonyms)).toEqual(
    pairs.map(([typed, intended]) => [typed, [intended]]),
  );
  expect(formatSynonyms(odd, "csv")).toContain("\n'=sum,sum,0.1\n");
  expect(JSON.parse(formatSynonyms(odd, "json"))).toEqual(odd);
});

it.each([
  [{ items: [] }, "no query"],
  [{ items: ["a"], limit: 1e9 }, "MAX_SYNONYM_RULES"],
  [{ items: ["a"], variants: 2 }, 'Unknown field "variants"'],
  [{ items: ["a"], keystrokes: true }, 'Unknown field "keystrokes"'],
  [{ items: ["a"], wpm: 40 }, 'Unknown field "wpm"'],
  [{ items: ["a"], deviceMix: { keyboard: 1 }, autocorrect: true }, "autocorrect needs device phone or tablet"],
])("refuses %j", (request, message) => {
  expect(() => synonyms(request)).toThrow(message);
});
