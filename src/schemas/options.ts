import { type Static, type TNumber, type TOptional, Type } from "@sinclair/typebox";
import {
  DEVICES,
  ERROR_TYPES,
  type ErrorType,
  HABITS,
  MODES,
  OFFSET_UNITS,
  PROFILES,
  PROTECTIONS,
  WRITINGS,
} from "../vocabulary.js";
import { closed, StringEnum } from "./building-blocks.js";
import { Model } from "./model.js";
import { OwnLayout } from "./own-layout.js";
import { vocabularyField } from "./own-words.js";

export const IntegerSeed = Type.Integer({
  minimum: 0,
  maximum: Number.MAX_SAFE_INTEGER,
  format: "int64",
  description: "The seed that reproduces this answer.",
});

export const Seed = Type.Union(
  [Type.Integer({ minimum: 0, maximum: Number.MAX_SAFE_INTEGER, format: "int64" }), Type.String()],
  {
    title: "Seed",
    description: 'An integer from 0 to 2^53−1, or a string, which is mapped to one ("42" is 42). Random when left out.',
  },
);

export const DeviceName = StringEnum(DEVICES, { title: "Device", description: "What the text is typed on." });
export const ProfileName = StringEnum(PROFILES, { title: "Profile", description: "The kind of typist." });
export const WritingName = StringEnum(WRITINGS, {
  title: "Writing",
  description: 'What the person is doing. Needs model "2". Default: `copy`.',
});
export const HabitName = StringEnum(HABITS, { title: "Habit", description: "Something that a person always does." });
export const Person = Type.Union(
  [
    Type.String(),
    Type.Integer({ minimum: -Number.MAX_SAFE_INTEGER, maximum: Number.MAX_SAFE_INTEGER, format: "int64" }),
  ],
  {
    title: "Person",
    description:
      'Names a typist, by its string form. Their accuracy, pace and the words that they cannot spell derive from it alone. Needs model "2". Default: a stranger, drawn from the seed.',
  },
);
export const ErrorTypeName = StringEnum(ERROR_TYPES, { title: "ErrorType", description: "What happened to the text." });
export const OffsetUnitName = StringEnum(OFFSET_UNITS, {
  title: "OffsetUnit",
  description: "The unit of every offset, in and out.",
});
export const ModeName = StringEnum(MODES, {
  title: "Mode",
  description: "`human`, or `random`: uniform letter substitution (other types through `weights`), as a baseline.",
});

export const Weights = Type.Object(
  Object.fromEntries(ERROR_TYPES.map((type) => [type, Type.Optional(Type.Number({ minimum: 0 }))])) as Record<
    ErrorType,
    TOptional<TNumber>
  >,
  closed("Weights", "Shares by error type, in place of the profile's mix. Types left out do not occur."),
);
export type Weights = Static<typeof Weights>;

const listedPhrase = Type.String({ minLength: 1, maxLength: 200 });

export const Misspellings = Type.Unsafe<Record<string, string[]>>(
  Type.Object(
    {},
    {
      title: "Misspellings",
      description:
        'Your own misspellings of words or phrases, such as `{"going to": ["gonna"]}`. They take the place of the model\'s, and follow the text\'s capitals. Needs model "2".',
      additionalProperties: Type.Array(listedPhrase, { minItems: 1, maxItems: 1000 }),
    },
  ),
);
export type Misspellings = Static<typeof Misspellings>;

export const Span = Type.Object(
  {
    start: Type.Integer({ minimum: 0, description: "In the unit of `offsets`." }),
    end: Type.Integer({ minimum: 0, description: "Exclusive." }),
    label: Type.Optional(Type.String({ description: "Returned unchanged." })),
    protect: Type.Optional(Type.Boolean({ description: "Leave the span's text alone." })),
  },
  closed("Span", "A stretch of the text. It comes back moved to the output's offsets."),
);
export type Span = Static<typeof Span>;

export const spansField = Type.Optional(
  Type.Array(Span, { description: "Stretches of the text to follow or protect." }),
);

// Defaults are stated in prose: with `default`, generated clients would send them and so override a batch's options.

/** Who types, on what, in which language. */
export const typistFields = {
  device: Type.Optional(DeviceName),
  profile: Type.Optional(ProfileName),
  writing: Type.Optional(WritingName),
  layout: Type.Optional(
    Type.Union([Type.String(), OwnLayout], {
      title: "LayoutChoice",
      description:
        'An id from `GET /layouts`; `qwerty`, `azerty` or `qwertz`; or with model "2" your own. Default: the language\'s, else `us`.',
    }),
  ),
  language: Type.Optional(
    Type.String({ description: "A language tag (`es`, `es-MX`). Chooses the lexicon. Default: the layout's." }),
  ),
  vocabulary: vocabularyField,
  model: Type.Optional(
    Type.Union([Type.String(), Model], {
      title: "ModelChoice",
      description:
        "A built-in model's id, `latest`, or a model from `/calibrate`. Default: the oldest that has every option used.",
    }),
  ),
};

/** Every option of /typo but the text and its spans. */
export const optionFields = {
  seed: Type.Optional(Seed),
  ...typistFields,
  person: Type.Optional(Person),
  habits: Type.Optional(
    Type.Array(HabitName, {
      description: 'Each applies wherever it can, on top of `rate` and `count`. Needs model "2". Default: none.',
    }),
  ),
  spelling: Type.Optional(
    Type.Number({
      minimum: 0,
      maximum: 1,
      description:
        'The share of errors that are misspellings, and not slips of the fingers. Needs model "2". Default: the writing\'s, which depends on how hard the words are.',
    }),
  ),
  misspellings: Type.Optional(Misspellings),
  activeLayout: Type.Optional(
    Type.Union([Type.String(), OwnLayout], {
      title: "ActiveLayoutChoice",
      description:
        "The layout that was switched on by mistake: the keys are `layout`'s and the characters are this one's. Needs model \"2\" and `keyboard`.",
    }),
  ),
  rate: Type.Optional(
    Type.Number({
      minimum: 0,
      maximum: 1,
      description:
        "Expected errors per eligible character. Default: the profile's on that device, as `GET /profiles` states it. With model \"2\" that is people's mean, and each has their own.",
    }),
  ),
  count: Type.Optional(
    Type.Integer({ minimum: 0, description: "Exactly this many errors. Not together with `rate` or `minErrors`." }),
  ),
  minErrors: Type.Optional(
    Type.Integer({
      minimum: 0,
      description:
        "At least this many errors. Default: 1, or 0 when `rate` is given. On short texts 1 is far above a profile's own rate, which 0 gives.",
    }),
  ),
  weights: Type.Optional(Weights),
  protect: Type.Optional(
    Type.Array(StringEnum(PROTECTIONS, { title: "Protection", description: "A kind of text to leave alone." }), {
      description: "Kinds of text to leave alone.",
    }),
  ),
  keep: Type.Optional(
    Type.Array(Type.String({ minLength: 1 }), { description: "Whole words or phrases to leave alone, in any case." }),
  ),
  offsets: Type.Optional(OffsetUnitName),
  mode: Type.Optional(ModeName),
  allowOffensive: Type.Optional(
    Type.Boolean({ description: "Lets a slip turn a word into a slur or an obscenity. Default: false." }),
  ),
  explain: Type.Optional(
    Type.Boolean({ description: "Adds `evidence` to each error, and changes nothing else. Default: false." }),
  ),
};

export const TypoOptions = Type.Object(optionFields, closed("TypoOptions", "How a text is typed."));
export type TypoOptions = Static<typeof TypoOptions>;
