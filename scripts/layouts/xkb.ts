import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import type { KeyboardSource } from "./keyboard-sources.js";

const KEYSYM_HEADER = "/usr/include/X11/keysymdef.h";
const COMPOSE_TABLE = "/usr/share/X11/locale/en_US.UTF-8/Compose";

function numbered(prefix: string, codes: string[]): [string, string][] {
  return codes.map((code, index) => [code, `${prefix}${String(index + 1).padStart(2, "0")}`]);
}

function named(prefix: string, suffixes: string): string[] {
  return [...suffixes].map((suffix) => prefix + suffix);
}

/** xkb's name for each W3C key code that types a character. */
export const XKB_KEY_NAMES = new Map<string, string>([
  ["Backquote", "TLDE"],
  ...numbered("AE", [...named("Digit", "1234567890"), "Minus", "Equal"]),
  ...numbered("AD", [...named("Key", "QWERTYUIOP"), "BracketLeft", "BracketRight"]),
  ...numbered("AC", [...named("Key", "ASDFGHJKL"), "Semicolon", "Quote"]),
  ...numbered("AB", [...named("Key", "ZXCVBNM"), "Comma", "Period", "Slash", "IntlRo"]),
  ["Backslash", "BKSL"],
  ["IntlBackslash", "LSGT"],
]);

export function xkbArguments([layout, variant]: KeyboardSource["xkb"]): string[] {
  return ["--rules", "evdev", "--model", "pc105", "--layout", layout, "--variant", variant ?? "", "--options", ""];
}

/** The keysyms on each key's levels, by xkb key name. */
export function readKeymap(xkb: KeyboardSource["xkb"]): Map<string, string[]> {
  const keymap = execFileSync("xkbcli", ["compile-keymap", ...xkbArguments(xkb)], { encoding: "utf8" });
  const keys = keymap.slice(keymap.indexOf("xkb_symbols")).matchAll(/key <(\w+)>\s*\{[^}]*\[ ([^\]]*)\]\s*\}/g);
  return new Map([...keys].map(([, name, keysyms]) => [name, keysyms.split(",").map((keysym) => keysym.trim())]));
}

const NAMED_KEYSYMS = new Map(
  [...readFileSync(KEYSYM_HEADER, "utf8").matchAll(/#define XK_(\w+)\s+0x\w+\s*\/\*[ (<]U\+(\w+)/g)].map(
    ([, name, hex]) => [name, hex],
  ),
);

export function characterOfKeysym(keysym: string): string | undefined {
  const hex = NAMED_KEYSYMS.get(keysym) ?? /^(?:U|0x0?100)([0-9A-F]{4})$/i.exec(keysym)?.[1];
  return hex === undefined ? undefined : String.fromCodePoint(Number.parseInt(hex, 16)).normalize("NFC");
}

/** What dead keys compose, by their sequence of keysyms: "dead_acute a" → "á". */
export const COMPOSITIONS = new Map(
  [...readFileSync(COMPOSE_TABLE, "utf8").matchAll(/^(<dead_.*>)\s*: "([^"\\]+)"/gm)].map(([, sequence, result]) => [
    sequence.replace(/[<>]/g, "").replace(/\s+/g, " "),
    result,
  ]),
);
