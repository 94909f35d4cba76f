import type { Keystroke } from "../../schemas/keystrokes.js";

/** A key going down or coming up. */
export interface KeyEvent {
  type: "down" | "up";
  at: number;
  keystroke: Keystroke;
}

/**
 * Keystrokes as a text field meets them, in the order of time. A swipe or a long press types when the finger lifts,
 * and a touch screen's Shift and page keys send nothing.
 */
export function timelineOf(keystrokes: readonly Keystroke[]): KeyEvent[] {
  const events: KeyEvent[] = [];
  for (const keystroke of keystrokes) {
    const { key, page, down, up, stroke, longPress } = keystroke;
    if (page !== undefined && (key === "Shift" || key === "AltGraph")) continue;
    events.push({ type: "down", at: stroke || longPress ? up : down, keystroke }, { type: "up", at: up, keystroke });
  }
  // The sort is stable, so at one instant an earlier key comes up before a later one goes down.
  return events.sort((one, other) => one.at - other.at);
}
