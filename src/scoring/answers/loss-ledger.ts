import type { CleanMiss, Loss, LossCause, ScoreResponse } from "../../schemas/score.js";
import { clipped, clippedId } from "../corrections/excerpts.js";
import type { AnsweredItem, Attempt } from "./answered-item.js";

interface Entry {
  example: AnsweredItem;
  items: number;
  weight: number;
}

const MOST_LISTED = 10;

/** Keeps account of what was lost: by text, by kind of error, and apart from those the texts that fail when clean. */
export class LossLedger {
  /** By clean text. */
  readonly #losses = new Map<string, Entry>();
  readonly #cleanMisses = new Map<string, Entry>();
  /** By type and cause. `share` holds a weight until the end. */
  readonly #causes = new Map<string, LossCause>();
  #cleanHitWeight = 0;
  #cleanWeight = 0;

  /** Takes an item that has a clean answer. */
  add(item: AnsweredItem, isHit: boolean, isCleanHit: boolean): void {
    this.#cleanWeight += item.weight;
    if (!isCleanHit) {
      enter(this.#cleanMisses, item);
      return;
    }
    this.#cleanHitWeight += item.weight;
    if (isHit) return;
    enter(this.#losses, item);
    const errors = culpritsOf(item);
    const counted = new Set<LossCause>();
    for (const { type, cause } of errors) {
      const key = `${type} ${cause}`;
      const kind = this.#causes.get(key) ?? { type, cause: clipped(cause), lost: 0, share: 0 };
      this.#causes.set(key, kind);
      kind.share += item.weight / errors.length;
      counted.add(kind);
    }
    for (const kind of counted) kind.lost++;
  }

  accounts(most: number): Pick<ScoreResponse, "losses" | "lossCauses" | "cleanMisses"> {
    const heaviest = (entries: Map<string, Entry>) =>
      [...entries.values()].sort((a, b) => b.weight - a.weight).slice(0, most);
    const causes = [...this.#causes.values()].map((kind) => ({
      ...kind,
      share: shareOf(kind.share, this.#cleanHitWeight),
    }));
    return {
      losses: heaviest(this.#losses).map((entry) => lossOf(entry, this.#cleanHitWeight)),
      lossCauses: causes.sort((a, b) => b.share - a.share),
      cleanMisses: {
        texts: this.#cleanMisses.size,
        examples: heaviest(this.#cleanMisses).map((entry) => cleanMissOf(entry, this.#cleanWeight)),
      },
    };
  }
}

function culpritsOf(item: AnsweredItem): Attempt["errors"] {
  return (item.shrunk ?? item).errors;
}

/** A text's example is its first variant with the fewest errors. */
function enter(entries: Map<string, Entry>, item: AnsweredItem): void {
  const entry = entries.get(item.original);
  if (!entry) {
    entries.set(item.original, { example: item, items: 1, weight: item.weight });
    return;
  }
  entry.items++;
  entry.weight += item.weight;
  if (culpritsOf(item).length < culpritsOf(entry.example).length) entry.example = item;
}

function shareOf(part: number, whole: number): number {
  return whole > 0 ? Math.min(1, part / whole) : 0;
}

function listed(values: readonly string[]): string[] {
  return values.slice(0, MOST_LISTED).map(clipped);
}

function describe({ text, errors, answer }: Attempt): NonNullable<Loss["shrunk"]> {
  const briefs = errors.slice(0, MOST_LISTED).map(({ type, cause, original, replacement }) => ({
    type,
    cause: clipped(cause),
    original: clipped(original),
    replacement: clipped(replacement),
  }));
  return { text: clipped(text), errors: briefs, answer: listed(answer) };
}

function lossOf({ example, items, weight }: Entry, cleanHitWeight: number): Loss {
  const { id, variant, original, wanted, shrunk } = example;
  return {
    id: clippedId(id),
    ...(variant !== undefined && { variant }),
    original: clipped(original),
    ...describe(example),
    expected: listed(wanted),
    weight: example.weight,
    lost: items,
    share: shareOf(weight, cleanHitWeight),
    ...(shrunk && { shrunk: describe(shrunk) }),
  };
}

function cleanMissOf(
  { example: { id, original, wanted, cleanAnswer = [] }, weight }: Entry,
  cleanWeight: number,
): CleanMiss {
  return {
    id: clippedId(id),
    original: clipped(original),
    expected: listed(wanted),
    answer: listed(cleanAnswer),
    share: shareOf(weight, cleanWeight),
  };
}
