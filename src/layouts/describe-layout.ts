import type { KeyCharacter, LayoutBoard, LayoutDetail, LayoutKey } from "../schemas/layouts.js";
import type { Finger, Layout, PhysicalKey, Rectangle, TouchKey, TouchPage } from "./types.js";

const LABELS: Record<string, string> = {
  ShiftLeft: "Shift",
  ShiftRight: "Shift",
  CapsLock: "Caps Lock",
  Backspace: "⌫",
  AltRight: "AltGr",
  Symbols: "?123",
  SymbolsRight: "?123",
  Letters: "ABC",
};
const PLAIN = { shift: false, altGr: false, longPress: false, dead: false };

/** The answer of GET /layouts/{id}. */
export function descriptionOf(layout: Layout): LayoutDetail {
  const { keys } = layout.keyboard;
  return {
    id: layout.id,
    name: layout.name,
    language: layout.language,
    keyboard: { ...sizeOf(keys), keys: keys.map(describePhysicalKey), symbolPages: [] },
    phone: describeScreen(layout.phone.pages),
    tablet: describeScreen(layout.tablet.pages),
    swipe: describeScreen(layout.swipe.pages.slice(0, 1), "index"),
  };
}

function describePhysicalKey(key: PhysicalKey): LayoutKey {
  const characters = key.levels.flatMap((output, level): KeyCharacter[] => {
    if (!output) return [];
    return [{ character: output.character, ...PLAIN, shift: level % 2 === 1, altGr: level >= 2, dead: !!output.dead }];
  });
  return { ...outlineOf(key, key.levels[0]?.character), hand: key.hand, finger: key.finger, characters };
}

/** `finger` is the one that does all the work, as in a swipe. */
function describeScreen(pages: TouchPage[], finger?: Finger): LayoutBoard {
  const [letters, ...symbolPages] = pages.map(({ id, keys }) => ({
    id,
    keys: keys.map(
      (key): LayoutKey => ({
        ...outlineOf(key, key.character ?? (id === pages[1]?.id && key.id.startsWith("Symbols") ? "=\\<" : null)),
        hand: key.hand,
        finger: finger ?? key.finger,
        characters: charactersOf(key),
      }),
    ),
  }));
  return { ...sizeOf(pages[0].keys), keys: letters.keys, symbolPages };
}

function charactersOf(key: TouchKey): KeyCharacter[] {
  const given = (characters: (string | null)[], how: Partial<KeyCharacter>): KeyCharacter[] =>
    characters.flatMap((character) => (character === null ? [] : { character, ...PLAIN, ...how }));
  return [
    ...given([key.character], {}),
    ...given([key.shifted], { shift: true }),
    ...given(key.longPress, { longPress: true }),
    ...given(key.shiftedLongPress, { shift: true, longPress: true }),
  ];
}

function outlineOf(
  key: PhysicalKey | TouchKey,
  character: string | null | undefined,
): Omit<LayoutKey, "hand" | "finger" | "characters"> {
  return {
    id: key.id,
    label: character?.trim() || (LABELS[key.id] ?? key.id),
    row: key.row,
    x: rounded(key.x),
    y: rounded(key.y),
    width: rounded(key.width),
    height: rounded(key.height),
  };
}

function sizeOf(keys: Rectangle[]): { width: number; height: number } {
  return {
    width: rounded(Math.max(...keys.map((key) => key.x + key.width / 2))),
    height: rounded(Math.max(...keys.map((key) => key.y + key.height / 2))),
  };
}

function rounded(millimeters: number): number {
  return Math.round(millimeters * 1000) / 1000;
}
