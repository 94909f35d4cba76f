import { type Static, type TObject, type TSchema, Type } from "@sinclair/typebox";
import { ItemId } from "./batch.js";
import { between, Closed, count, listOf, optionalText, StringEnum, share } from "./building-blocks.js";
import { EvaluateOutcome, EvaluateResponse } from "./evaluate.js";
import {
  anyReport,
  fingerprintField,
  groupings,
  interval,
  itemFields,
  mostExamples,
  nameField,
} from "./report-parts.js";
import { Production, ScoreOptions, ScoreOutcome, ScoreResponse } from "./score.js";
import { Warning } from "./typo.js";

/** Reports are open, so that one with fields that the command or a later release adds still serves. */
function storedReport<Fields extends Record<string, TSchema>, Outcome extends TObject>(
  fields: Fields,
  outcome: Outcome,
) {
  const outcomes = Type.Array(Type.Object<Outcome["properties"]>(outcome.properties));
  return Type.Object({ name: nameField, format: Type.Integer(), fingerprint: fingerprintField, ...fields, outcomes });
}

const { k, answerKey, labelled } = ScoreResponse.properties;
export const StoredScore = storedReport(
  { k, ...Type.Partial(Type.Object({ answerKey, labelled, production: Production })).properties },
  ScoreOutcome,
);
export type StoredScore = Static<typeof StoredScore>;

export const StoredEvaluation = storedReport({ ignore: EvaluateResponse.properties.ignore }, EvaluateOutcome);
export type StoredEvaluation = Static<typeof StoredEvaluation>;

const Report = anyReport("A report of `/score` or `/evaluate`, made with `outcomes: true`.");

export const CompareRequest = Closed("CompareRequest", "Two reports of one kind, on the same typos.", {
  a: Report,
  b: Report,
  typoShare: ScoreOptions.properties.typoShare,
  maxWins: mostExamples("wins of each, and clean changes,"),
});
export type CompareRequest = Static<typeof CompareRequest>;

const Side = Closed("ComparedRate", "One system's rate.", { rate: share("As in its own report."), interval });

const comparisonFields = {
  count: count("What was compared: items for a hit rate, errors for a fix rate, words for false corrections."),
  a: Side,
  b: Side,
  difference: Closed(
    "PairedDifference",
    "The difference on the same items, which is far surer than two intervals suggest.",
    { rate: between(-1, 1, "B's rate less A's."), interval },
  ),
};

export const Comparison = Closed("Comparison", "One rate of both systems.", comparisonFields);
export type Comparison = Static<typeof Comparison>;

export const Win = Closed("Win", "An item on which one system did better.", {
  ...itemFields,
  original: Type.String(),
  text: Type.String(),
  weight: Type.Number(),
  a: optionalText("A's first answer, if it had one."),
  b: optionalText("B's first answer, if it had one."),
});
export type Win = Static<typeof Win>;

export const CleanChange = Closed("CleanChange", "A text without typos that the two answer differently.", {
  id: ItemId,
  original: Type.String(),
  weight: Type.Number(),
  a: listOf(Type.String(), "A's answer, up to `k` values and at most ten."),
  b: listOf(Type.String(), "B's."),
});
export type CleanChange = Static<typeof CleanChange>;

export const CompareResponse = Closed(
  "CompareResponse",
  "Whether B beats A. On clean text, `clean` compares hit rates, `cleanPrecision` precision, and `falseCorrections` the harm that correctors do.",
  {
    names: Type.Optional(
      Closed("ComparedNames", "The reports' names, if both have one.", { a: Type.String(), b: Type.String() }),
    ),
    measure: StringEnum(["hitRate", "fixRate"], {
      title: "ComparedMeasure",
      description: "What is compared: the hit rate on mistyped text, or a corrector's fix rate.",
    }),
    fingerprint: fingerprintField,
    k: Type.Optional(Type.Integer()),
    items: count("Items in each report."),
    winner: StringEnum(["a", "b", "neither", "mixed"], {
      title: "Winner",
      description:
        "`neither` when the difference's interval includes 0. `mixed` when the side that is better on mistyped text is worse on clean text: surely, or by a point or more.",
    }),
    production: Type.Optional(
      Closed(
        "ComparedProduction",
        "What typos cost each side in real traffic, given `typoShare` here or in both reports.",
        {
          a: Production,
          b: Production,
        },
      ),
    ),
    ...comparisonFields,
    clean: Type.Optional(Comparison),
    cleanPrecision: Type.Optional(Comparison),
    falseCorrections: Type.Optional(Comparison),
    ...groupings(Comparison, "Comparisons"),
    aWins: count("Items on which A did better."),
    bWins: count("Items on which B did better."),
    wins: Closed("Wins", "Examples of them: heaviest first, and one of each text before a second.", {
      a: Type.Array(Win),
      b: Type.Array(Win),
    }),
    cleanChanged: count("Clean texts whose answers differ."),
    cleanChanges: listOf(CleanChange, "The heaviest of them, as many as `maxWins`."),
    warnings: Type.Array(Warning),
  },
);
export type CompareResponse = Static<typeof CompareResponse>;
