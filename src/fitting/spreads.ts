import { Trait } from "../engine/inspection.js";
import { exp, ln } from "../engine/portable-math.js";
import { rounded } from "./tally.js";

/** How often one person erred in one way, and in how many characters. */
export interface Count {
  errors: number;
  characters: number;
}

/** The deviations of people's traits: one that all kinds of error share, and one for each kind alone. */
export interface Spreads {
  overall: number;
  kinds: number[];
}

/** Points on a trait's bell curve, which is the sum of three uniform numbers, with their probabilities. */
const GRID = Array.from({ length: 17 }, (_, index) => {
  const deviations = (index - 8) / 3;
  const rest = 3 - Math.abs(deviations);
  return { deviations, weight: (rest > 2 ? (3 - deviations * deviations) / 8 : (rest * rest) / 16) / 3 };
});
const WIDEST = 2.5;
const STEPS = [0.4, 0.2, 0.1, 0.1, 0.05, 0.02];

/**
 * Errors come in bursts, so a text counts once however many it has. It was at risk until its first, which on average
 * is halfway through.
 */
export function countOf(texts: readonly { characters: number; hasError: boolean }[]): Count {
  const count = { errors: 0, characters: 0 };
  for (const { characters, hasError } of texts) {
    count.errors += hasError ? 1 : 0;
    count.characters += hasError ? characters / 2 : characters;
  }
  return count;
}

/** The likeliest spreads for people's counts of each kind, by pattern search. With one kind, only `overall` moves. */
export function fitSpreads(people: readonly (readonly Count[])[]): Spreads {
  const kinds = people[0].map((_, kind) => {
    const counts = people.map((person) => person[kind]);
    const total = (field: keyof Count): number => counts.reduce((sum, count) => sum + count[field], 0);
    return {
      counts,
      logRate: ln((total("errors") + 0.5) / total("characters")),
      spread: people[0].length > 1 ? 0.5 : 0,
    };
  });
  const shared = { spread: 0.8 };
  const tableOf = (kind: (typeof kinds)[number]): Float64Array => logLikelihoods(kind, shared.spread);
  let tables = kinds.map(tableOf);
  let best = totalOf(tables);

  const search = <Key extends string>(holder: Record<Key, number>, key: Key, step: number, changed?: number): void => {
    for (const move of [step, -step]) {
      while (key !== "spread" || (holder[key] + move >= 0 && holder[key] + move <= WIDEST)) {
        holder[key] += move;
        const tried = kinds.map((kind, index) => ((changed ?? index) === index ? tableOf(kind) : tables[index]));
        const value = totalOf(tried);
        if (!(value > best + 1e-3)) {
          holder[key] -= move;
          break;
        }
        [tables, best] = [tried, value];
      }
    }
  };
  for (const step of STEPS) {
    search(shared, "spread", step);
    kinds.forEach((kind, index) => {
      search(kind, "logRate", step, index);
      if (kinds.length > 1) search(kind, "spread", step, index);
    });
  }
  return { overall: rounded(shared.spread, 2), kinds: kinds.map(({ spread }) => rounded(spread, 2)) };
}

/** For each person and each point of the shared trait, the log-likelihood of their Poisson count of one kind. */
function logLikelihoods(kind: { counts: Count[]; logRate: number; spread: number }, overall: number): Float64Array {
  const [shared, own] = [new Trait(overall), new Trait(kind.spread)];
  const table = new Float64Array(kind.counts.length * GRID.length);
  GRID.forEach(({ deviations }, point) => {
    const rates = GRID.map((other) => exp(kind.logRate) * shared.at(deviations) * own.at(other.deviations));
    const logRates = rates.map(ln);
    kind.counts.forEach(({ errors, characters }, person) => {
      table[person * GRID.length + point] = logOfMean((index) => errors * logRates[index] - rates[index] * characters);
    });
  });
  return table;
}

function totalOf(tables: readonly Float64Array[]): number {
  let total = 0;
  for (let first = 0; first < tables[0].length; first += GRID.length)
    total += logOfMean((point) => tables.reduce((sum, table) => sum + table[first + point], 0));
  return total;
}

/** The logarithm of a mean over the grid, from the logarithms of its terms. */
function logOfMean(logAt: (point: number) => number): number {
  const logs = GRID.map((_, point) => logAt(point));
  const largest = Math.max(...logs);
  return largest + ln(logs.reduce((sum, log, point) => sum + GRID[point].weight * exp(log - largest), 0));
}
