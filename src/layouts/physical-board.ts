import { placeKeys, type Shape } from "./physical-geometry.js";
import type { Compositions, KeyOutput, PhysicalBoard, PhysicalKey, Stroke } from "./types.js";

export interface KeyboardData {
  shape: Shape;
  /** The four levels of each key that types a character. */
  keys: Record<string, (KeyOutput | null)[]>;
  compositions: Compositions;
}

export const SPACE_LEVELS = [{ character: " " }, { character: " " }, null, null];

/** By level. Two plain strokes cost less than one with AltGr, so é on us-intl is typed with the dead key. */
const EFFORT = [2, 3, 5, 6];

export function buildPhysicalBoard(data: KeyboardData): PhysicalBoard {
  const keys = placeKeys(data.shape).map((key) => ({
    ...key,
    levels: key.id === "Space" ? SPACE_LEVELS : (data.keys[key.id] ?? [null, null, null, null]),
  }));
  return planStrokes(keys, data.compositions);
}

export function planStrokes(keys: PhysicalKey[], compositions: Compositions): PhysicalBoard {
  const direct = easiestStrokes(keys, false);
  const plans = new Map([...direct].map(([character, stroke]) => [character, [stroke]]));
  for (const [accent, deadStroke] of easiestStrokes(keys, true)) {
    if (!plans.has(accent)) plans.set(accent, [deadStroke, { key: "Space", level: 0 }]);
    for (const [base, letter] of Object.entries(compositions[accent])) {
      const plan = [deadStroke, direct.get(base) as Stroke];
      const known = plans.get(letter);
      if (!known || effortOf(plan) < effortOf(known)) plans.set(letter, plan);
    }
  }
  return { keys, compositions, plans };
}

/** Where two keys give a character at one level the later wins, which puts Σ on σ and not on ς. */
function easiestStrokes(keys: PhysicalKey[], dead: boolean): Map<string, Stroke> {
  const strokes = new Map<string, Stroke>();
  for (const level of EFFORT.keys()) {
    for (const key of keys) {
      const output = key.levels[level];
      if (!output || Boolean(output.dead) !== dead || (strokes.get(output.character)?.level ?? level) < level) continue;
      strokes.set(output.character, { key: key.id, level });
    }
  }
  return strokes;
}

function effortOf(plan: Stroke[]): number {
  return plan.reduce((sum, stroke) => sum + EFFORT[stroke.level], 0);
}
