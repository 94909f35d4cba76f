import { inItem, invalidValue, KeyslipError } from "../keyslip-error.js";
import { type Limits, withDefaultLimits } from "../limits.js";
import type { Values } from "../schemas/batch.js";
import { checker, checkWellFormed } from "../schemas/checker.js";
import { DEFAULT_EXAMPLES } from "../schemas/report-parts.js";
import {
  type Pair,
  SCORE_FORMAT,
  type ScoreItem,
  type ScoreOptions,
  type ScoreOutcome,
  ScoreRequest,
  type ScoreResponse,
} from "../schemas/score.js";
import type { EarlierAnswers } from "../scoring/answers/earlier-answers.js";
import { type Attempt, GroupTally, resultOf, stringsOf, wantedValues } from "../scoring/answers/hits.js";
import { LossLedger } from "../scoring/answers/loss-ledger.js";
import { ProductionTally } from "../scoring/answers/production.js";
import { ScoreChecks } from "../scoring/answers/score-checks.js";
import { Breakdown } from "../scoring/breakdown.js";
import { cutSegments, difficultyOf } from "../scoring/corrections/cut-segments.js";
import { Fingerprint } from "../scoring/fingerprint.js";
import { textGroup } from "../scoring/intervals.js";
import { earlierAnswersOf, readGate, withChecks } from "./gate.js";
import { outcomeHead, TypedItems } from "./typed-items.js";

const checkRequest = checker(ScoreRequest);

/** Scores a search engine, a classifier or a router: how often it is right on mistyped text, and what the typos lose. */
export function score(request: ScoreRequest, limits?: Partial<Limits>): ScoreResponse {
  const { items, ...options } = checkRequest(request);
  const outcomes: ScoreOutcome[] | undefined = options.outcomes ? [] : undefined;
  const gate = readGate(options.gate, "score");
  const scoring = new Scoring(options, withDefaultLimits(limits), outcomes, earlierAnswersOf(gate));
  for (const item of items) scoring.add(item);
  return { ...withChecks(scoring.report(), gate), ...(outcomes && { outcomes }) };
}

/** Adds what an item is judged by to a report's `answerKey`. */
export function addToAnswerKey(key: Fingerprint, { expected, weight = 1 }: Pair): void {
  key.add(expected === undefined ? "" : JSON.stringify(stringsOf(expected)), String(weight));
}

/** The same as `score`, an item at a time. Options and items must fit their schemas. */
export class Scoring {
  readonly #k: number;
  readonly #typed: TypedItems;
  readonly #tallies = new Breakdown(() => new GroupTally());
  readonly #ledger = new LossLedger();
  readonly #production: ProductionTally | undefined;
  /** By clean text, for those without `expected`. */
  readonly #standIns = new Map<string, string | undefined>();
  readonly #checks = new ScoreChecks();
  readonly #answerKey = new Fingerprint();
  readonly #counts = { items: 0, labelled: 0, errors: 0 };
  #isWeighted = false;

  constructor(
    private readonly options: ScoreOptions,
    limits: Limits,
    private readonly outcomes?: { push(outcome: ScoreOutcome): void },
    private readonly earlier?: EarlierAnswers,
  ) {
    this.#k = options.k ?? 1;
    this.#typed = new TypedItems(options, [], limits);
    if (options.typoShare !== undefined) this.#production = new ProductionTally(options.typoShare);
  }

