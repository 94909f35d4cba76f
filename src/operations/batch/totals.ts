import type { BatchResult, BatchSummary } from "../../schemas/batch.js";
import { ERROR_TYPES } from "../../vocabulary.js";

/** Counts a batch's results as they are taken. */
export class Totals {
  private items = 0;
  private results = 0;
  private errors = 0;
  private readonly byType = ERROR_TYPES.map(() => 0);

  add({ variant, errors }: BatchResult): void {
    if (variant === 0) this.items++;
    this.results++;
    this.errors += errors.length;
    for (const { type } of errors) this.byType[ERROR_TYPES.indexOf(type)]++;
  }

  summary(characters: number): BatchSummary {
    const { items, results, errors } = this;
    const byType = Object.fromEntries(ERROR_TYPES.map((type, index) => [type, this.byType[index]]));
    return { items, results, characters, errors, byType: byType as BatchSummary["byType"] };
  }
}

/** The summary of a batch whose items were shared out among several runs. */
export function sumOfSummaries(parts: BatchSummary[]): BatchSummary {
  const sum = (count: (part: BatchSummary) => number): number => parts.reduce((total, part) => total + count(part), 0);
  const byType = Object.fromEntries(ERROR_TYPES.map((type) => [type, sum((part) => part.byType[type])]));
  return {
    items: sum((part) => part.items),
    results: sum((part) => part.results),
    characters: sum((part) => part.characters),
    errors: sum((part) => part.errors),
    byType: byType as BatchSummary["byType"],
  };
}
