import type { Lexicon } from "../../lexicon/load-lexicon.js";
import { DIFFICULTIES, type EvaluateResponse, type Failure, type Ranking, type Score } from "../../schemas/evaluate.js";
import { ERROR_TYPES } from "../../vocabulary.js";
import { proportion } from "../intervals.js";
import { difficultyOf } from "./difficulty.js";
import { clipped, excerpts } from "./excerpts.js";
import { FailureSample } from "./failure-sample.js";
import type { Folding } from "./folding.js";
import { type Attempt, type Outcome, outcomeOf, type Verdict } from "./judge.js";

export interface JudgedItem extends Attempt {
  name: Pick<Failure, "id" | "variant">;
  /** Every answer, best first, and whether they came as a list. */
  answers: readonly string[];
  isRanked: boolean;
  verdicts: Verdict[];
  folding: Folding;
  lexicon: Lexicon | undefined;
}

export type Scores = Omit<EvaluateResponse, "format" | "fingerprint" | "ignore" | "items" | "warnings">;

type Tally = Record<Outcome, number>;

const RECALL_DEPTHS = [1, 3, 5, 10];

/** Adds up verdicts, one item at a time. */
export class Scoreboard {
  readonly #overall = emptyTally();
  readonly #byType = new Map<string, Tally>();
  readonly #byCause = new Map<string, Tally>();
  readonly #byDifficulty = new Map<string, Tally>();
  readonly #failures: FailureSample;
  /** The original's rank among the answers of each item with an error; Infinity where it is absent. */
  readonly #ranks: number[] = [];
  #hasLists = false;
  #errorsReceived = 0;
  #cleanWords = 0;
  #changedWords = 0;

  constructor(maxFailures: number) {
    this.#failures = new FailureSample(maxFailures);
  }

  add(item: JudgedItem): void {
    this.#errorsReceived += item.errors.length;
    this.#hasLists ||= item.isRanked;
    let excerptAt: ReturnType<typeof excerpts> | undefined;
    const offer = (index: number, failure: Pick<Failure, "outcome" | "type" | "cause" | "difficulty">) =>
      this.#failures.offer(failure.type, () => {
        excerptAt ??= excerpts(item, item.verdicts, item.folding);
        // An endless id would otherwise be repeated in every example.
        const id = typeof item.name.id === "string" ? clipped(item.name.id) : item.name.id;
        return { ...item.name, id, ...failure, ...excerptAt(index) };
      });

    for (const [index, verdict] of item.verdicts.entries()) {
      const { segment } = verdict;
      if (segment.isCleanWord) this.#cleanWords++;
      if (segment.isCleanWord && !verdict.remaining) {
        this.#changedWords++;
        offer(index, { outcome: "false-correction", difficulty: [] });
      }
      if (segment.errors.length === 0) continue;
      const difficulty = difficultyOf(item.original, segment, item.lexicon);
      let isShown = false;
      for (const error of segment.errors) {
        const outcome = outcomeOf(error, verdict);
        this.#overall[outcome]++;
        tallyOf(this.#byType, error.type)[outcome]++;
        tallyOf(this.#byCause, error.cause)[outcome]++;
        for (const name of difficulty) tallyOf(this.#byDifficulty, name)[outcome]++;
        if (outcome === "fixed" || isShown) continue;
        offer(index, { outcome, type: error.type, cause: clipped(error.cause), difficulty });
        isShown = true;
      }
    }
    if (item.verdicts.some(({ segment }) => segment.errors.length > 0)) this.#ranks.push(rankOfOriginal(item));
  }

  scores(): Scores {
    const overall = scoreOf(this.#overall);
    const [words, changed] = [this.#cleanWords, this.#changedWords];
    const [items, matched] = [this.#ranks.length, this.#ranks.filter((rank) => rank === 1).length];
    return {
      ignoredErrors: this.#errorsReceived - overall.errors,
      overall,
      byType: scoresOf(this.#byType, ERROR_TYPES),
      byCause: scoresOf(this.#byCause, [...this.#byCause.keys()].sort()),
      byDifficulty: scoresOf(this.#byDifficulty, DIFFICULTIES),
      falseCorrections: { words, changed, ...proportion(changed, words) },
      exactMatches: { items, matched, ...proportion(matched, items) },
      ...(this.#hasLists && { ranking: rankingOf(this.#ranks) }),
      failures: this.#failures.take(),
    };
  }
}

function emptyTally(): Tally {
  return { fixed: 0, missed: 0, miscorrected: 0 };
}

function tallyOf(tallies: Map<string, Tally>, name: string): Tally {
  if (!tallies.has(name)) tallies.set(name, emptyTally());
  return tallies.get(name) as Tally;
}

function scoreOf(tally: Tally): Score {
  const errors = tally.fixed + tally.missed + tally.miscorrected;
  const { rate, interval } = proportion(tally.fixed, errors);
  return { errors, ...tally, fixRate: rate, interval };
}

function scoresOf(tallies: Map<string, Tally>, order: readonly string[]): Record<string, Score> {
  const present = order.filter((name) => tallies.has(name));
  return Object.fromEntries(present.map((name) => [name, scoreOf(tallyOf(tallies, name))]));
}

function rankOfOriginal({ original, answers, folding: { fold } }: JudgedItem): number {
  const intended = fold(original);
  return answers.findIndex((answer) => fold(answer) === intended) + 1 || Infinity;
}

function rankingOf(ranks: number[]): Ranking {
  const recallAt = RECALL_DEPTHS.map((k) => {
    const { rate, interval } = proportion(ranks.filter((rank) => rank <= k).length, ranks.length);
    return { k, recall: rate, interval };
  });
  const mrr = ranks.reduce((sum, rank) => sum + 1 / rank, 0) / Math.max(1, ranks.length);
  return { items: ranks.length, recallAt, mrr };
}
