import { type Modifier, type Press, roleOf } from "../../src/engine/inspection.js";
import { loadLayout } from "../../src/layouts/load-layout.js";
import { median } from "./statistics.js";
import { groupBy, type Trace } from "./traces.js";

/** A press as the engine would plan it, with the times that a person gave it. */
export interface TimedPress extends Press {
  down: number;
  up: number;
  /** The Shift that was held for it. */
  shift?: { down: number; up: number };
}

/** Backspaces in a row. `wasAtEnd`: the sentence ran out, so the slip might have gone unnoticed for longer. */
export interface Run {
  length: number;
  wasAtEnd: boolean;
}

export interface Sentence extends Trace {
  presses: TimedPress[];
  runs: Run[];
}

export interface Person {
  id: string;
  /** The logarithm of their median gap over everyone's. */
  pace: number;
  sentences: Sentence[];
}

/** Most of the study's typists used this layout. */
const { keyboard, letters } = loadLayout("us");
const KEYS = new Map(keyboard.keys.map((key) => [key.id, key]));

export function observePeople(traces: readonly Trace[]): Person[] {
  const sentences = traces.map(observeSentence);
  const usual = medianGap(sentences);
  return [...groupBy(sentences, ({ id }) => id)].map(([id, own]) => ({
    id,
    pace: Math.log(medianGap(own) / usual),
    sentences: own,
  }));
}

function medianGap(sentences: readonly Sentence[]): number {
  return median(sentences.flatMap(({ presses }) => presses.slice(1).map(({ down }, at) => down - presses[at].down)));
}

function observeSentence(trace: Trace): Sentence {
  const presses: TimedPress[] = [];
  const runs: Run[] = [];
  let field = "";
  let shift: (Modifier & { down: number; up: number }) | undefined;
  for (const [name, down, up] of trace.keys) {
    if (name === "Shift") shift = { key: name, code: name, down, up };
    else if (name === "CapsLock") presses.push({ event: {}, role: "toggle", key: KEYS.get(name), down, up });
    else if (name === "Backspace") {
      if (presses.at(-1)?.role === "backspace") runs[runs.length - 1].length++;
      else runs.push({ length: 1, wasAtEnd: field.length >= trace.intended.length });
      presses.push({ event: {}, role: "backspace", key: KEYS.get(name), down, up });
      field = field.slice(0, -1);
    } else {
      const stroke = keyboard.plans.get(name)?.[0];
      const held = shift && shift.up >= down && stroke?.level === 1 ? shift : undefined;
      field += name;
      presses.push({
        event: { key: name },
        role: roleOf(name, letters),
        key: stroke && KEYS.get(stroke.key),
        modifiers: held && [held],
        rushed: rushOf(field, trace.intended),
        shift: held,
        down,
        up,
      });
    }
  }
  return { ...trace, presses, runs };
}

/** Whether the last two characters of a field that was right until then are swapped, or a stray key and the meant one. */
function rushOf(field: string, intended: string): Press["rushed"] {
  const at = field.length - 2;
  if (at < 0 || !intended.startsWith(field.slice(0, at))) return undefined;
  if (field[at] === intended[at] || field[at + 1] !== intended[at]) return undefined;
  return field[at] === intended[at + 1] ? "swapped" : "two-keys";
}
