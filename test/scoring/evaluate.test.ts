import { describe, expect, it } from "vitest";
import { evaluate } from "../../src/operations/evaluate.js";
import { checker } from "../../src/schemas/checker.js";
import { EvaluateResponse } from "../../src/schemas/evaluate.js";
import { marked } from "./marked.js";

const score = (template, corrected, options = {}) => evaluate({ items: [marked(template, corrected)], ...options });

/** [fixed, missed, miscorrected, clean words, of them changed] */
function counts(template, corrected, options) {
  const { overall, falseCorrections } = score(template, corrected, options);
  return [overall.fixed, overall.missed, overall.miscorrected, falseCorrections.words, falseCorrections.changed];
}

describe("what became of an error", () => {
  it.each([
    ["fixed", "the quic[k>j] fox", "the quick fox", [1, 0, 0, 2, 0]],
    ["missed", "the quic[k>j] fox", "the quicj fox", [0, 1, 0, 2, 0]],
    ["miscorrected beside clean words", "the quic[k>j] fox", "the quiche fox", [0, 0, 1, 2, 0]],
    ["miscorrected into its neighbour", "o[f>g] the day", "the the day", [0, 0, 1, 2, 0]],
    ["miscorrected beside a false correction", "the quic[k>j] fox", "the quiche box", [0, 0, 1, 2, 1]],
    ["fixed beside a false correction", "the quic[k>j] fox", "they quick fox", [1, 0, 0, 2, 1]],
    ["its letter fixed, but its word spoilt", "the quic[k>j] fox", "the quack fox", [0, 0, 1, 2, 0]],
    ["the right word with more on its end", "a c[a>s]t sat", "a cats sat", [0, 0, 1, 2, 0]],
    ["one word fixed, one missed", "t[he>eh] quic[k>j] fox", "the quicj fox", [1, 1, 0, 1, 0]],
    ["an apostrophe is inside its word", "I don['>]t go", "I donut go", [0, 0, 1, 2, 0]],
    ["an ending", "he call[s>] me t[o>p]day", "he call me today", [1, 1, 0, 2, 0]],
  ])("%s", (_, template, corrected, expected) => {
    expect(counts(template, corrected)).toEqual(expected);
  });

  it.each([
    ["joined and parted again", "say hello[ >]world n[o>p]w", "say hello world npw", [1, 1, 0, 1, 0]],
    ["joined and left", "say hello[ >]world n[o>p]w", "say helloworld now", [1, 1, 0, 1, 0]],
    ["joined and made one word", "say hello[ >]world now", "say hollowed now", [0, 0, 1, 2, 0]],
    ["joined and parted wrongly", "say hello[ >]world now", "say hell oworld now", [0, 0, 1, 2, 0]],
    ["joined by a letter that stays", "say hello[ >b]world now", "say hello b world now", [0, 0, 1, 2, 0]],
    ["joined, with a half dropped", "say hello[ >]world now", "say hello now", [0, 0, 1, 2, 0]],
    ["split and put together", "say hel[> ]lo n[o>p]w", "say hello npw", [1, 1, 0, 1, 0]],
    ["split, each half made a word", "say hel[> ]lo now", "say help low now", [0, 0, 1, 2, 0]],
    ["split, one half made the word", "a ca[> ]t sat", "a cat to sat", [0, 0, 1, 2, 0]],
    ["a space swapped with a letter", "in th[e > e]house now", "in the ehouse now", [0, 0, 1, 2, 0]],
    ["a doubled space leaves its words clean", "red [> ]shoes", "red  shows", [0, 1, 0, 2, 1]],
    ["a doubled space closed up", "red [> ]shoes", "bed shoes", [1, 0, 0, 2, 1]],
    ["a doubled space made worse", "red [> ]shoes", "red   shoes", [0, 0, 1, 2, 0]],
    ["a lost stop made another mark", "go home[.>]", "go home!", [0, 0, 1, 2, 0]],
    ["a wrong mark left", "yes[,>.] I g[o>p]", "yes. I go", [1, 1, 0, 2, 0]],
    ["a stray mark left beside the mended word", "it is al[l>;] here", "it is all; here", [0, 0, 1, 3, 0]],
    ["a stray letter split off", "see the[>j] cat", "see the j cat", [0, 0, 1, 2, 0]],
    ["a lost word replaced by another", "I saw [a>] cat", "I saw the cat", [0, 0, 1, 3, 0]],
    ["a lost word's spaces tidied", "I saw [a>] cat", "I saw cat", [0, 0, 1, 3, 0]],
  ])("spacing and punctuation: %s", (_, template, corrected, expected) => {
    expect(counts(template, corrected)).toEqual(expected);
  });

  it.each([
    ["because", [2, 0, 0, 2, 0]],
    ["vecuase", [0, 2, 0, 2, 0]],
    ["becuase", [1, 1, 0, 2, 0]],
    ["vacuous", [0, 0, 2, 2, 0]],
  ])("two errors in one word, answered with %s", (word, expected) => {
    expect(counts("just [b>v]ec[au>ua]se so", `just ${word} so`)).toEqual(expected);
  });

  it.each([
    ["its letters without its space", "four ateleven", [2, 1, 0, 2, 0]],
    ["one letter without its space", "four televen", [1, 2, 0, 2, 0]],
    ["one letter and its space", "four a eleven", [2, 1, 0, 2, 0]],
    ["only its space", "four  eleven", [1, 2, 0, 2, 0]],
  ])("a dropped word that gets back %s", (_, corrected, expected) => {
    expect(counts("four [a>][t>][ >]eleven", corrected)).toEqual(expected);
  });

  it("tells which of a word's two errors was fixed", () => {
    const { byType } = score("[H>h]el[l>]o there", "hello there");
    expect([byType.case.missed, byType.omission.fixed]).toEqual([1, 1]);
  });

  it.each([
    ["drops the mistyped word", "go t[o>i] the store", "go the store", [0, 0, 1, 3, 0]],
    ["drops a clean word", "go to the st[o>p]re", "go the store", [1, 0, 0, 3, 1]],
    ["adds a word", "the quic[k>j] fox", "the very quick fox", [1, 0, 0, 2, 1]],
    ["adds a word to a one-word query", "hel[l>]o", "hello world", [0, 0, 1, 0, 0]],
    [
      "adds a preamble",
      "The c[a>s]t sat",
      "Here is the sentence, with its spelling put right: The cat sat",
      [1, 0, 0, 2, 1],
    ],
    ["drops the final stop", "see the d[og>go].", "see the dog", [1, 0, 0, 2, 1]],
    ["joins two clean words", "a big c[a>s]t", "abig cat", [1, 0, 0, 2, 2]],
    ["answers nothing", "the quic[k>j] fox", "", [0, 0, 1, 2, 2]],
    ["has no suggestion", "the quic[k>j] fox", [], [0, 1, 0, 2, 0]],
  ])("a corrector that %s", (_, template, corrected, expected) => {
    expect(counts(template, corrected)).toEqual(expected);
  });

  it("keeps its place in a long text after a dropped passage", () => {
    const words = Array.from({ length: 600 }, (_, index) => `w${index}x`);
    const template = words.map((word, index) => (index % 50 === 0 ? `${word}[>q]` : word)).join(" ");
    const corrected = [...words.slice(0, 101), ...words.slice(141)].join(" ");
    expect(counts(template, corrected)).toEqual([12, 0, 0, 588, 40]);
  });

  it("takes composed and decomposed accents as the same text", () => {
    expect(counts("el ni[ñ>n]o comió p[a>s]n", "el niño comió psn".normalize("NFD"))).toEqual([1, 1, 0, 2, 0]);
    expect(counts("el ni[ñ>n]o comió p[a>s]n".normalize("NFD"), "el niño comió psn")).toEqual([1, 1, 0, 2, 0]);
  });

  it("does not score errors that cancel out", () => {
    const { overall, ignoredErrors } = score("be[e>][>e]n h[e>r]re", "been hrre");
    expect([overall.errors, overall.missed, ignoredErrors]).toEqual([1, 1, 2]);
  });
});

