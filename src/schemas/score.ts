import { type Static, Type } from "@sinclair/typebox";
import { ItemId, Values } from "./batch.js";
import { Closed, count, flag, listOf, optionalText, share, text } from "./building-blocks.js";
import { typedItemFields, typingFields } from "./evaluate.js";
import { ErrorTypeName } from "./options.js";
import {
  DifficultyName,
  gateOf,
  groupings,
  interval,
  itemFields,
  mostExamples,
  nameField,
  outcomeFields,
  outcomesField,
  readingFields,
  reportHead,
  reportTail,
} from "./report-parts.js";

/** Raised when a stored report could no longer be compared with a new one. */
export const SCORE_FORMAT = 1;

export const ScoreItem = Closed(
  "ScoreItem",
  "A batch result as it came, with the system's `answer` to `text` and its `cleanAnswer` to `original`. Without `expected`, the first of `cleanAnswer` stands in.",
  {
    ...typedItemFields,
    answer: Values,
    cleanAnswer: Type.Optional(Values),
  },
);
export type ScoreItem = Static<typeof ScoreItem>;

/** An item before it is answered. */
export const Pair = Type.Omit(ScoreItem, ["answer", "cleanAnswer"]);
export type Pair = Static<typeof Pair>;

export const ScoreGate = gateOf("ScoreGate", {
  minHitRate: Type.Optional(share("Fails when `mistyped.hitRate` is lower.")),
  maxLoss: Type.Optional(share("Fails when `loss.rate` is higher.")),
});

const estimate = (title: string, description: string) =>
  Closed(title, description, { rate: share("From 0 to 1."), interval });

export const typoShareField = share("The share of real traffic that is mistyped. The answer gains `production`.");

const scoreOptionFields = {
  k: Type.Optional(
    Type.Integer({
      minimum: 1,
      description: "A hit is an expected value among the first `k` of an answer. Default: 1.",
    }),
  ),
  typoShare: Type.Optional(
    Type.Union([typoShareField, estimate("KnownTypoShare", "As `/mine` gives it.")], {
      title: "TypoShareChoice",
      description: typoShareField.description,
    }),
  ),
  gate: Type.Optional(ScoreGate),
  ...readingFields,
  maxLosses: mostExamples("example losses"),
  outcomes: outcomesField,
  name: nameField,
};

export const ScoreOptions = Closed("ScoreOptions", "How a system's answers are scored.", scoreOptionFields);
export type ScoreOptions = Static<typeof ScoreOptions>;

export const ScoreRequest = Closed(
  "ScoreRequest",
  "The answers of a search engine, a classifier or a router, to score.",
  { items: Type.Array(ScoreItem), ...scoreOptionFields },
);
export type ScoreRequest = Static<typeof ScoreRequest>;

export const Hits = Closed("Hits", "How often the system was right. Shares and means are weighted.", {
  items: count("Items with such an answer."),
  hitRate: share("The share with an expected value among the first `k`; 0 when there are no items."),
  interval,
  mrr: share(
    "The mean of 1 / the rank of the first expected value in the whole answer, which is 0 where it is absent.",
  ),
  emptyRate: share("The share with no results."),
  precision: share("Of the values returned among the first `k`, the share that are expected; 0 when none is returned."),
  returned: Type.Number({
    minimum: 0,
    description: "How many values an answer has among the first `k`, on average.",
  }),
});
export type Hits = Static<typeof Hits>;

export const LossRate = Closed("LossRate", "The weighted share of clean hits that typos lose.", {
  rate: share("0 when there is no clean hit."),
  interval,
  items: count("Clean hits."),
  lost: count("Those lost."),
});
export type LossRate = Static<typeof LossRate>;

const groupFields = { mistyped: Hits, clean: Hits, loss: LossRate };
export const ScoreGroup = Closed("ScoreGroup", "The scores of a group of items.", groupFields);
export type ScoreGroup = Static<typeof ScoreGroup>;

const ErrorBrief = Closed("ErrorBrief", "An error, without its place.", {
  type: ErrorTypeName,
  cause: Type.String(),
  original: Type.String(),
  replacement: Type.String(),
});

