import { type Static, Type } from "@sinclair/typebox";
import { optionFields } from "../options.js";
import { BatchOptions } from "./batch.js";
import { Closed, listOf, number, text } from "./building-blocks.js";
import { Pair } from "./calibrate.js";
import { ScoreItem } from "./score.js";
import { resolvedModelField, Warning } from "./typo.js";

export const SYNONYM_FORMATS = ["json", "csv", "solr", "meilisearch"] as const;
export type SynonymFormat = (typeof SYNONYM_FORMATS)[number];

const { expected, weight } = ScoreItem.properties;

export const WeightedQuery = Closed(
  "WeightedQuery",
  "A correctly spelt query. `expected` matters only when the rules are checked against a system.",
  { text: Type.String(), weight, expected },
);
export type WeightedQuery = Static<typeof WeightedQuery>;

export const SynonymsItem = Type.Union([Type.String(), WeightedQuery], {
  title: "SynonymsItem",
  description: "A clean query, alone or with its weight.",
});

/** The rest of a batch's options only shape its results, which the answer does not hold. */
const { explain: _explain, offsets: _offsets, ...typingFields } = optionFields;

export const SynonymsOptions = Closed("SynonymsOptions", "How many rules to give, and how people type.", {
  limit: Type.Optional(Type.Integer({ minimum: 1, description: "The most rules to give. Default: 1,000." })),
  deviceMix: BatchOptions.properties.deviceMix,
  ...typingFields,
});

export const SynonymsRequest = Closed(
  "SynonymsRequest",
  "Clean queries, and how people type them. `seed` is 1 and `writing` is `search` unless they are given.",
  {
    items: Type.Array(SynonymsItem),
    pairs: Type.Optional(listOf(Pair, "Typos that people really made, as `/mine` gives them.")),
    ...SynonymsOptions.properties,
  },
);
export type SynonymsRequest = Static<typeof SynonymsRequest>;

export const SynonymRule = Closed("SynonymRule", "Search for `intended` where a query has `typed`.", {
  typed: text("A word or two adjacent words, in small letters."),
  intended: Type.String(),
  saves: number("The share of mistyped traffic that the rule is expected to repair."),
});
export type SynonymRule = Static<typeof SynonymRule>;

export const SynonymsResponse = Closed(
  "SynonymsResponse",
  "One-way synonyms that repair the most mistyped traffic, and change no clean query.",
  {
    saves: number("The share of mistyped traffic that all the rules are expected to repair."),
    model: resolvedModelField,
    language: Type.String(),
    warnings: Type.Array(Warning),
    rules: listOf(SynonymRule, "Best first."),
  },
);
export type SynonymsResponse = Static<typeof SynonymsResponse>;

/** Rules that were checked against a system. */
export interface CheckedSynonyms extends SynonymsResponse {
  check: {
    /** The rules whose typos were put to the system, and those left out because it finds them anyway or misses the clean query too. */
    tried: number;
    needless: number;
    /** Mistyped queries from seeds that the rules were not made from, and the hit rate on them. */
    texts: number;
    before: number;
    after: number;
  };
}