describe("ignore", () => {
  it.each([
    ["case", "The quic[k>j] Fox", "the quick fox", 2],
    ["case", "die Straße ist l[a>s]ng", "DIE STRASSE IST LANG", 3],
    ["accents", "él comió p[a>s]n", "el comio pan", 2],
    ["spacing", "yes, the quic[k>j] fox", "yes , the  quick fox ", 3],
    ["spacing", "the quic[k>j] fox", "thequickfox", 2],
    ["punctuation", "¿dónde est[á>s] mi paquete?", "dónde está mi paquete", 2],
    ["apostrophes", "it’s the quic[k>j] fox", "it's the quick fox", 1],
  ])("%s makes those changes harmless: %s", (difference, template, corrected, changed) => {
    expect(score(template, corrected).falseCorrections.changed).toBe(changed);
    expect(score(template, corrected, { ignore: [difference] })).toMatchObject({
      overall: { errors: 1, fixed: 1 },
      falseCorrections: { changed: 0 },
      exactMatches: { matched: 1 },
    });
  });

  it("leaves out an error that is itself ignored, and counts its word as clean", () => {
    const report = score("[T>t]he d[í>i]a is[ >]h[e>r]re", "thy dia ishrre", {
      ignore: ["spacing", "case", "accents"],
    });
    expect(report).toMatchObject({
      ignore: ["case", "accents", "spacing"],
      ignoredErrors: 3,
      overall: { errors: 1, missed: 1 },
      falseCorrections: { words: 3, changed: 1 },
    });
    expect(Object.keys(report.byType)).toEqual(["substitution"]);
  });

  it("still tells words apart when spacing is ignored", () => {
    const options = { ignore: ["spacing"] };
    expect(counts("a cat d[og>go] ran", "a cats dig ran", options)).toEqual([0, 0, 1, 3, 1]);
    expect(counts("a quic[k>j] fox", "a quicks fox", options)).toEqual([0, 0, 1, 2, 0]);
    expect(counts("the quic[k>j] fox", "thequichefox", options)).toEqual([0, 0, 1, 2, 0]);
  });

  it("follows Turkish case in Turkish", () => {
    expect(score("[İ>i]yi k[ı>i]z", "iyi kiz", { ignore: ["case"], language: "tr" }).ignoredErrors).toBe(1);
  });
});