const firstValues = (description: string) => listOf(Type.String(), `${description} At most ten.`);

const attemptFields = {
  text: Type.String(),
  errors: listOf(ErrorBrief, "At most ten."),
  answer: firstValues("What came back."),
};

export const Loss = Closed(
  "Loss",
  "A text that is a hit when clean and not when mistyped, with one of its lost variants.",
  {
    ...itemFields,
    original: Type.String(),
    ...attemptFields,
    expected: firstValues("What should have."),
    weight: Type.Number(),
    lost: count("Items with this `original` that were lost."),
    share: share("Their part of `loss.rate`."),
    shrunk: Type.Optional(
      Closed("ShrunkLoss", "From `keyslip score`: the fewest of its errors that still lose it.", attemptFields),
    ),
  },
);
export type Loss = Static<typeof Loss>;

export const LossCause = Closed("LossCause", "A kind of error, and what it costs.", {
  type: ErrorTypeName,
  cause: Type.String(),
  lost: count("Lost items that have such an error."),
  share: share("Its part of `loss.rate`. A loss is shared equally among its errors."),
});
export type LossCause = Static<typeof LossCause>;

export const CleanMiss = Closed("CleanMiss", "A text that fails even when it is clean.", {
  id: ItemId,
  original: Type.String(),
  expected: firstValues("Empty when nothing was expected and nothing came back."),
  answer: firstValues("The clean answer."),
  share: share("Its part of the weight of all clean answers."),
});
export type CleanMiss = Static<typeof CleanMiss>;

export const ScoreOutcome = Closed("ScoreOutcome", "What became of one item.", {
  ...outcomeFields,
  weight: Type.Optional(ScoreItem.properties.weight),
  types: Type.Array(ErrorTypeName),
  causes: Type.Array(Type.String()),
  difficulty: Type.Array(DifficultyName),
  first: optionalText("The first value of `answer`, if it has one."),
  hit: Type.Boolean(),
  cleanHit: Type.Optional(Type.Boolean()),
  cleanAnswer: Type.Optional(listOf(Type.String(), "Its first `k` values.")),
  cleanMatches: Type.Optional(count("How many of those are expected.")),
});
export type ScoreOutcome = Static<typeof ScoreOutcome>;

export const Production = Closed(
  "Production",
  "What typos cost in real traffic, where most texts have none. Needs `typoShare` and clean answers.",
  {
    typoShare: typoShareField,
    loss: estimate(
      "ProductionLoss",
      "`typoShare` times the loss on texts that have a typo: the share of all right answers that typos cost.",
    ),
  },
);

export const ScoreResponse = Closed("ScoreResponse", "What typos cost a system.", {
  ...reportHead(SCORE_FORMAT),
  answerKey: text("A hash of every `expected` and `weight`."),
  k: Type.Integer(),
  ...typingFields,
  weighted: flag("Whether any item has a weight other than 1."),
  items: count("Items received."),
  labelled: count("Those with `expected`. The others are judged by their own clean answer."),
  errors: count("Errors in all the items."),
  production: Type.Optional(Production),
  ...groupFields,
  ...groupings(ScoreGroup, "ScoreGroups", {
    byType: "An item counts under each type that it has.",
    byCause: "An item counts under each cause that it has.",
    byDifficulty: "An item counts under each that it has.",
  }),
  lostTexts: count("Clean texts of which some variant was lost."),
  losses: listOf(Loss, "The texts whose losses weigh most, heaviest first."),
  lossCauses: listOf(LossCause, "The kinds of error behind the losses, heaviest first."),
  cleanMisses: Closed("CleanMisses", "Texts that fail even when clean. They are no part of `loss`.", {
    texts: count("How many there are."),
    examples: listOf(CleanMiss, "Heaviest first."),
  }),
  cleanAnswers: Type.Optional(
    listOf(
      Closed("CleanAnswer", "The answer that stood in for `expected`.", {
        original: Type.String(),
        first: ScoreOutcome.properties.first,
      }),
      "For texts without `expected`. When this report is a baseline, they are the expected answers.",
    ),
  ),
  ...reportTail(ScoreOutcome),
});
export type ScoreResponse = Static<typeof ScoreResponse>;
