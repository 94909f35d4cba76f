import { inItem, KeyslipError } from "../keyslip-error.js";
import { type Limits, withDefaultLimits } from "../limits.js";
import { checker, checkWellFormed } from "../schemas/checker.js";
import { DEFAULT_EXAMPLES } from "../schemas/report-parts.js";
import {
  SCORE_FORMAT,
  type ScoreItem,
  type ScoreOptions,
  type ScoreOutcome,
  ScoreRequest,
  type ScoreResponse,
  type Values,
} from "../schemas/score.js";
import { AnswerBoard, distinct } from "../scoring/answers/answer-board.js";
import type { AnsweredItem, Attempt } from "../scoring/answers/answered-item.js";
import { stringsOf, wantedValues } from "../scoring/answers/hits.js";
import { ScoreChecks } from "../scoring/answers/score-checks.js";
import { cutSegments } from "../scoring/corrections/cut-segments.js";
import { difficultyOf } from "../scoring/corrections/difficulty.js";
import { Fingerprint } from "../scoring/fingerprint.js";
import { TypedItems } from "./typed-items.js";

const checkRequest = checker(ScoreRequest);

/** Scores a search engine, a classifier or a router: how often it is right on mistyped text, and what the typos lose. */
export function score(request: ScoreRequest, limits?: Partial<Limits>): ScoreResponse {
  const { items, ...options } = checkRequest(request);
  const outcomes: ScoreOutcome[] | undefined = options.outcomes ? [] : undefined;
  const scoring = new Scoring(options, withDefaultLimits(limits), outcomes);
  for (const item of items) scoring.add(item);
  return { ...scoring.report(), ...(outcomes && { outcomes }) };
}

/** Adds what an item is judged by to a report's `answerKey`. */
export function addToAnswerKey(
  key: Fingerprint,
  { expected, weight = 1 }: Pick<ScoreItem, "expected" | "weight">,
): void {
  key.add(expected === undefined ? "" : JSON.stringify(stringsOf(expected)), String(weight));
}

/** The same as `score`, an item at a time. Options and items must fit their schemas. */
export class Scoring {
  readonly #k: number;
  readonly #typed: TypedItems;
  readonly #board: AnswerBoard;
  readonly #checks = new ScoreChecks();
  readonly #answerKey = new Fingerprint();
  readonly #counts = { items: 0, labelled: 0, errors: 0 };
  #isWeighted = false;
  /** What every item so far says of how it was typed. */
  #typing: Pick<ScoreItem, "model" | "writing"> = {};

  constructor(
    private readonly options: ScoreOptions,
    limits: Limits,
    outcomes?: { push(outcome: ScoreOutcome): void },
  ) {
    this.#k = options.k ?? 1;
    this.#typed = new TypedItems(options, [], limits);
    this.#board = new AnswerBoard(this.#k, outcomes);
  }

  add(item: ScoreItem, shrunk?: Attempt): void {
    const index = this.#counts.items++;
    const answered = inItem("items", index, (path) => this.#read(item, index, path, shrunk));
    if (index === 0) this.#typing = { model: item.model, writing: item.writing };
    if (item.model !== this.#typing.model) this.#typing.model = undefined;
    if (item.writing !== this.#typing.writing) this.#typing.writing = undefined;
    this.#isWeighted ||= answered.weight !== 1;
    if (item.expected !== undefined) this.#counts.labelled++;
    this.#counts.errors += answered.errors.length;
    addToAnswerKey(this.#answerKey, item);
    this.#board.add(answered);
    this.#checks.add(answered, item.expected !== undefined);
  }

  report(): ScoreResponse {
    const { model, writing } = this.#typing;
    const report = {
      format: SCORE_FORMAT,
      fingerprint: this.#typed.fingerprint.toString(),
      answerKey: this.#answerKey.toString(),
      k: this.#k,
      ...(model !== undefined && { model }),
      ...(writing && { writing }),
      weighted: this.#isWeighted,
      ...this.#counts,
      ...this.#board.scores(this.options.maxLosses ?? DEFAULT_EXAMPLES),
    };
    return { ...report, warnings: [...this.#checks.warnings(report), ...this.#typed.warnings()] };
  }

  #read(item: ScoreItem, index: number, path: string, shrunk: Attempt | undefined): AnsweredItem {
    const { id = index, variant, device, original, text, expected, answer, cleanAnswer, weight = 1 } = item;
    if (expected === undefined && cleanAnswer === undefined) {
      const message = `${path} needs expected or cleanAnswer: without either, nothing says which answer is right.`;
      throw new KeyslipError("missing-field", message);
    }
    if (Array.isArray(expected) && expected.length === 0) {
      const message = `${path}.expected is an empty list, which no answer could hit. Give a value, or leave expected out.`;
      throw new KeyslipError("invalid-value", message);
    }
    checkValues(expected, path, "expected");
    checkValues(answer, path, "answer");
    checkValues(cleanAnswer, path, "cleanAnswer");
    const { errors, language } = this.#typed.read(item, path);
    const difficulty = cutSegments(original, errors, language.folding).flatMap((segment) =>
      segment.errors.length > 0 ? difficultyOf(original, segment, language.lexicon) : [],
    );
    return {
      id,
      variant,
      device,
      original,
      text,
      errors,
      difficulty: distinct(difficulty),
      wanted: wantedValues(expected, cleanAnswer),
      answer: stringsOf(answer),
      cleanAnswer: cleanAnswer === undefined ? undefined : stringsOf(cleanAnswer),
      weight,
      shrunk,
    };
  }
}

function checkValues(values: Values | undefined, path: string, field: string): void {
  for (const value of Array.isArray(values) ? values : [values]) {
    if (typeof value === "string" && !value.isWellFormed()) checkWellFormed(value, `${path}.${field}`);
    if (typeof value !== "number" || Math.abs(value) <= Number.MAX_SAFE_INTEGER) continue;
    const message = `${path}.${field} has a number too long to be read exactly, so it could pass for another. Send it as a string.`;
    throw new KeyslipError("invalid-value", message);
  }
}
