import { setTimeout as sleep } from "node:timers/promises";
import type { Locator } from "playwright-core";
import { KeyslipError } from "../keyslip-error.js";
import { timelineOf } from "../operations/keystrokes/timeline.js";
import { keystrokes } from "../operations/keystrokes.js";
import type { Keystroke, KeystrokesRequest, KeystrokesResponse } from "../schemas/keystrokes.js";
import { openKeyboard } from "./keyboards.js";

export interface TypingOptions extends Omit<KeystrokesRequest, "text" | "format"> {
  /** Plays the same keys this many times as fast. `Infinity` never waits. Default: 1. */
  speed?: number;
}

/** `text` is what was typed, and `seed` types it again. The keystrokes' times are those of speed 1. */
export type Typed = Omit<KeystrokesResponse, "actions" | "keystrokes"> & { keystrokes: Keystroke[] };

/**
 * Waits until a field is editable, focuses it, and types at its caret with real key events. As with `typo`, at least
 * one error stays in the text unless `rate` or `minErrors` is 0. Throws a KeyslipError for a bad option.
 */
export async function typeLikeAPerson(locator: Locator, text: string, options: TypingOptions = {}): Promise<Typed> {
  const { speed = 1, ...request } = options;
  if (typeof speed !== "number" || !(speed > 0))
    throw new KeyslipError("invalid-value", "speed must be a number above 0, such as 10 for ten times as fast.");
  const typed = keystrokes({ ...request, text, format: "keystrokes" }) as Typed;

  await focusWhenEditable(locator);
  const keyboard = await openKeyboard(locator.page());
  try {
    // Times count from the start, so that a busy page does not slow the typist, as it would not slow a person.
    const start = performance.now();
    for (const event of timelineOf(typed.keystrokes)) {
      const wait = start + event.at / speed - performance.now();
      if (wait > 0) await sleep(wait);
      await keyboard.send(event);
    }
  } finally {
    await keyboard.close();
  }
  return typed;
}

/** `focus` alone passes over a hidden or disabled field, and the keys would go to whatever else has the focus. */
async function focusWhenEditable(locator: Locator): Promise<void> {
  await locator.waitFor({ state: "visible" });
  const field = await locator.elementHandle();
  await field?.waitForElementState("editable");
  await field?.dispose();
  await locator.focus();
}
