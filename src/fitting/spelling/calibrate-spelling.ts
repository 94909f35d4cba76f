import type { Typist } from "../../engine/index.js";
import { ANY_FAMILY, clumsinessOf, spellingLayersFor } from "../../engine/inspection.js";
import { exp, ln } from "../../engine/portable-math.js";
import type { MovedRule, Pair } from "../../schemas/calibrate.js";
import { MOST_LEARNT_RULES, spellingIn } from "../../schemas/model-spelling.js";
import { rounded } from "../tally.js";
import type { Rulebook } from "./corpus.js";
import { drawnRules } from "./drawn-options.js";
import { fitCorpora } from "./fit-corpora.js";
import { type MistypedWord, mistypedWords } from "./mistyped-words.js";
import { newRulesIn } from "./new-rules.js";
import { kindOfParameter, type ParameterKind } from "./parameter-kinds.js";
import type { Freedom } from "./terms.js";
import { weighedRules } from "./weighed-options.js";

export interface SpellingFit {
  /** What to add to the parameters of the language and writing, for fingers as sure as a typical person's at a keyboard. */
  shifts: Record<string, number>;
  /** Rules that the model lacked. */
  newRules: string[];
  /** The chance that a word was misspelt and not slipped on; undefined if neither explains it. */
  chanceOf(word: MistypedWord): number | undefined;
}

const DEVIATIONS: Partial<Record<ParameterKind, number>> = {
  bias: 0.7,
  family: 0.5,
  pull: 0.3,
  cue: 0.12,
  rule: 0.8,
  change: 0.3,
  type: 0.4,
  mechanism: 0.4,
  noticing: 0.2,
};
const DEVIATION_OF_A_NEW_RULE = 3;
/** A writing that is not misspelt yet starts this far below its parameters. */
const UNUSED = -3;
const [LEAST_REPORTED_SHIFT, MOST_REPORTED] = [0.7, 20];
const MOST_STEPS = 40;
const [SPELLING, FINGERS] = ["spelling", "fingers"];
const FINGERS_KINDS: readonly ParameterKind[] = ["type", "mechanism", "noticing"];
const BROAD_KINDS: readonly ParameterKind[] = ["bias", "type"];

/** Tells misspellings from slips in a user's pairs. Undefined if the language has no rules of spelling. */
export function calibrateSpelling(typist: Typist, pairs: readonly Pair[]): SpellingFit | undefined {
  const { orthography, words, model, language, writing } = typist.setup;
  const known = model.spelling && spellingIn(model.spelling, language)?.learnt;
  if (!orthography || !words || !known) return undefined;
  const layers = spellingLayersFor(typist.choice);
  const offset = (model.writings?.[writing].spelling ? 0 : UNUSED) - ln(Math.max(clumsinessOf(typist.choice), 1e-3));
  const freedom: Freedom = {
    startOf: (name) => layers.reduce((sum, layer) => sum + (layer[name] ?? 0), name === ANY_FAMILY ? offset : 0),
    priorsOf(name) {
      const kind = kindOfParameter(name, model.format);
      const deviation = kind === "rule" && name.startsWith("learnt/") ? DEVIATION_OF_A_NEW_RULE : DEVIATIONS[kind];
      return deviation ? [{ layer: FINGERS_KINDS.includes(kind) ? FINGERS : SPELLING, deviation }] : [];
    },
  };
  const rulesWith = (learnt: readonly string[]): Rulebook =>
    model.format === 2 ? weighedRules(orthography, words, learnt) : drawnRules(typist.setup, pairs, true, learnt);
  const newRules = newRulesIn(
    pairs.flatMap(({ intended, typed }) => (intended === typed ? [] : mistypedWords(intended, typed))),
    rulesWith(known).editsOf,
  ).slice(0, MOST_LEARNT_RULES - known.length);
  const { optionsIn } = rulesWith([...known, ...newRules]);
  const isBroad = model.format > 2 ? (name: string): boolean => BROAD_KINDS.includes(kindOfParameter(name)) : undefined;
  const fitted = fitCorpora([{ pairs, typist, optionsIn, recordsRealWords: true, isBroad, ...freedom }], MOST_STEPS);
  const [corpus] = fitted.corpora;
  const chances = new Map<string, number>();
  corpus.logLikelihood(fitted.point, (observation, share) => {
    chances.set(keyOf(corpus.explained.get(observation) as MistypedWord), share);
  });
  const shifts = fitted.layers.get(SPELLING) ?? {};
  shifts[ANY_FAMILY] = (shifts[ANY_FAMILY] ?? 0) + offset;
  return { shifts, newRules, chanceOf: (word) => chances.get(keyOf(word)) };
}

/** The rules that rose, the furthest first. */
export function rulesMovedIn({ shifts, newRules }: SpellingFit): MovedRule[] {
  const moved = Object.entries(shifts).flatMap(([name, shift]) => {
    const [, family, rule] = name.match(/^(.*)\/rule:(.*>.*)$/) ?? [];
    if (!rule || shift < LEAST_REPORTED_SHIFT) return [];
    const sides = rule.split(">").map((side) => side || "∅");
    return {
      rule: sides.join(" → "),
      isNew: family === "learnt" && newRules.includes(rule),
      factor: rounded(exp(shift), 1),
    };
  });
  return moved.sort((one, other) => other.factor - one.factor).slice(0, MOST_REPORTED);
}

function keyOf({ meant, typed }: MistypedWord): string {
  return `${meant}>${typed}`;
}
