// What the reports of /evaluate, /score and /compare have in common.
import { type TOptional, type TSchema, type TUnsafe, Type } from "@sinclair/typebox";
import { closed, StringEnum } from "./building-blocks.js";

export const DIFFICULTIES = [
  "real-word",
  "first-letter",
  "multiple-edits",
  "split-or-joined",
  "short-word",
  "plain",
] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

export const DifficultyName = StringEnum(DIFFICULTIES, {
  title: "Difficulty",
  description: "What makes an error hard.",
});

export const DEFAULT_EXAMPLES = 50;

export const count = (description: string) => Type.Integer({ minimum: 0, description });
export const share = (description: string) => Type.Number({ minimum: 0, maximum: 1, description });

export const interval = Type.Array(Type.Number(), {
  minItems: 2,
  maxItems: 2,
  description:
    "The low and high end of the 95% interval, from resampling texts. At its widest when nothing was counted.",
});

export const fingerprintField = Type.String({
  description: "A hash of every `original` and `text`: equal for the same test.",
});

export const languageField = Type.Optional(
  Type.String({ description: "The language of items that name none. It tells which typos are words. Default: `en`." }),
);

export const outcomesField = Type.Optional(
  Type.Boolean({ description: "Adds what became of every item, which `/compare` needs. Default: false." }),
);

export function mostExamples(what: string) {
  const description = `The most ${what} to return. Default: ${DEFAULT_EXAMPLES}.`;
  return Type.Optional(Type.Integer({ minimum: 0, maximum: 1000, description }));
}

/** An object with a `group` under each of the names that occurred. */
export function byName<Name extends string, Group extends TSchema>(
  names: readonly Name[],
  group: Group,
  title: string,
  description: string,
) {
  const fields = Object.fromEntries(names.map((name) => [name, Type.Optional(group)]));
  return Type.Object(fields as unknown as Record<Name, TOptional<Group>>, closed(title, description));
}

/** The same, for an open set of names. */
export function byAnyName<Group extends TSchema>(
  group: Group,
  title: string,
  description: string,
): TUnsafe<Record<string, Group["static"]>> {
  return Type.Unsafe(Type.Object({}, { title, description, additionalProperties: group }));
}
