import type { CompareResponse, Comparison, Win } from "../schemas/compare.js";
import type { EvaluateOutcome } from "../schemas/evaluate.js";
import { DIFFICULTIES } from "../schemas/report-parts.js";
import type { ScoreOutcome } from "../schemas/score.js";
import { DEVICES, ERROR_TYPES } from "../vocabulary.js";
import { clipped, clippedId } from "./corrections/excerpts.js";
import { Groups } from "./groups.js";
import { Rate, textGroup } from "./intervals.js";

export type Compared = Omit<CompareResponse, "measure" | "fingerprint" | "k" | "items" | "warnings">;

/** One rate of two systems, on the same trials. */
class PairedTally {
  readonly #a = new Rate();
  readonly #b = new Rate();
  readonly #difference = new Rate();
  count = 0;

  add(group: number, a: boolean, b: boolean, weight = 1): void {
    this.count++;
    this.#a.add(group, Number(a), weight);
    this.#b.add(group, Number(b), weight);
    this.#difference.add(group, Number(b) - Number(a), weight);
  }

  addMany(group: number, a: number, b: number, trials: number): void {
    this.count += trials;
    this.#a.addMany(group, a, trials);
    this.#b.addMany(group, b, trials);
    this.#difference.addMany(group, b - a, trials);
  }

  comparison(): Comparison {
    return { count: this.count, a: this.#a.share(), b: this.#b.share(), difference: this.#difference.difference() };
  }
}

/** The groups that a trial counts in. */
interface Labels {
  types: readonly string[];
  causes: readonly string[];
  difficulty: readonly string[];
  device?: string;
}

class PairedBoard {
  readonly #overall = new PairedTally();
  readonly #byType = new Groups(() => new PairedTally(), ERROR_TYPES);
  readonly #byCause = new Groups(() => new PairedTally());
  readonly #byDifficulty = new Groups(() => new PairedTally(), DIFFICULTIES);
  readonly #byDevice = new Groups(() => new PairedTally(), DEVICES);
  readonly #wins: Record<"a" | "b", Win[]> = { a: [], b: [] };

  addTrial(group: number, { types, causes, difficulty, device }: Labels, a: boolean, b: boolean, weight = 1): void {
    this.#overall.add(group, a, b, weight);
    for (const type of types) this.#byType.of(type).add(group, a, b, weight);
    for (const cause of causes) this.#byCause.of(cause).add(group, a, b, weight);
    for (const name of difficulty) this.#byDifficulty.of(name).add(group, a, b, weight);
    if (device) this.#byDevice.of(device).add(group, a, b, weight);
  }

  /** `lead` is how much better B did on the item. `answers` are A's and B's. */
  addItem(
    item: Pick<ScoreOutcome, "id" | "variant" | "original" | "text" | "weight">,
    lead: number,
    answers: (string | undefined)[],
  ): void {
    if (lead === 0) return;
    const { id, variant, original, text, weight = 1 } = item;
    const [a, b] = answers;
    this.#wins[lead > 0 ? "b" : "a"].push({
      id: clippedId(id),
      ...(variant !== undefined && { variant }),
      original: clipped(original),
      text: clipped(text),
      weight,
      ...(a !== undefined && { a: clipped(a) }),
      ...(b !== undefined && { b: clipped(b) }),
    });
  }

  compared(maxWins: number): Compared {
    const overall = this.#overall.comparison();
    const { a, b } = this.#wins;
    return {
      winner: winnerOf(overall),
      ...overall,
      byType: this.#byType.map((tally) => tally.comparison()),
      byCause: this.#byCause.map((tally) => tally.comparison()),
      byDifficulty: this.#byDifficulty.map((tally) => tally.comparison()),
      byDevice: this.#byDevice.map((tally) => tally.comparison()),
      aWins: a.length,
      bWins: b.length,
      wins: { a: examplesOf(a, maxWins), b: examplesOf(b, maxWins) },
    };
  }
}

/** Whose rate is surely the higher. */
export function winnerOf({ difference: { interval } }: Comparison): CompareResponse["winner"] {
  if (interval[0] > 0) return "b";
  return interval[1] < 0 ? "a" : "neither";
}

function examplesOf(wins: Win[], most: number): Win[] {
  const seen = new Map<string, number>();
  return wins
    .map((win) => {
      const earlier = seen.get(win.original) ?? 0;
      seen.set(win.original, earlier + 1);
      return { win, earlier };
    })
    .sort((one, other) => one.earlier - other.earlier || other.win.weight - one.win.weight)
    .slice(0, most)
    .map(({ win }) => win);
}

/** Both lists hold the same items in the same order. */
export function compareHits(ofA: readonly ScoreOutcome[], ofB: readonly ScoreOutcome[], maxWins: number): Compared {
  const board = new PairedBoard();
  const clean = new PairedTally();
  for (const [index, a] of ofA.entries()) {
    const b = ofB[index];
    const group = textGroup(a.original);
    board.addTrial(group, a, a.hit, b.hit, a.weight);
    board.addItem(a, Number(b.hit) - Number(a.hit), [a.first, b.first]);
    if (a.cleanHit !== undefined && b.cleanHit !== undefined) clean.add(group, a.cleanHit, b.cleanHit, a.weight);
  }
  return { ...board.compared(maxWins), ...(clean.count > 0 && { clean: clean.comparison() }) };
}

/** Both lists hold the same items, with the same errors. An item is won by fixing more of them. */
export function compareFixes(
  ofA: readonly EvaluateOutcome[],
  ofB: readonly EvaluateOutcome[],
  maxWins: number,
): Compared {
  const board = new PairedBoard();
  const changes = new PairedTally();
  for (const [index, a] of ofA.entries()) {
    const b = ofB[index];
    const group = textGroup(a.original);
    let lead = 0;
    for (const [number, { type, cause, difficulty, fixed }] of a.errors.entries()) {
      board.addTrial(
        group,
        { types: [type], causes: [cause], difficulty, device: a.device },
        fixed,
        b.errors[number].fixed,
      );
      lead += Number(b.errors[number].fixed) - Number(fixed);
    }
    board.addItem(a, lead, [a.corrected, b.corrected]);
    changes.addMany(group, Math.min(a.changed, a.words), Math.min(b.changed, a.words), a.words);
  }
  return { ...board.compared(maxWins), falseCorrections: changes.comparison() };
}