  add(item: ScoreItem, shrunk?: Attempt): void {
    const index = this.#counts.items++;
    const { errors, difficulty } = inItem("items", index, (path) => this.#read(item, path));
    const { id = index, variant, device, original, text, expected, weight = 1 } = item;
    const answer = stringsOf(item.answer);
    const wanted = wantedValues(expected, this.earlier?.standInFor(original, text, answer) ?? item.cleanAnswer);
    if (expected === undefined && !this.#standIns.has(original)) this.#standIns.set(original, wanted[0]);
    const cleanAnswer = item.cleanAnswer === undefined ? undefined : stringsOf(item.cleanAnswer);
    const mistyped = resultOf(answer, wanted, this.#k);
    const clean = cleanAnswer && resultOf(cleanAnswer, wanted, this.#k);
    const [types, causes] = [distinct(errors.map(({ type }) => type)), distinct(errors.map(({ cause }) => cause))];
    const group = textGroup(original);
    for (const tally of this.#tallies.talliesOf({ types, causes, difficulty, device }))
      tally.add(group, mistyped, clean, weight);
    const answered = { id, variant, original, text, errors, wanted, answer, cleanAnswer, weight, shrunk };
    if (clean) this.#ledger.add(answered, mistyped.isHit, clean.isHit);
    this.#production?.add({ original, text, hit: mistyped.isHit, cleanHit: clean?.isHit, weight, causes });
    this.#checks.add(answered, expected !== undefined);
    this.outcomes?.push({
      ...outcomeHead(item, index),
      ...(weight !== 1 && { weight }),
      types,
      causes,
      difficulty,
      ...(answer.length > 0 && { first: answer[0] }),
      hit: mistyped.isHit,
      ...(clean && { cleanHit: clean.isHit, cleanAnswer: cleanAnswer.slice(0, this.#k), cleanMatches: clean.matches }),
    });

    this.#isWeighted ||= weight !== 1;
    if (expected !== undefined) this.#counts.labelled++;
    this.#counts.errors += errors.length;
    addToAnswerKey(this.#answerKey, item);
  }

  report(): ScoreResponse {
    const overall = this.#tallies.overall.scores();
    const production = this.#production?.production();
    const report = {
      ...(this.options.name !== undefined && { name: this.options.name }),
      format: SCORE_FORMAT,
      fingerprint: this.#typed.fingerprint.toString(),
      answerKey: this.#answerKey.toString(),
      k: this.#k,
      ...this.#typed.typing,
      weighted: this.#isWeighted,
      ...this.#counts,
      ...(production && { production }),
      ...overall,
      ...this.#tallies.groups((tally) => tally.scores()),
      ...this.#ledger.accounts(this.options.maxLosses ?? DEFAULT_EXAMPLES),
      ...(this.#standIns.size > 0 && {
        cleanAnswers: Array.from(this.#standIns, ([original, first]) => ({ original, first })),
      }),
    };
    return {
      ...report,
      warnings: [...this.#checks.warnings(report), ...this.#typed.warnings(), ...(this.earlier?.warnings ?? [])],
    };
  }

  #read(item: ScoreItem, path: string) {
    const { original, expected, answer, cleanAnswer } = item;
    if (expected === undefined && cleanAnswer === undefined) {
      const message = `${path} needs expected or cleanAnswer: without either, nothing says which answer is right.`;
      throw new KeyslipError("missing-field", message);
    }
    checkExpected(expected, `${path}.expected`);
    checkValues(expected, path, "expected");
    checkValues(answer, path, "answer");
    checkValues(cleanAnswer, path, "cleanAnswer");
    const { errors, language } = this.#typed.read(item, path);
    const difficulty = cutSegments(original, errors, language.folding).flatMap((segment) =>
      segment.errors.length > 0 ? difficultyOf(original, segment, language.lexicon) : [],
    );
    return { errors, difficulty: distinct(difficulty) };
  }
}

function distinct<Value>(values: Value[]): Value[] {
  return values.length < 2 ? values : [...new Set(values)];
}

export function checkExpected(expected: Values | undefined, subject: string): void {
  if (!Array.isArray(expected) || expected.length > 0) return;
  throw invalidValue(`${subject} is an empty list, which no answer could hit. Give a value, or leave it out.`);
}

function checkValues(values: Values | undefined, path: string, field: string): void {
  for (const value of Array.isArray(values) ? values : [values]) {
    if (typeof value === "string" && !value.isWellFormed()) checkWellFormed(value, `${path}.${field}`);
    if (typeof value !== "number" || Math.abs(value) <= Number.MAX_SAFE_INTEGER) continue;
    const message = `${path}.${field} has a number too long to be read exactly, so it could pass for another. Send it as a string.`;
    throw invalidValue(message);
  }
}
