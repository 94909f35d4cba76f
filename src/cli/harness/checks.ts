import type { Check } from "../../report/junit-report.js";

/** Keeps a rate that is exactly on its bound from failing by a rounding error. */
const ROUNDING = 1e-12;

export function atLeast(name: string, rate: number, bound: number, message: string): Check {
  return { name, passed: rate >= bound - ROUNDING, message };
}

export function atMost(name: string, rate: number, bound: number, message: string): Check {
  return atLeast(name, -rate, -bound, message);
}