describe("a warning", () => {
  it("names ignore: apostrophes when an answer has another apostrophe, and that makes it a fix", () => {
    const items = [{ original: "I don’t know", text: "I dont know", corrected: "I don't know" }];
    expect(evaluate({ items })).toMatchObject({
      overall: { miscorrected: 1 },
      warnings: [{ code: "other-apostrophes", message: expect.stringContaining("--ignore apostrophes") }],
    });
    expect(evaluate({ items, ignore: ["apostrophes"] })).toMatchObject({ overall: { fixed: 1 }, warnings: [] });
  });

  it.each([
    ["products", ["Oak desk lamp with a linen shade", "Floor lamp"], ["not-corrections"]],
    ["labels", "lighting", ["not-corrections"]],
    ["wrong corrections", "disk land", []],
    ["empty lists", [], []],
  ])("names /score if the answers are plainly not corrections: %s", (_, corrected, codes) => {
    const { warnings } = score("desk la[m>n]p", corrected);
    expect(warnings).toEqual(codes.map((code) => ({ code, message: expect.stringContaining("POST /score") })));
  });
});

describe("difficulty", () => {
  it.each([
    ["a letter f[ro>or]m home", "en", ["real-word", "short-word"]],
    ["a [l>k]etter", "en", ["first-letter"]],
    ["a [L>l]etter", "en", ["plain"]],
    ["a l[e>w]tt[e>w]r", "en", ["multiple-edits"]],
    ["a [week>weekend]", "en", ["real-word", "multiple-edits", "short-word"]],
    ["hello[ >]world", "en", ["split-or-joined"]],
    ["hell[o > o]world", "en", ["split-or-joined"]],
    ["let[> ]tqr", "en", ["split-or-joined"]],
    ["a [> ]letter", "en", ["plain"]],
    ["yo camin[o>ó]", "es-MX", ["real-word"]],
    ["yo camin[o>ó]".normalize("NFD"), "es", ["real-word"]],
    ["yo camin[o>ó]", "en", ["plain"]],
  ])("%s in %s", (template, language, expected) => {
    const item = { ...marked(template, []), language };
    expect(Object.keys(evaluate({ items: [item] }).byDifficulty)).toEqual(expected);
  });

  it("says when a language has no lexicon", () => {
    expect(score("hyv[ä>a]", [], { language: "fi" }).warnings).toMatchObject([{ code: "no-lexicon" }]);
  });
});

