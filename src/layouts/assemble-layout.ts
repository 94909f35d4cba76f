import { splitGraphemes } from "unicode-segmenter/grapheme";
import { KeyslipError } from "../keyslip-error.js";
import { quote } from "../wording.js";
import { byEitherCase, describeLetters } from "./describe-letters.js";
import { planStrokes } from "./physical-board.js";
import { planTaps } from "./touch-board.js";
import type { Compositions, Layout, PhysicalKey, TouchBoard, TouchPage } from "./types.js";

/** A layout's keys, from which all else about it follows. */
export interface Boards {
  keyboard: PhysicalKey[];
  phone: TouchPage[];
  tablet: TouchPage[];
  swipe: TouchPage[];
}

/** The engine's tables grow with the square of this. */
const MOST_CHARACTERS = 400;

/** What each dead key shows, and the combining marks that it stands for. */
const DEAD_ACCENTS: Readonly<Record<string, string>> = {
  "`": "\u0300",
  "´": "\u0301",
  "'": "\u0301",
  "΄": "\u0301",
  "^": "\u0302",
  "~": "\u0303",
  "¯": "\u0304",
  "˘": "\u0306",
  "˙": "\u0307",
  "¨": "\u0308",
  '"': "\u0308",
  "΅": "\u0308\u0301",
  "°": "\u030a",
  "˝": "\u030b",
  ˇ: "\u030c",
  "¸": "\u0327",
  "˛": "\u0328",
};
const WESTERN_LETTER = /^[À-ÿ]$/;
const VISIBLE = /^[\p{L}\p{N}\p{P}\p{S}]$/u;

/** `fault` is the path of the key at fault, and then what is wrong with it. */
export const badLayout = (fault: string): KeyslipError => new KeyslipError("invalid-layout", fault);

/** Holds a key's character to what `Layout` promises. */
export function checkCharacter(character: string, path: string): void {
  const standsAlone = (): boolean => [...splitGraphemes(`a${character}${character}a`)].length === 4;
  if (character.length === 1 && VISIBLE.test(character) && character === character.normalize() && standsAlone()) return;
  const allowed = "one letter, digit, punctuation mark or symbol up to U+FFFF, in NFC, and no combining mark";
  throw badLayout(`${path} types ${quote(character)}, but a key can only type ${allowed}.`);
}

export function checkDeadAccent(character: string, path: string): void {
  if (Object.hasOwn(DEAD_ACCENTS, character)) return;
  const allowed = Object.keys(DEAD_ACCENTS).join(" ");
  throw badLayout(`${path} makes ${quote(character)} a dead key, but only these accents can be: ${allowed}`);
}

export function assembleLayout(names: Pick<Layout, "id" | "name" | "language">, boards: Boards, path: string): Layout {
  const [phone, tablet, swipe] = [boards.phone, boards.tablet, boards.swipe].map(
    (pages): TouchBoard => ({ pages, plans: planTaps(pages) }),
  );
  const onScreens = new Set([phone, tablet, swipe].flatMap(({ plans }) => [...plans.keys()]));
  const keyboard = planStrokes(boards.keyboard, compositionsOf(boards.keyboard, onScreens));
  const characters = new Set([...keyboard.plans.keys(), ...onScreens]);
  if (characters.size > MOST_CHARACTERS) {
    throw badLayout(`${path} types ${characters.size} different characters, and may type at most ${MOST_CHARACTERS}.`);
  }
  const letters = byEitherCase(describeLetters(characters, characters.has("İ") ? "tr" : "en"));
  return { ...names, keyboard, phone, tablet, swipe, letters };
}

/** A dead key makes the letters of Western Europe, and any other that the layout's screens offer. */
function compositionsOf(keys: PhysicalKey[], onScreens: Set<string>): Compositions {
  const outputs = keys.flatMap(({ levels }) => levels.filter((output) => output !== null));
  const composedWith = (accent: string): string[][] =>
    outputs
      .filter(({ dead }) => !dead)
      .map(({ character }) => [character, (character + DEAD_ACCENTS[accent]).normalize()])
      .filter(([, letter]) => WESTERN_LETTER.test(letter) || onScreens.has(letter));
  const accents = outputs.filter(({ dead }) => dead).map(({ character }) => character);
  return Object.fromEntries(accents.map((accent) => [accent, Object.fromEntries(composedWith(accent))]));
}
