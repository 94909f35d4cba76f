import type { GapKind } from "../../schemas/model-keystrokes.js";
import { directionOf } from "../devices/board.js";
import type { Press } from "./press.js";

// What a press's times depend on. The fit reads people's keystrokes through these same functions.

/** Letters further into a word than this are alike, and so are words that are longer. */
const LONG_WORD = 8;

/** The kind of the gap before a press. The first press is taken to follow a space. */
export function gapKindOf(presses: readonly Press[], index: number): GapKind {
  const { role, key, rushed } = presses[index];
  const before: Press | undefined = presses[index - 1];
  if (role === "backspace") return before?.role === "backspace" ? "next-backspace" : "first-backspace";
  if (before?.role === "backspace") return "after-backspace";
  if (role === "toggle") return "toggle";
  if (before?.role === "toggle") return "after-toggle";
  if (addsModifier(presses[index], before)) return "modifier";
  if (key && before?.key) {
    if (key.id === before.key.id) return "same-key";
    if (rushed === "swapped" || (rushed && directionOf(before.key, key))) return rushed;
  }
  if (role === "space") return "space";
  if (role === "mark" || role === "dead" || role === "insert") return "mark";
  if (!key || !before?.key || before.role === "space") return "word-start";
  if (key.hand !== before.key.hand) return "other-hand";
  return key.finger === before.key.finger ? "same-finger" : "same-hand";
}

/** What else lengthens or shortens that gap. */
export function gapFeaturesOf(presses: readonly Press[], index: number, kind: GapKind): string[] {
  const { role, key, modifiers } = presses[index];
  const before: Press | undefined = presses[index - 1];
  const features: string[] = [];
  if (role === "insert" || role === "dead") features.push(role);
  if (kind === "modifier" && modifiers?.some((modifier) => modifier.key === "AltGraph")) features.push("alt-graph");
  if (kind !== "modifier" && addsModifier(presses[index], before)) features.push("with-modifier");
  if (before?.role === "mark") features.push(`after-mark,to:${role}`);
  if (before?.modifiers?.length && !modifiers?.length) features.push("after-modifier");
  if (kind === "modifier" || kind === "after-backspace") features.push(`${kind},to:${role}`);
  if (role !== "letter" || !key) return features;
  features.push(`finger:${key.hand}-${key.finger}`, `row:${key.row}`);
  if (kind === "word-start") features.push(`word-length:${lettersFrom(presses, index, 1)}`);
  else if (before?.role === "letter") features.push(`letters-before:${lettersFrom(presses, index - 1, -1)}`);
  return features;
}

export function holdFeaturesOf({ role, key }: Press): string[] {
  return role === "letter" && key ? [`finger:${key.hand}-${key.finger}`] : [`role:${role}`];
}

function addsModifier({ modifiers = [] }: Press, before: Press | undefined): boolean {
  return modifiers.some((modifier) => !before?.modifiers?.includes(modifier));
}

function lettersFrom(presses: readonly Press[], index: number, step: 1 | -1): number {
  let letters = 0;
  while (letters < LONG_WORD && presses[index + step * letters]?.role === "letter") letters++;
  return letters;
}
