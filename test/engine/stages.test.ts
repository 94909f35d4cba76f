import { expect, it } from "vitest";
import { MECHANISM_SETS, mistype, Protector, Typist } from "../../src/engine/index.js";
import { drawSlips, taskAtRate } from "../../src/engine/inspection.js";
import { textChange, textInsertion } from "../../src/engine/manifest/mistake.js";
import type { Stage } from "../../src/engine/stage.js";
import { typo } from "../../src/index.js";
import { builtInModel } from "../../src/models/built-in.js";
import { chooseTypist, layersFor } from "../../src/models/typists.js";
import { ERROR_TYPES } from "../../src/vocabulary.js";

const TEXT = "Please send me the report before the meeting on Thursday.";

function typistWith(...stages: Stage[]) {
  const choice = chooseTypist(builtInModel("1"), { layout: "us", language: "en" });
  return new Typist(choice, {
    layers: layersFor(choice),
    mechanisms: MECHANISM_SETS.original.keyboard,
    smartApostrophes: false,
    stages: stages.map((stage) => () => stage),
    offensiveWords: ["coño"],
  });
}

const exactly = (count, more = {}) => ({ ...taskAtRate(0), count, ...more });

/** A hook that tries to put `typed` in place of the first `written`. */
const replacing =
  (written, typed, onTop = true) =>
  ({ passage, placed }) => {
    const start = passage.text.indexOf(written);
    const changes = [textChange(passage, "substitution", start, start + written.length, typed)];
    placed.tryAdd({ cause: "toy", rule: () => `${written}>${typed}`, changes, onTop });
  };

const causesOf = ({ errors }) => errors.map(({ cause }) => (cause === "toy" ? "toy" : "slip")).sort();

it("extra errors come on top of the count, and a share comes out of it", () => {
  const [hook, counted] = [true, false].map((onTop) => replacing("report", "rapport", onTop));
  for (let seed = 0; seed < 20; seed++) {
    expect(causesOf(mistype(typistWith({ beforeErrors: hook }), exactly(2), TEXT, seed))).toEqual([
      "slip",
      "slip",
      "toy",
    ]);
    expect(causesOf(mistype(typistWith({ beforeFingers: counted }), exactly(2), TEXT, seed))).toEqual(["slip", "toy"]);
  }
});

it("a stage is asked for what the fingers could not place", () => {
  const task = exactly(1, { shares: ERROR_TYPES.map((type) => Number(type === "accent")) });
  const typed = mistype(typistWith({ afterFingers: replacing("send", "sent", false) }), task, TEXT, 1);
  expect(typed.text).toBe(TEXT.replace("send", "sent"));
  expect(typed.warnings.map(({ code }) => code)).not.toContain("count-not-met");
});

it("text may hold and replace what the board lacks, and explains itself by its rule", () => {
  const typed = mistype(typistWith({ beforeErrors: replacing("ñ", "ń😀") }), exactly(0, { explain: true }), "año", 1);
  expect(typed.text).toBe("ań😀o");
  expect(typed.errors).toMatchObject([{ position: 1, original: "ñ", replacement: "ń😀", evidence: { rule: "ñ>ń😀" } }]);
  expect(mistype(typistWith({ beforeErrors: replacing("ñ", "ń") }), exactly(0), "año", 1).text).toBe("ańo");
});

it.each(["before", "after"] as const)("text can be inserted %s a site", (side) => {
  const beforeErrors = ({ passage, placed }) =>
    placed.tryAdd({ cause: "toy", changes: [textInsertion(passage, "insertion", 1, side, "éh")] });
  const { text, errors } = mistype(typistWith({ beforeErrors }), exactly(0), "abc", 1);
  expect(text).toBe(side === "before" ? "aéhbc" : "abéhc");
  expect(errors).toMatchObject([{ original: "", replacement: "éh" }]);
});

it.each([
  ["protected text", "un año", [replacing("ñ", "n")], { protector: new Protector([], ["año"]) }, "un año"],
  ["a first letter", "ñu", [replacing("ñ", "n")], { protectsFirstLetters: true }, "ñu"],
  ["an overlap", "photo", [replacing("ph", "f"), replacing("ho", "o")], {}, "foto"],
  ["cancelling out", "abc", [replacing("a", "ab"), replacing("b", "")], {}, "abbc"],
  ["an offensive word", "cono", [replacing("n", "ñ")], {}, "cono"],
  ["no change", "año", [replacing("ñ", "ñ")], {}, "año"],
])("text is refused for %s", (_, text, hooks, more, expected) => {
  const typist = typistWith(...hooks.map((beforeErrors) => ({ beforeErrors })));
  expect(mistype(typist, exactly(0, more), text, 1).text).toBe(expected);
});

