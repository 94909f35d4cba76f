import { countGraphemes } from "unicode-segmenter/grapheme";
import { describe, expect, it } from "vitest";
import { alphabetOf, LANGUAGE_DEFAULTS } from "../../src/layouts/defaults.js";
import { LAYOUT_IDS, layoutsThatType, loadLayout } from "../../src/layouts/load-layout.js";
import type { Rectangle } from "../../src/layouts/types.js";

const BOARDS = ["keyboard", "phone", "tablet"] as const;
const MARKS = {
  "´": "\u0301",
  "'": "\u0301",
  "΄": "\u0301",
  "`": "\u0300",
  "^": "\u0302",
  "~": "\u0303",
  "¨": "\u0308",
  '"': "\u0308",
  "°": "\u030a",
  ˇ: "\u030c",
  "¸": "\u0327",
  "΅": "\u0308\u0301",
};

function overlaps(keys: (Rectangle & { id: string })[]) {
  const overlap = (a: Rectangle, b: Rectangle) =>
    Math.abs(a.x - b.x) < (a.width + b.width) / 2 - 1e-9 && Math.abs(a.y - b.y) < (a.height + b.height) / 2 - 1e-9;
  return keys.flatMap((a, index) => keys.slice(0, index).flatMap((b) => (overlap(a, b) ? `${a.id} ${b.id}` : [])));
}

function keyOf(keys, id) {
  return keys.find((key) => key.id === id);
}

describe.each(LAYOUT_IDS)("%s", (id) => {
  const layout = loadLayout(id);
  const characters = [...new Set(BOARDS.flatMap((board) => [...layout[board].plans.keys()]))];

  it("has characters that are one unit, in NFC, and graphemes by themselves", () => {
    const isSound = (c: string) => c.length === 1 && c >= " " && c === c.normalize() && countGraphemes(`a${c}a`) === 3;
    expect(characters.filter((character) => !isSound(character))).toEqual([]);
  });

  it("describes every letter under both of its cases", () => {
    const letters = characters.filter((character) => /[\p{Ll}\p{Lu}]/u.test(character) && character !== "µ");
    expect([...layout.letters.keys()].sort()).toEqual(letters.sort());
    for (const [character, { lower, upper, base }] of layout.letters) {
      expect(lower).toBe(character.toLocaleLowerCase(layout.language));
      expect([lower, upper]).toContain(character);
      expect(layout.letters.get(base)?.base).toBe(base);
    }
  });

  it.each(BOARDS)("types its language's letters, digits and punctuation on a %s", (board) => {
    const tags = Object.keys(LANGUAGE_DEFAULTS).filter((tag) => LANGUAGE_DEFAULTS[tag] === id);
    const lower = [layout.language, ...tags].flatMap((tag) => [...alphabetOf(tag.split("-")[0])]);
    const upper = lower.map((letter) => layout.letters.get(letter)?.upper ?? letter);
    const punctuation = `0123456789 .,:;!?"()-/%${id === "ru" ? "" : "'"}${layout.language === "es" ? "¿¡@" : ""}`;
    expect([...lower, ...upper, ...punctuation].filter((wanted) => !layout[board].plans.has(wanted))).toEqual([]);
  });

  it("has keyboard plans that type their character", () => {
    const { keys, plans } = layout.keyboard;
    for (const [character, strokes] of plans) {
      const [first, second] = strokes.map(({ key, level }) => keyOf(keys, key).levels[level]);
      expect(strokes).toHaveLength(first.dead ? 2 : 1);
      const composes = second && second.character !== " ";
      expect(composes ? (second.character + MARKS[first.character]).normalize() : first.character).toBe(character);
    }
    const outputs = keys.flatMap((key) => key.levels.flatMap((output) => output?.character ?? []));
    expect(outputs.filter((output) => !plans.has(output))).toEqual([]);
  });

  it("has a keyboard of distinct keys with four levels", () => {
    const { keys } = layout.keyboard;
    expect(overlaps(keys)).toEqual([]);
    expect(new Set(keys.map((key) => key.id)).size).toBe(keys.length);
    expect(new Set(keys.map((key) => key.levels.length))).toEqual(new Set([4]));
    const silent = keys.filter((key) => key.levels.every((output) => output === null)).map((key) => key.id);
    expect(silent).toEqual(["Backspace", "Tab", "CapsLock", "Enter", "ShiftLeft", "ShiftRight", "AltRight"]);
  });

  describe.each(["phone", "tablet"] as const)("%s", (device) => {
    const { pages, plans } = layout[device];

    it("is tiled by each page, but for the home row's indent", () => {
      const width = Math.max(...pages[0].keys.map((key) => key.x + key.width / 2));
      const height = 4 * pages[0].keys[0].height;
      for (const { keys } of pages) {
        expect(overlaps(keys)).toEqual([]);
        expect(Math.min(...keys.map((key) => key.x - key.width / 2))).toBeCloseTo(0);
        expect(Math.max(...keys.map((key) => key.x + key.width / 2))).toBeCloseTo(width);
        const home = keys.filter((key) => key.row === 1);
        const margins = [home[0].x - home[0].width / 2, width - home.at(-1).x - home.at(-1).width / 2];
        expect(Math.max(...margins)).toBeLessThan(0.51 * home[0].width);
        const area = keys.reduce((sum, key) => sum + key.width * key.height, 0);
        expect(area + (margins[0] + margins[1]) * home[0].height).toBeCloseTo(width * height);
        expect(new Set(keys.map((key) => key.id)).size).toBe(keys.length);
        expect(keyOf(keys, "Space").character).toBe(" ");
      }
    });

    it("has plans that type their character", () => {
      for (const [character, tap] of plans) {
        const key = keyOf(keyOf(pages, tap.page).keys, tap.key);
        const [tapped, held] = tap.shift ? [key.shifted, key.shiftedLongPress] : [key.character, key.longPress];
        expect(tap.longPress ? held : [tapped]).toContain(character);
      }
    });

    it("keeps digits and symbols off the letters page", () => {
      const [{ id: first, keys }] = pages;
      const offered = keys.flatMap((key) => [key.character, key.shifted, ...key.longPress, ...key.shiftedLongPress]);
      const others = offered.filter((character) => character !== null && !layout.letters.has(character));
      expect(first).toBe("letters");
      expect(others.sort().join("")).toBe(["fr", "be", "dvorak"].includes(id) ? " ',." : " ,.");
      expect(offered.filter((character) => character !== null && plans.get(character)?.page !== first)).toEqual([]);
    });
  });
});

