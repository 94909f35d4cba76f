import type { CDPSession, Page } from "playwright-core";
import type { KeyEvent } from "../operations/keystrokes/timeline.js";
import { keyCodeOf } from "./key-codes.js";

export interface BrowserKeyboard {
  send(event: KeyEvent): Promise<void>;
  close(): Promise<void>;
}

/** The DevTools protocol's bit for Shift, and UI Events' `location` of keys that come in pairs. */
const SHIFT_BIT = 8;
const LOCATIONS: Readonly<Record<string, number>> = { ShiftLeft: 1, ShiftRight: 2, AltRight: 2 };
/** Playwright adds the editing commands that these need on macOS. A tab is inserted, since its key leaves the field. */
const LEFT_TO_PLAYWRIGHT = ["Backspace", "Enter", "Tab"];

/** Only Chromium has the DevTools protocol, which can press the keys of any layout. */
export async function openKeyboard(page: Page): Promise<BrowserKeyboard> {
  const session = await page
    .context()
    .newCDPSession(page)
    .catch(() => undefined);
  return session ? devToolsKeyboard(page, session) : { send: (event) => sendUsKey(page, event), close: async () => {} };
}

function devToolsKeyboard(page: Page, session: CDPSession): BrowserKeyboard {
  let shiftsDown = 0;
  return {
    async send(event) {
      const { key, page: touchPage } = event.keystroke;
      if (key === undefined || LEFT_TO_PLAYWRIGHT.includes(key)) return sendUsKey(page, event);
      const isDown = event.type === "down";
      if (key === "Shift") shiftsDown += isDown ? 1 : -1;
      // A tap has no physical key.
      const code = touchPage === undefined ? (event.keystroke.code ?? "") : "";
      const text = isDown && key.length === 1 ? key : undefined;
      await session.send("Input.dispatchKeyEvent", {
        type: isDown ? (text ? "keyDown" : "rawKeyDown") : "keyUp",
        key,
        code,
        text,
        windowsVirtualKeyCode: keyCodeOf(key, code),
        location: LOCATIONS[code],
        modifiers: shiftsDown > 0 ? SHIFT_BIT : 0,
      });
    },
    // The last key may have closed the page.
    close: () => session.detach().catch(() => {}),
  };
}

/** Playwright's own keyboard has the US keys alone. Other characters are inserted, with an `input` event and no key's. */
async function sendUsKey({ keyboard }: Page, { type, keystroke }: KeyEvent): Promise<void> {
  const { key, code = "", insert = "" } = keystroke;
  if (key === "Dead" || key === "AltGraph") return;
  const typed = key === "Tab" ? "\t" : (key ?? insert);
  if (key === "Shift") await keyboard[type](code);
  else if (key !== undefined && /^[ -~]+$/.test(typed)) await keyboard[type](key);
  else if (type === "down") await (/^[\r\n]/.test(typed) ? keyboard.press("Enter") : keyboard.insertText(typed));
}
