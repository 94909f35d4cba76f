import { type Static, Type } from "@sinclair/typebox";
import { closed } from "./building-blocks.js";

const flag = Type.Optional(Type.Boolean());
const ignored = { description: "As in an answer of `GET /layouts/{id}`. It has no effect." };
const position = Type.Number({ minimum: 0, maximum: 1000, description: "The centre, in millimetres." });
const size = Type.Number({ minimum: 2, maximum: 500, description: "In millimetres." });
const shortText = (description: string) => Type.String({ maxLength: 64, description });
const rows = (description: string) =>
  Type.Optional(Type.Array(Type.String({ maxLength: 64 }), { minItems: 1, maxItems: 4, description }));

const OwnKey = Type.Object(
  {
    id: Type.String({ minLength: 1, maxLength: 32, description: "Unique on its board or page." }),
    label: Type.Optional(shortText(ignored.description)),
    row: Type.Integer({ minimum: 0, maximum: 4, description: "From 0 at the top. A keyboard's home row is 2." }),
    x: position,
    y: position,
    width: size,
    height: size,
    hand: Type.Optional(shortText("It has no effect: the hand follows from the key's position.")),
    finger: Type.Optional(shortText("It has no effect: the finger follows from the key's position.")),
    characters: Type.Array(
      Type.Object(
        { character: shortText("One character."), shift: flag, altGr: flag, longPress: flag, dead: flag },
        closed("OwnKeyCharacter", "A character that a key gives, and how."),
      ),
      { maxItems: 40 },
    ),
  },
  closed("OwnKey", "A key's rectangle and what it types."),
);
export type OwnKey = Static<typeof OwnKey>;

const keys = Type.Array(OwnKey, { maxItems: 128 });

const OwnBoard = Type.Object(
  {
    width: Type.Optional(Type.Number(ignored)),
    height: Type.Optional(Type.Number(ignored)),
    keys,
    symbolPages: Type.Optional(
      Type.Array(
        Type.Object(
          { id: Type.Optional(shortText(ignored.description)), keys },
          closed("OwnSymbolPage", "A page of digits and symbols, on a phone or a tablet."),
        ),
        { maxItems: 2 },
      ),
    ),
  },
  closed("OwnBoard", "One device's keys."),
);
export type OwnBoard = Static<typeof OwnBoard>;

const PopUp = Type.Union([Type.String({ maxLength: 40 }), Type.Array(shortText("One character."), { maxItems: 20 })], {
  title: "PopUp",
  description: "The characters that a long press offers, nearest first.",
});

export const OwnLayout = Type.Object(
  {
    rows: rows("The three letter rows from the top, or four with the digit row first. A space skips a key."),
    shifted: rows("What the same keys give with Shift, or a space for nothing. Default: the letters' capitals."),
    longPress: Type.Optional(
      Type.Unsafe<Record<string, string | string[]>>(
        Type.Object(
          {},
          {
            title: "LongPresses",
            description: 'On screens, what a long press on a key offers: `{"a": "áà"}`.',
            additionalProperties: PopUp,
            maxProperties: 64,
          },
        ),
      ),
    ),
    deadKeys: Type.Optional(shortText("The accents in `rows` and `shifted` that wait for the next key: `´¨`.")),
    language: Type.Optional(shortText("The language that it implies when `language` is left out. Default: `en`.")),
    id: Type.Optional(shortText(ignored.description)),
    name: Type.Optional(shortText(ignored.description)),
    keyboard: Type.Optional(OwnBoard),
    phone: Type.Optional(OwnBoard),
    tablet: Type.Optional(OwnBoard),
    swipe: Type.Optional(OwnBoard),
  },
  closed(
    "OwnLayout",
    "Your own layout: `rows` of characters, or an answer of `GET /layouts/{id}`, which you may edit. Without `swipe`, swipes use the phone's board.",
  ),
);
export type OwnLayout = Static<typeof OwnLayout>;