describe("a pair without a manifest", () => {
  it.each([
    ["quick", "quicj", "substitution"],
    ["the", "teh", "transposition"],
    ["the", "thje", "insertion"],
    ["quick", "quck", "omission"],
    ["quick", "quiick", "doubling"],
    ["Quick", "quick", "case"],
    ["go home now", "go HOME NOW", "case"],
    ["a cat", "acat", "spacing"],
    ["a cat", "ac at", "spacing"],
    ["día", "dia", "accent"],
    ["día", "d´ia", "accent"],
    ["día".normalize("NFD"), "dìa", "accent"],
    ["we had it", "we have it", "word"],
    ["👨‍👩‍👧 ok", "👨‍👩‍👧 oj", "substitution"],
    ["नमस्ते", "नमसते", "omission"],
    ["on a plane", "on plane", "word"],
  ])("%s → %s is one %s", (original, text, type) => {
    const report = evaluate({ items: [{ original, text, corrected: original }] });
    expect(report.overall).toMatchObject({ errors: 1, fixed: 1 });
    expect([Object.keys(report.byType), Object.keys(report.byCause)]).toEqual([[type], ["unknown"]]);
  });

  it("counts a dropped word that comes back as another as one miscorrection", () => {
    const report = evaluate({ items: [{ original: "on a plane", text: "on plane", corrected: "on the plane" }] });
    expect(report).toMatchObject({ overall: { errors: 1, miscorrected: 1 }, falseCorrections: { changed: 0 } });
  });

  it("is scored like one with a manifest", () => {
    const item = { original: "the quick brown fox", text: "teh quicj brwn fox", corrected: "the quicj brawn box" };
    expect(evaluate({ items: [item] })).toMatchObject({
      byType: { transposition: { fixed: 1 }, substitution: { missed: 1 }, omission: { miscorrected: 1 } },
      falseCorrections: { words: 1, changed: 1 },
    });
  });
});

