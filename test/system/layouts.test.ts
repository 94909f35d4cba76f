// Needs Debian's xkb-data, libxkbcommon-tools, x11proto-dev and libx11-data.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { KEYBOARD_SOURCES } from "../../scripts/layouts/keyboard-sources.js";
import { COMPOSITIONS, characterOfKeysym, XKB_KEY_NAMES, xkbArguments } from "../../scripts/layouts/xkb.js";
import { LAYOUT_IDS, loadLayout } from "../../src/layouts/load-layout.js";

const TIMEOUT_MS = 120_000;

/** What the layouts have and xkb lacks. */
const ADDED = { fr: "ÇŒœ", ca: "ÆæŒœ", ch: "Ç", gr: "΅ΐΰ" };

/** Each way that xkb types a code point or a keysym, as "key:level". */
function howToType(id, ...wanted: string[]) {
  const command = ["how-to-type", ...xkbArguments(KEYBOARD_SOURCES[id].xkb), ...wanted];
  const table = execFileSync("xkbcli", command, { encoding: "utf8" });
  return [...table.matchAll(/^\d+ +(\w+) .* (\d) +\[/gm)].map(([, key, level]) => `${key}:${Number(level) - 1}`);
}

/** The dead keysyms that give a character when `base` follows. */
function deadKeysymsFor(character: string, base: string) {
  return [...COMPOSITIONS].flatMap(([sequence, result]) => {
    const [dead, next, more] = sequence.split(" ");
    if (more || !next || characterOfKeysym(next) !== base) return [];
    return result === character ? dead : [];
  });
}

/** Accents that Linux does not give for their dead key and Space, though Windows and macOS do. */
const DEAD_KEYSYMS = { "´": "dead_acute", "΄": "dead_acute", "¨": "dead_diaeresis", '"': "dead_diaeresis" };

it.each(LAYOUT_IDS)(
  "plans %s as xkbcli how-to-type does",
  (id) => {
    const { keys, plans } = loadLayout(id).keyboard;
    const nameOf = ({ key, level }) => `${XKB_KEY_NAMES.get(key) ?? "SPCE"}:${level}`;
    const unconfirmed = [...plans].filter(([character, [first, second]]) => {
      const isTypedBy = (...wanted: string[]) => howToType(id, ...wanted).includes(nameOf(first));
      // A character with a named keysym may still be listed under its Unicode one.
      const hex = character.charCodeAt(0).toString(16);
      if (!second) return !isTypedBy(`0x${hex}`) && !isTypedBy("--keysym", `U${hex}`);
      // The base is checked under its own plan.
      const base = keys.find((key) => key.id === second.key).levels[second.level].character;
      expect(plans.get(base)).toEqual([second]);
      const keysyms = DEAD_KEYSYMS[character] ? [DEAD_KEYSYMS[character]] : deadKeysymsFor(character, base);
      return !keysyms.some((keysym) => isTypedBy("--keysym", keysym));
    });
    expect(unconfirmed.map(([character]) => character).sort()).toEqual([...(ADDED[id] ?? "")].sort());
  },
  TIMEOUT_MS,
);

it(
  "has committed what the generator writes",
  () => {
    const folder = mkdtempSync(join(tmpdir(), "keyslip-layouts-"));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    execFileSync("npm", ["run", "--silent", "generate:layouts", "--", folder]);
    expect(readdirSync(folder)).toHaveLength(LAYOUT_IDS.length + 1);
    for (const name of readdirSync(folder)) {
      expect(readFileSync(join("data/layouts", name), "utf8")).toBe(readFileSync(join(folder, name), "utf8"));
    }
  },
  TIMEOUT_MS,
);