describe("a keyboard", () => {
  it.each([
    ["es", "á", "Quote:0 KeyA:0"],
    ["es", "Ü", "Quote:1 KeyU:1"],
    ["es", "ñ", "Semicolon:0"],
    ["es", "@", "Digit2:2"],
    ["es", "ł", undefined],
    ["latam", "á", "BracketLeft:0 KeyA:0"],
    ["us-intl", "'", "Quote:0 Space:0"],
    ["us-intl", '"', "Quote:1 Space:0"],
    ["us-intl", "é", "Quote:0 KeyE:0"],
    ["us", "<", "Comma:1"],
    ["fr", "é", "Digit2:0"],
    ["br", "/", "IntlRo:0"],
    ["pl", "Ż", "KeyZ:3"],
    ["gr", "Σ", "KeyS:1"],
  ])("%s types %s as %s", (id, character, expected) => {
    const plan = loadLayout(id).keyboard.plans.get(character);
    expect(plan?.map(({ key, level }) => `${key}:${level}`).join(" ")).toBe(expected);
  });

  it.each(["us", "es", "br"])("%s has the standard stagger and fingering", (id) => {
    const [q, a, z, ...others] = ["KeyQ", "KeyA", "KeyZ", "KeyD", "KeyB", "Digit7", "KeyO", "Quote"].map((code) =>
      keyOf(loadLayout(id).keyboard.keys, code),
    );
    expect((a.x - q.x) / 19.05).toBeCloseTo(0.25);
    expect((z.x - q.x) / 19.05).toBeCloseTo(0.75);
    expect([q, ...others].map(({ hand, finger }) => `${hand} ${finger}`).join(", ")).toBe(
      "left little, left middle, left index, right index, right ring, right little",
    );
  });
});

describe("a phone", () => {
  it.each([
    ["us", 6.6, 0.5, 1.5],
    ["es", 6.6, 0, 1.5],
    ["fi", 6, 0, 2],
  ])("%s has keys of %d mm in rows offset by %d and %d", (id, width, home, bottom) => {
    const [q, a, z] = [..."qaz"].map((letter) => keyOf(loadLayout(id).phone.pages[0].keys, letter));
    expect(q.width).toBeCloseTo(width);
    expect((a.x - q.x) / width).toBeCloseTo(home);
    expect((z.x - q.x) / width).toBeCloseTo(bottom);
  });

  it("offers the language's own accent first", () => {
    const firstOn = (id: string) => keyOf(loadLayout(id).phone.pages[0].keys, "a").longPress[0];
    expect(["es", "fr", "pl"].map(firstOn)).toEqual(["á", "à", "ą"]);
  });
});

it("records Turkish case, and bases that decomposition does not give", () => {
  const letter = (id: string, character: string) => loadLayout(id).letters.get(character);
  expect(letter("tr", "I")).toEqual({ lower: "ı", upper: "I", base: "i", vowel: true });
  expect(letter("tr", "i")?.upper).toBe("İ");
  expect(letter("de", "ß")?.upper).toBe("ß");
  expect([letter("pl", "Ł"), letter("dk", "ø"), letter("ru", "ё")].map((found) => found?.base)).toEqual([..."loе"]);
});

describe("layoutsThatType", () => {
  it("names those that type all the letters, or else the most", () => {
    expect(layoutsThatType([..."добрийранок"], "keyboard")).toEqual(["ru", "ua"]);
    expect(layoutsThatType([..."Їжак字"], "swipe")).toEqual(["ua"]);
    expect(layoutsThatType(["字"], "phone")).toEqual([]);
  });

  it.each(BOARDS)("agrees with the %s plans", (board) => {
    for (const letter of new Set(LAYOUT_IDS.flatMap((id) => [...loadLayout(id).letters.keys()]))) {
      expect(layoutsThatType([letter], board)).toEqual(
        LAYOUT_IDS.filter((id) => loadLayout(id)[board].plans.has(letter)),
      );
    }
  });
});