describe("the report", () => {
  const repeated = (times, template, corrected) => Array.from({ length: times }, () => marked(template, corrected));

  it.each([1, 50])("gives Wilson's interval for ten texts, with each repeated %i times", (times) => {
    const items = [..."0123456789"].flatMap((n) => repeated(times, `c[a>s]t ${n}`, `${n < "8" ? "cat" : "cst"} ${n}`));
    const { overall } = evaluate({ items });
    expect(overall.fixRate).toBe(0.8);
    expect(overall.interval[0]).toBeCloseTo(0.4902, 4);
    expect(overall.interval[1]).toBeCloseTo(0.9433, 4);
  });

  it("ranks lists, and judges errors by the first answer", () => {
    const lists = [["cat", "cut"], ["cut", "cot", "cat"], ["cut"], []];
    const report = evaluate({ items: [...lists.map((list) => marked("c[a>s]t", list)), marked("clean", ["clean"])] });
    expect(report.overall).toMatchObject({ fixed: 1, missed: 1, miscorrected: 2 });
    expect(report.ranking.items).toBe(4);
    expect(report.ranking.recallAt.map(({ k, recall }) => `${k}:${recall}`).join(" ")).toBe(
      "1:0.25 3:0.5 5:0.5 10:0.5",
    );
    expect(report.ranking.mrr).toBeCloseTo((1 + 1 / 3) / 4);
    expect(score("c[a>s]t", "cat")).not.toHaveProperty("ranking");
  });

  it.each([[[]], [[{ original: "", text: "", corrected: [] }]]])("has only numbers when there is no error", (items) => {
    const report = checker(EvaluateResponse)(evaluate({ items }));
    expect(report.overall).toEqual({ errors: 0, fixed: 0, missed: 0, miscorrected: 0, fixRate: 0, interval: [0, 1] });
    expect(report.warnings).toMatchObject([{ code: "no-errors" }]);
  });

  it("spreads a bounded sample of failures over the types", () => {
    const rare = { ...marked("t[he>eh] end", "teh and"), id: "last", variant: 2 };
    const report = evaluate({ items: [...repeated(100, "c[a>s]t", "cut"), rare], maxFailures: 4 });
    const texts = { original: "the end", text: "teh end", corrected: "teh and" };
    expect(checker(EvaluateResponse)(report).failures).toMatchObject([
      { outcome: "miscorrected", type: "substitution", word: "cat" },
      { id: "last", variant: 2, outcome: "missed", type: "transposition", word: "the", ...texts },
      { id: "last", outcome: "false-correction", word: "end", ...texts },
      { type: "substitution" },
    ]);
    const ids = evaluate({ items: repeated(100, "c[a>s]t", "cut"), maxFailures: 10 }).failures.map(({ id }) => id);
    expect(Math.max(...ids) - Math.min(...ids)).toBeGreaterThan(50);
  });

  it("cuts a long text down to the place of a failure", () => {
    const [before, after] = ["Él comió más pan. ".repeat(100), " y se fue a casa.".repeat(100)];
    const corrected = `${before}quiche${after}`.toUpperCase();
    const [failure] = score(`${before}quic[k>j]${after}`, corrected, { ignore: ["case"] }).failures;
    expect(failure.original).toBe("…más pan. Él comió más pan. quick y se fue a casa. y…");
    expect(failure.text).toBe(failure.original.replace("quick", "quicj"));
    expect(failure.corrected).toBe(failure.original.replace("quick", "quiche").toUpperCase());
  });

  it("has a fingerprint of the test, not of the answers", () => {
    expect(score("c[a>s]t", "cat").fingerprint).toBe(score("c[a>s]t", "cut").fingerprint);
    expect(score("c[a>s]t", "cat").fingerprint).not.toBe(score("c[a>q]t", "cat").fingerprint);
  });

  it("takes any string as a cause", () => {
    const item = marked("c[a>s]t", "cat");
    item.errors[0].cause = "__proto__";
    expect(JSON.stringify(evaluate({ items: [item] }).byCause)).toMatch(/^\{"__proto__":\{"errors":1/);
  });
});

describe("refusals", () => {
  const good = marked("é👍 c[a>s]t d[o>p]g", "é👍 cat dog");
  const [first, second] = good.errors;

  it.each([
    [{ errors: [] }, "applying the errors to original does not give text"],
    [{ errors: [first, first] }, "errors[1] starts before"],
    [{ errors: [{ ...first, position: 99 }] }, 'errors[0].original, "a", is not at position 99'],
    [{ errors: [first, { ...second, outputPosition: 0 }] }, "errors[1].outputPosition should be 8, not 0"],
    [{ offsets: "utf8" }, "does not replay with utf8 offsets"],
    [{ langauge: "es" }, 'Did you mean "language"?'],
    [{ corrected: undefined }, "corrected is required"],
    [{ corrected: ["ok", "\ud800"] }, "corrected is not well-formed"],
    [{ language: "spanish" }, "language must be"],
  ])("%j names the item", (change, reason) => {
    const run = () => evaluate({ items: [good, { ...good, ...change }] });
    expect(run).toThrow(reason);
    expect(run).toThrow("items[1]");
  });

  it("applies the pair limit only to a pair without a manifest", () => {
    const item = marked("a long c[a>s]t", "a long cut");
    const run = (change) => () => evaluate({ items: [{ ...item, ...change }] }, { pairCharacters: 9 });
    expect(run({})().overall.miscorrected).toBe(1);
    expect(run({ errors: undefined })).toThrow(/items\[0\].original is over .* MAX_PAIR_CHARACTERS/);
  });

  it("lets a typo and an answer outgrow the longest text, but not without end", () => {
    const run = (template, corrected) => () =>
      evaluate({ items: [marked(template, corrected)] }, { textCharacters: 3 });
    expect(run("ca[t>tt]", "cats")().overall.miscorrected).toBe(1);
    expect(run("c[a>s]t", "a very long answer")).toThrow(/items\[0\].corrected is over .* MAX_TEXT_CHARACTERS/);
    expect(run("c[a>aaaaaaaaaa]t", "cat")).toThrow(/items\[0\].text is over .* MAX_TEXT_CHARACTERS/);
  });

  it.each([
    ["unrelated pairs", { original: "a".repeat(1000), text: "b".repeat(1000), corrected: [] }],
    ["unrelated answers", marked("[a>b]".padEnd(1000, "a"), "c".repeat(1000))],
    ["words with many readings", marked(`${"[a>b]".repeat(6)} `.repeat(40), `x${"aaaaaa ".repeat(40)}`)],
  ])("counts the work on %s over the whole request", (_, item) => {
    const run = (times) => () => evaluate({ items: Array(times).fill(item) }, { alignmentSteps: 1_000_000 });
    expect(run(1)().items).toBe(1);
    expect(run(20)).toThrow(/as far as items\[\d\], is over .* MAX_ALIGNMENT_STEPS/);
  });

  it("spends none of that limit on short texts, or on long ones with sensible answers", () => {
    const long = marked("the quic[k>j] brown fox jumps over the l[a>s]zy dog ".repeat(2000), "");
    const items = [
      { original: "a".repeat(200), text: "b".repeat(200), corrected: "c".repeat(200) },
      { ...long, corrected: long.text.replaceAll("quicj", "quick") },
    ];
    const { overall } = evaluate({ items }, { alignmentSteps: 1 });
    expect(overall).toMatchObject({ fixed: 2000, missed: 2000, miscorrected: 200 });
  });
});
