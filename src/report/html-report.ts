import type { CompareResponse } from "../schemas/compare.js";
import type { EvaluateResponse } from "../schemas/evaluate.js";
import type { ScoreResponse } from "../schemas/score.js";
import { comparisonPage } from "./comparison-page.js";
import { evaluationPage } from "./evaluation-page.js";
import { scorePage } from "./score-page.js";

export { REPORT_CONTENT_SECURITY_POLICY } from "./page.js";

export type Report = EvaluateResponse | ScoreResponse | CompareResponse;

/**
 * A report of `evaluate`, `score` or `compare` as one page that needs no script and no other file.
 * For a corrector, `random` is its report on random mutation.
 */
export function htmlReport(report: Report, random?: EvaluateResponse): string {
  if ("winner" in report) return comparisonPage(report);
  return "loss" in report ? scorePage(report) : evaluationPage({ ...report, random });
}
