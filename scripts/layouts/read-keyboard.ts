import type { KeyboardData } from "../../src/layouts/physical-board.js";
import { placeKeys } from "../../src/layouts/physical-geometry.js";
import type { KeyOutput } from "../../src/layouts/types.js";
import type { KeyboardSource } from "./keyboard-sources.js";
import { COMPOSITIONS, characterOfKeysym, readKeymap, XKB_KEY_NAMES } from "./xkb.js";

// As on Windows and macOS. Linux makes ' and " of the acute and the diaeresis.
const SPACING_FORMS: Record<string, string> = {
  dead_acute: "´",
  dead_grave: "`",
  dead_circumflex: "^",
  dead_diaeresis: "¨",
  dead_tilde: "~",
  dead_cedilla: "¸",
  dead_caron: "ˇ",
  dead_abovering: "°",
  "dead_acute dead_diaeresis": "΅",
};

type Keysyms = (string | null)[];

export function readKeyboard(source: KeyboardSource): KeyboardData {
  const keymap = readKeymap(source.xkb);
  const unused = new Set(source.altGr.split(" ").filter(Boolean));
  const keys = new Map<string, Keysyms>();
  for (const { id } of placeKeys(source.shape)) {
    const name = XKB_KEY_NAMES.get(id);
    if (name === undefined) continue;
    const [plain, shifted, ...altGr] = keymap.get(name) ?? [];
    const label = outputOf(plain, source)?.character;
    if (label === undefined) throw new Error(`${source.xkb}: ${name} types nothing.`);
    const word = [...unused].find((candidate) => candidate[0] === label) ?? label;
    unused.delete(word);
    const kept: Keysyms = [...(source.added?.[label] ?? [null, null])];
    for (const character of word.slice(1)) {
      const level = altGr.findIndex((keysym) => outputOf(keysym, source)?.character === character);
      if (level < 0) throw new Error(`${source.xkb}: AltGr and ${label} do not give ${character}.`);
      kept[level] = altGr[level];
    }
    keys.set(id, [plain, shifted, ...kept]);
  }
  if (unused.size > 0) throw new Error(`${source.xkb}: no key for ${[...unused].join(" ")}.`);
  return {
    shape: source.shape,
    keys: Object.fromEntries([...keys].map(([id, keysyms]) => [id, keysyms.map((keysym) => outputOf(keysym, source))])),
    compositions: compose(new Set([...keys.values()].flat().filter((keysym) => keysym !== null)), source),
  };
}

function outputOf(keysym: string | null, source: KeyboardSource): KeyOutput | null {
  if (keysym === null) return null;
  const spacing = source.spacing?.[keysym] ?? SPACING_FORMS[keysym];
  if (spacing !== undefined) return { character: spacing, dead: true };
  const character = characterOfKeysym(keysym);
  return character === undefined ? null : { character };
}

function compose(keysyms: Set<string>, source: KeyboardSource): KeyboardData["compositions"] {
  const compositions: KeyboardData["compositions"] = {};
  for (const dead of keysyms) {
    const accent = outputOf(dead, source);
    if (!accent?.dead) continue;
    const results: Record<string, string> = {};
    for (const base of keysyms) {
      const [character, result] = [characterOfKeysym(base), COMPOSITIONS.get(`${dead} ${base}`)];
      if (character === undefined || result === undefined) continue;
      const isAccentedBase = result.normalize("NFD")[0] === character;
      if (isAccentedBase && source.composes.includes(result.toLowerCase())) results[character] = result;
    }
    compositions[accent.character] = results;
  }
  return compositions;
}
