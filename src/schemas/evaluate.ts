import { type Static, type TOptional, Type } from "@sinclair/typebox";
import { ERROR_TYPES } from "../vocabulary.js";
import { BatchResult, ItemId } from "./batch.js";
import { closed, StringEnum } from "./building-blocks.js";
import { ErrorTypeName, OffsetUnitName } from "./options.js";
import { TypoError, Warning } from "./typo.js";

/** Raised when a stored report could no longer be compared with a new one: a field or a scoring rule changed. */
export const REPORT_FORMAT = 1;

export const DEFAULT_MAX_FAILURES = 50;

export const DIFFERENCES = ["case", "accents", "spacing"] as const;
export type Difference = (typeof DIFFERENCES)[number];

export const DIFFICULTIES = [
  "real-word",
  "first-letter",
  "multiple-edits",
  "split-or-joined",
  "short-word",
  "plain",
] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

const DifferenceName = StringEnum(DIFFERENCES, { title: "Difference", description: "A way for two texts to differ." });
const DifficultyName = StringEnum(DIFFICULTIES, { title: "Difficulty", description: "What makes an error hard." });

export const EvaluateItem = Type.Object(
  {
    ...Type.Partial(BatchResult).properties,
    original: BatchResult.properties.original,
    text: BatchResult.properties.text,
    errors: Type.Optional(
      Type.Array(TypoError, { description: "The manifest. Without it, `original` and `text` are aligned." }),
    ),
    corrected: Type.Union([Type.String(), Type.Array(Type.String())], {
      title: "Correction",
      description:
        "The corrector's answer to `text`, or its answers, best first. An empty list leaves `text` as it is.",
    }),
  },
  closed("EvaluateItem", "A batch result as it came, or a pair of your own, with the corrector's answer added."),
);
export type EvaluateItem = Static<typeof EvaluateItem>;

const evaluateOptionFields = {
  ignore: Type.Optional(
    Type.Array(DifferenceName, {
      description:
        "Differences that do not count. An error that is only such a difference is not scored. Default: none.",
    }),
  ),
  language: Type.Optional(
    Type.String({
      description: "The language of items that name none. It tells which typos are words. Default: `en`.",
    }),
  ),
  offsets: Type.Optional(OffsetUnitName),
  maxFailures: Type.Optional(
    Type.Integer({
      minimum: 0,
      maximum: 1000,
      description: `The most example failures to return. Default: ${DEFAULT_MAX_FAILURES}.`,
    }),
  ),
};

export const EvaluateOptions = Type.Object(evaluateOptionFields, closed("EvaluateOptions", "How answers are scored."));
export type EvaluateOptions = Static<typeof EvaluateOptions>;

export const EvaluateRequest = Type.Object(
  { items: Type.Array(EvaluateItem), ...evaluateOptionFields },
  closed("EvaluateRequest", "A corrector's answers to score. An item's own `language` and `offsets` come first."),
);
export type EvaluateRequest = Static<typeof EvaluateRequest>;

const count = (description: string) => Type.Integer({ minimum: 0, description });
const share = (description: string) => Type.Number({ minimum: 0, maximum: 1, description });
const interval = Type.Array(Type.Number(), {
  minItems: 2,
  maxItems: 2,
  description: "The low and high end of the 95% Wilson interval; 0 to 1 when nothing was counted.",
});

export const Score = Type.Object(
  {
    errors: count("Errors scored."),
    fixed: count("Put right."),
    missed: count("Left as they were typed."),
    miscorrected: count("Changed into something else."),
    fixRate: share("`fixed` over `errors`; 0 when there are none."),
    interval,
  },
  closed("Score", "What became of a group of errors."),
);
export type Score = Static<typeof Score>;

function scoresBy<Name extends string>(names: readonly Name[]): Record<Name, TOptional<typeof Score>> {
  return Object.fromEntries(names.map((name) => [name, Type.Optional(Score)])) as Record<Name, TOptional<typeof Score>>;
}

export const Ranking = Type.Object(
  {
    items: count("Items with an error. A string counts as a list of one."),
    recallAt: Type.Array(
      Type.Object(
        { k: Type.Integer(), recall: share("Items whose first `k` answers hold the original."), interval },
        closed("Recall", "Recall at one depth."),
      ),
    ),
    mrr: share("The mean of 1 / the original's rank, which is 0 where it is absent."),
  },
  closed("Ranking", "Where the original stands in ranked lists. Present when some `corrected` is a list."),
);
export type Ranking = Static<typeof Ranking>;

export const Failure = Type.Object(
  {
    id: ItemId,
    variant: Type.Optional(Type.Integer()),
    outcome: StringEnum(["missed", "miscorrected", "false-correction"], {
      title: "FailureOutcome",
      description: "How the corrector failed.",
    }),
    type: Type.Optional(ErrorTypeName),
    cause: Type.Optional(Type.String()),
    difficulty: Type.Array(DifficultyName),
    word: Type.String({ description: "The part of `original` that this failure is about." }),
    original: Type.String(),
    text: Type.String(),
    corrected: Type.String(),
  },
  closed("Failure", "An example. Long texts are cut down to the place, with `…`. A false correction has no `type`."),
);
export type Failure = Static<typeof Failure>;

export const EvaluateResponse = Type.Object(
  {
    format: Type.Integer({ description: `The version of this report and its scoring rules: ${REPORT_FORMAT}.` }),
    fingerprint: Type.String({ description: "A hash of every `original` and `text`: equal for the same test." }),
    ignore: Type.Array(DifferenceName),
    items: count("Items received."),
    ignoredErrors: count("Errors left out of every score, because they make no difference that counts."),
    overall: Score,
    byType: Type.Object(scoresBy(ERROR_TYPES), closed("ScoresByType", "The types that occurred.")),
    byCause: Type.Unsafe<Record<string, Score>>(
      Type.Object(
        {},
        { title: "ScoresByCause", description: "The causes that occurred.", additionalProperties: Score },
      ),
    ),
    byDifficulty: Type.Object(
      scoresBy(DIFFICULTIES),
      closed("ScoresByDifficulty", "The difficulties that occurred. An error may have several; `plain` is none."),
    ),
    falseCorrections: Type.Object(
      {
        words: count("Words that had no error."),
        changed: count("Those that the corrector changed."),
        rate: share("`changed` over `words`; 0 when there are none."),
        interval,
      },
      closed("FalseCorrections", "Harm done to text that was right."),
    ),
    exactMatches: Type.Object(
      {
        items: count("Items with an error."),
        matched: count("Those whose first answer is the whole original."),
        rate: share("`matched` over `items`; 0 when there are none."),
        interval,
      },
      closed("ExactMatches", "The strictest score: whole texts restored."),
    ),
    ranking: Type.Optional(Ranking),
    failures: Type.Array(Failure, { description: "Examples, spread over the types." }),
    warnings: Type.Array(Warning),
  },
  closed("EvaluateResponse", "Where a corrector succeeds and fails."),
);
export type EvaluateResponse = Static<typeof EvaluateResponse>;
