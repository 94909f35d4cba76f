import type { Keystroke } from "../../src/index.js";

const TYPED_BY_NAME = { Enter: "\n", Tab: "\t", Shift: "", CapsLock: "", AltGraph: "", Dead: "" };

/** What a field holds after each keystroke, by the documented rules alone. */
export function statesOf(keystrokes: readonly Keystroke[]): string[] {
  let field = "";
  return keystrokes.map(({ key, insert }) => {
    field = key === "Backspace" ? field.replace(/.$/su, "") : field + (insert ?? TYPED_BY_NAME[key] ?? key);
    return field;
  });
}

export const replay = (keystrokes: readonly Keystroke[]): string => statesOf(keystrokes).at(-1) ?? "";
