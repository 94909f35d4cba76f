import { counted, percent, weakestFirst, whole } from "../../report/figures.js";
import type { Check } from "../../report/junit-report.js";
import type { EvaluateResponse, Score } from "../../schemas/evaluate.js";
import type { ErrorType } from "../../vocabulary.js";
import type { Baseline } from "./baseline.js";

export interface Gate {
  minFixRate?: number;
  maxFalseCorrections?: number;
  baseline?: Baseline;
  /** How much worse than the baseline a rate may be. */
  tolerance: number;
}

/** Keeps a rate that is exactly on its bound from failing by a rounding error. */
const ROUNDING = 1e-12;

/** The checks that the gate asks for: none when it asks for nothing. */
export function checkGate(report: EvaluateResponse, gate: Gate): Check[] {
  const { minFixRate, maxFalseCorrections, baseline, tolerance } = gate;
  if (minFixRate === undefined && maxFalseCorrections === undefined && !baseline) return [];
  const { overall, falseCorrections } = report;
  if (overall.errors === 0) return [{ name: "errors to score", passed: false, message: "there were none" }];

  const checks: Check[] = [];
  const atLeast = (name: string, rate: number, bound: number, message: string) =>
    checks.push({ name, passed: rate >= bound - ROUNDING, message });
  const atMost = (name: string, rate: number, bound: number, message: string) => atLeast(name, -rate, -bound, message);
  const [fixes, changes] = [describeFixes(overall), describeChanges(falseCorrections)];
  if (minFixRate !== undefined) {
    atLeast("fix rate", overall.fixRate, minFixRate, `${fixes}; the minimum is ${percent(minFixRate)}`);
  }
  if (maxFalseCorrections !== undefined) {
    const message = `${changes}; the maximum is ${percent(maxFalseCorrections)}`;
    atMost("false corrections", falseCorrections.rate, maxFalseCorrections, message);
  }
  if (!baseline) return checks;

  const fixesMessage = `${fixes}; it was ${describeFixes(baseline.overall)}`;
  atLeast("fix rate against the baseline", overall.fixRate, baseline.overall.fixRate - tolerance, fixesMessage);
  const changesMessage = `${changes}; it was ${describeChanges(baseline.falseCorrections)}`;
  const mostChanges = baseline.falseCorrections.rate + tolerance;
  atMost("false corrections against the baseline", falseCorrections.rate, mostChanges, changesMessage);
  // A gain elsewhere can hide one type's collapse. A trade of a few errors between types is let through.
  for (const [type, score] of weakestFirst(report.byType)) {
    const earlier = baseline.byType[type as ErrorType];
    if (!earlier) continue;
    const message = `${describeFixes(score)}; it was ${describeFixes(earlier)}`;
    atLeast(`${type} against the baseline`, score.interval[1], earlier.fixRate - tolerance, message);
  }
  return checks;
}

function describeFixes({ fixRate, fixed, errors }: Score): string {
  return `${percent(fixRate)} (${whole(fixed)} of ${counted(errors, "error")})`;
}

function describeChanges({ rate, changed, words }: EvaluateResponse["falseCorrections"]): string {
  return `${percent(rate)} (${whole(changed)} of ${counted(words, "word")})`;
}
