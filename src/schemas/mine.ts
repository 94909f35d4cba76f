import { type Static, Type } from "@sinclair/typebox";
import { typistFields } from "../options.js";
import { Closed, integer, listOf, number, optionalText, StringEnum, text } from "./building-blocks.js";
import { DeviceName } from "./options.js";
import { resolvedModelField, Warning } from "./typo.js";

const ResultId = Type.Union([Type.String(), Type.Number()], { title: "ResultId", description: "A result's id." });

export const LogEntry = Closed("LogEntry", "One search, or with `count` all the searches for one query.", {
  text: text("The query, as it was typed."),
  count: Type.Optional(Type.Number({ minimum: 0, description: "How many searches this entry is. Default: 1." })),
  session: Type.Optional(
    Type.Union([Type.String(), Type.Number(), Type.Null()], {
      title: "SessionId",
      description: "The visit or the user.",
    }),
  ),
  time: Type.Optional(
    Type.Union([Type.String(), Type.Number(), Type.Null()], {
      title: "SearchTime",
      description: "ISO 8601, or seconds or milliseconds since 1970. Default: a session is in the log's order.",
    }),
  ),
  clicked: Type.Optional(
    Type.Union([Type.String(), Type.Number(), Type.Boolean(), Type.Array(ResultId), Type.Null()], {
      title: "Clicked",
      description: "The result or results that were clicked, or only whether any was.",
    }),
  ),
});
export type LogEntry = Static<typeof LogEntry>;

export const LogItem = Type.Union([Type.String(), LogEntry], {
  title: "LogItem",
  description: "A query, alone or with more.",
});
export type LogItem = Static<typeof LogItem>;

const { vocabulary, language, device, layout, model } = typistFields;

export const MineOptions = Closed(
  "MineOptions",
  "What is known of those who searched, and the words of the catalogue.",
  { vocabulary, language, device, layout, model },
);
export type MineOptions = Static<typeof MineOptions>;

export const MineRequest = Closed(
  "MineRequest",
  "A raw query log. `vocabulary` is the catalogue: its words are never taken for typos.",
  { items: Type.Array(LogItem), ...MineOptions.properties },
);
export type MineRequest = Static<typeof MineRequest>;

export const CLUES = [
  "commoner-query",
  "unknown-word",
  "commoner-words",
  "lost-marks",
  "vocabulary",
  "retyped",
  "same-clicks",
] as const;
export type Clue = (typeof CLUES)[number];

export const MinedPair = Closed(
  "MinedPair",
  "A mistyped query of the log, and the query that was meant, both in small letters.",
  {
    intended: Type.String(),
    typed: Type.String(),
    count: number("The searches for `typed`."),
    confidence: number("From 0.5 to 1: the estimated chance that `intended` was meant."),
    evidence: Type.Array(StringEnum(CLUES, { title: "Clue", description: "A reason to believe a pair." })),
  },
);
export type MinedPair = Static<typeof MinedPair>;

export const CleanQuery = Closed("CleanQuery", "A query as it was meant.", {
  text: Type.String(),
  weight: number("Its searches, and those of its typos."),
  expected: Type.Optional(listOf(Type.String(), "The results that people mostly clicked.")),
});
export type CleanQuery = Static<typeof CleanQuery>;

const columnNumber = Type.Optional(integer("Counts from 1."));

export const LogColumns = Closed("LogColumns", "How a table was read.", {
  columns: Type.Array(Type.String()),
  column: columnNumber,
  countColumn: columnNumber,
  sessionColumn: columnNumber,
  timeColumn: columnNumber,
  clickedColumn: columnNumber,
  sheets: Type.Optional(Type.Array(Type.String())),
  sheet: Type.Optional(Type.String()),
});
export type LogColumns = Static<typeof LogColumns>;

export const MineResponse = Closed(
  "MineResponse",
  "A log's typos, its clean queries, and the share of its traffic that is mistyped.",
  {
    typoShare: Closed(
      "MinedTypoShare",
      "The share of searches that are mistyped, allowing for typos that were not found, and its 95% interval.",
      { rate: Type.Number(), interval: Type.Array(Type.Number(), { minItems: 2, maxItems: 2 }) },
    ),
    searches: Type.Number(),
    queries: integer("Different queries. Capitals and extra spaces make no difference."),
    mistypedSearches: number("The searches in `pairs`."),
    model: resolvedModelField,
    language: Type.String(),
    device: DeviceName,
    likelyLanguage: optionalText("Only when the log seems to be in another language."),
    input: Type.Optional(LogColumns),
    warnings: Type.Array(Warning),
    pairs: listOf(MinedPair, "Commonest first."),
    texts: listOf(CleanQuery, "Heaviest first."),
  },
);
export type MineResponse = Static<typeof MineResponse>;