function shareOfType(typist, wanted) {
  const errors = Array.from({ length: 600 }, (_, seed) => mistype(typist, exactly(1), TEXT, seed).errors).flat();
  return errors.filter(({ type }) => type === wanted).length / errors.length;
}

it("a stage can veto slips, or weigh their types", () => {
  const usual = shareOfType(typistWith(), "omission");
  const vetoing = typistWith({ beforeErrors: ({ placed }) => placed.forbid(({ type }) => type === "omission") });
  expect(shareOfType(vetoing, "omission")).toBe(0);
  const typeFactors = ERROR_TYPES.map((type) => (type === "omission" ? 4 : 1));
  const weighing = typistWith({ adjustTask: (task) => ({ ...task, typeFactors }) });
  expect(Math.abs(shareOfType(weighing, "omission") - (4 * usual) / (1 + 3 * usual))).toBeLessThan(0.07);
});

it("a stage can replace the errors after the fingers", () => {
  const afterFingers = ({ placed }) => {
    for (const slip of [...placed.mistakes]) placed.tryReplace([slip], [{ cause: "toy", changes: slip.changes }]);
  };
  const [plain, other] = [typistWith(), typistWith({ afterFingers })].map((one) => mistype(one, exactly(2), TEXT, 3));
  expect([other.text, causesOf(other)]).toEqual([plain.text, ["toy", "toy"]]);
});

it.each([
  ["an offensive word", "cono", [["c", "k"]], ["n", "ñ"], {}],
  [
    "an offensive word that mending leaves",
    "cono",
    [
      ["c", "k"],
      ["n", "ñ"],
    ],
    undefined,
    {},
  ],
  [
    "an overlap",
    "photo",
    [
      ["t", "d"],
      ["ph", "f"],
    ],
    ["ho", "o"],
    {},
  ],
  ["protected text", "un año", [["u", "o"]], ["ñ", "n"], { protector: new Protector([], ["año"]) }],
])("a replacement is refused, and undone, for %s", (_, text, first, other, more) => {
  const early = first.map(([written, typed]) => ({ beforeErrors: replacing(written, typed) }));
  const afterFingers = ({ passage, placed }) => {
    const start = other && text.indexOf(other[0]);
    const changes = other && [textChange(passage, "substitution", start, start + other[0].length, other[1])];
    expect(placed.tryReplace([placed.mistakes[0]], other ? [{ cause: "toy", changes }] : [])).toBe(false);
  };
  const typed = mistype(typistWith(...early, { afterFingers }), exactly(0, more), text, 1);
  expect(typed.errors).toHaveLength(first.length);
  expect(typed).toEqual(mistype(typistWith(...early), exactly(0, more), text, 1));
});

it("count holds for the errors that a stage leaves, if it asks for more", () => {
  const mend = ({ placed }) => {
    for (const slip of [...placed.mistakes]) if (slip.changes[0].type === "omission") placed.tryReplace([slip], []);
  };
  const afterFingers = (typing) => {
    for (mend(typing); typing.shortfall > 0; mend(typing)) typing.placeMore(typing.shortfall);
  };
  const [asking, content] = [typistWith({ afterFingers }), typistWith({ afterFingers: mend })];
  let warned = 0;
  for (let seed = 0; seed < 40; seed++) {
    const { errors, warnings } = mistype(asking, exactly(4), TEXT, seed);
    expect([errors.length, warnings]).toEqual([4, []]);
    const short = mistype(content, exactly(4), TEXT, seed);
    expect(short.warnings.map(({ code }) => code)).toEqual(short.errors.length < 4 ? ["count-not-met"] : []);
    warned += short.warnings.length;
  }
  expect(warned).toBeGreaterThan(10);
});

it("with model 3, protection and the offensive filter hold through the wrong layout", () => {
  const chat = { text: "hacer que", language: "es", habits: ["chat-spelling"], protect: ["first-letters"] };
  const typed = (model, request) => typo({ rate: 0, seed: 1, model, ...request }).text;
  expect(typed("2", { ...chat, activeLayout: "ru" })).toBe("hфсук й");
  expect(typed("3", { ...chat, activeLayout: "ru" })).toBe("hфсук q");
  const obscene = { text: "агсл да", language: "ru", activeLayout: "us" };
  expect(typed("3", { ...obscene, allowOffensive: true })).toBe("fuck lf");
  expect(typed("3", obscene)).toBe("fucл lf");
});

it("slips that nobody notices are less likely to survive than those that stay", () => {
  const typist = typistWith();
  const meanSurvival = (notices) => {
    let sum = 0;
    for (let seed = 0; seed < 300; seed++) {
      const { passage, slips } = drawSlips(typist, exactly(1), TEXT, seed, notices);
      sum += typist.table.survivalOf(passage, slips[0]);
    }
    return sum / 300;
  };
  expect(meanSurvival(false)).toBeLessThan(0.9 * meanSurvival(true));
});
