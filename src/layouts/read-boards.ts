import type { OwnBoard, OwnKey, OwnLayout } from "../schemas/own-layout.js";
import { quote } from "../wording.js";
import { type Boards, badLayout, checkCharacter, checkDeadAccent } from "./assemble-layout.js";
import { isLetter } from "./describe-letters.js";
import { SPACE_LEVELS } from "./physical-board.js";
import { fingeringAt } from "./physical-geometry.js";
import { PAGE_IDS } from "./touch-board.js";
import { SCREEN_FINGERS, withHands } from "./touch-geometry.js";
import type { Finger, KeyOutput, PhysicalKey, Rectangle, TouchPage } from "./types.js";

// Slips and keystrokes press these keys by name.
const KEYBOARD_CONTROLS = ["Space", "Backspace", "Enter", "Tab", "CapsLock", "ShiftLeft", "ShiftRight", "AltRight"];
const LETTER_PAGE_CONTROLS = ["Space", "Backspace", "Enter", "Shift", "Symbols"];
const SYMBOL_PAGE_CONTROLS = ["Space", "Backspace", "Enter", "Letters", "Symbols"];

const KEY_CODE = /^[A-Za-z][A-Za-z\d]*$/;
/** Keys that merely touch can seem to overlap, as answers round their millimetres. */
const ROUNDING_MM = 0.01;

/** Reads the boards of an answer of GET /layouts/{id}, which may have been edited. */
export function readBoards(layout: OwnLayout, path: string): Boards {
  const boardOf = (device: "keyboard" | "phone" | "tablet"): OwnBoard => {
    const board = layout[device];
    if (board) return board;
    throw badLayout(`${path}.${device} is missing. Send rows, or the boards of an answer of GET /layouts/{id}.`);
  };
  const keyboard = readKeyboard(boardOf("keyboard").keys, `${path}.keyboard.keys`);
  const phone = readScreen(boardOf("phone"), SCREEN_FINGERS.phone, `${path}.phone`);
  const tablet = readScreen(boardOf("tablet"), SCREEN_FINGERS.tablet, `${path}.tablet`);
  // Between swipes, digits and symbols are tapped on the phone's pages.
  const [swipe] = layout.swipe ? readScreen(layout.swipe, SCREEN_FINGERS.phone, `${path}.swipe`) : phone;
  return { keyboard, phone, tablet, swipe: [swipe, ...phone.slice(1)] };
}

function readKeyboard(keys: OwnKey[], path: string): PhysicalKey[] {
  checkKeys(keys, KEYBOARD_CONTROLS, path);
  checkHasLetter(keys, path);
  return keys.map((key, index) => {
    const where = keyPath(path, index, key);
    if (!KEY_CODE.test(key.id)) throw badLayout(`${where} needs an id of letters and digits, such as "KeyQ".`);
    const levels: (KeyOutput | null)[] = [null, null, null, null];
    for (const { character, shift, altGr, dead, longPress } of key.characters) {
      if (longPress) throw badLayout(`${where} has a long press, which only a screen can have.`);
      if (dead) checkDeadAccent(character, where);
      const level = (shift ? 1 : 0) + (altGr ? 2 : 0);
      if (levels[level]) throw twoAtOnce(where, character);
      levels[level] = dead ? { character, dead } : { character };
    }
    return { ...outlineOf(key), ...fingeringAt(key.row, key.x), levels: key.id === "Space" ? SPACE_LEVELS : levels };
  });
}

function readScreen({ keys, symbolPages = [] }: OwnBoard, fingers: readonly Finger[], path: string): TouchPage[] {
  checkHasLetter(keys, `${path}.keys`);
  return [
    { id: PAGE_IDS[0], keys: readPage(keys, LETTER_PAGE_CONTROLS, fingers, `${path}.keys`) },
    ...symbolPages.map((page, index) => ({
      id: PAGE_IDS[index + 1],
      keys: readPage(page.keys, SYMBOL_PAGE_CONTROLS, fingers, `${path}.symbolPages[${index}].keys`),
    })),
  ];
}

function readPage(keys: OwnKey[], controls: string[], fingers: readonly Finger[], path: string): TouchPage["keys"] {
  checkKeys(keys, controls, path);
  return withHands(keys.map(outlineOf), fingers).map((placed, index) => {
    const { characters } = keys[index];
    const where = keyPath(path, index, keys[index]);
    if (characters.some(({ altGr, dead }) => altGr || dead)) {
      throw badLayout(`${where} has AltGr or a dead key, which only a keyboard can have.`);
    }
    const given = (shift: boolean, longPress: boolean): string[] =>
      characters
        .filter((entry) => Boolean(entry.shift) === shift && Boolean(entry.longPress) === longPress)
        .map(({ character }) => character);
    const tapped = (shift: boolean): string | null => {
      const [character = null, another] = given(shift, false);
      if (another) throw twoAtOnce(where, another);
      return character;
    };
    return {
      ...placed,
      character: placed.id === "Space" ? " " : tapped(false),
      shifted: tapped(true),
      longPress: given(false, true),
      shiftedLongPress: given(true, true),
    };
  });
}

function checkKeys(keys: OwnKey[], controls: string[], path: string): void {
  const missing = controls.find((control) => !keys.some(({ id }) => id === control));
  if (missing) throw badLayout(`${path} lacks the key "${missing}". It needs ${controls.join(", ")}.`);
  for (const [index, key] of keys.entries()) {
    const where = keyPath(path, index, key);
    if (!key.id.isWellFormed()) throw badLayout(`${where} has an id that is not well-formed Unicode.`);
    for (const { character } of key.characters) {
      if (!controls.includes(key.id)) checkCharacter(character, where);
      else if (key.id !== "Space" || character !== " ") throw badLayout(`${where} cannot type ${quote(character)}.`);
    }
    const letter = letterOf(key);
    for (const other of keys.slice(0, index)) {
      if (other.id === key.id) throw badLayout(`${where} has the id of an earlier key.`);
      if (overlap(key, other)) throw badLayout(`${where} overlaps the key ${quote(other.id)}.`);
      if (letter && letter === letterOf(other)) {
        throw badLayout(`${where} types ${quote(letter)}, as the key ${quote(other.id)} does.`);
      }
    }
  }
}

function checkHasLetter(keys: OwnKey[], path: string): void {
  if (!keys.some(letterOf)) throw badLayout(`${path} has no key that types a letter by itself.`);
}

/** The letter that a plain press gives. */
function letterOf({ characters }: OwnKey): string | undefined {
  const plain = characters.find(({ shift, altGr, longPress }) => !shift && !altGr && !longPress);
  return plain && isLetter(plain.character) ? plain.character : undefined;
}

function overlap(one: Rectangle, other: Rectangle): boolean {
  return (
    Math.abs(one.x - other.x) < (one.width + other.width) / 2 - ROUNDING_MM &&
    Math.abs(one.y - other.y) < (one.height + other.height) / 2 - ROUNDING_MM
  );
}

const outlineOf = ({ id, row, x, y, width, height }: OwnKey) => ({ id, row, x, y, width, height });

const keyPath = (path: string, index: number, { id }: OwnKey): string => `${path}[${index}] (${quote(id)})`;

const twoAtOnce = (where: string, second: string) =>
  badLayout(`${where} types ${quote(second)} and another character with the same modifiers.`);
