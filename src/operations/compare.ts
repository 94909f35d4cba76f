import { invalidValue, KeyslipError } from "../keyslip-error.js";
import { checker } from "../schemas/checker.js";
import { CompareRequest, type CompareResponse, StoredEvaluation, StoredScore } from "../schemas/compare.js";
import { REPORT_FORMAT } from "../schemas/evaluate.js";
import { DEFAULT_EXAMPLES } from "../schemas/report-parts.js";
import { SCORE_FORMAT } from "../schemas/score.js";
import type { Warning } from "../schemas/typo.js";
import { ProductionTally } from "../scoring/answers/production.js";
import { compareFixes, compareHits } from "../scoring/compare.js";

const checkRequest = checker(CompareRequest);
const checkScore = checker(StoredScore);
const checkEvaluation = checker(StoredEvaluation);

export type ReportKind = "score" | "evaluate";
export const FORMAT_OF: Record<ReportKind, number> = { score: SCORE_FORMAT, evaluate: REPORT_FORMAT };

/** Says whether B beats A, from two reports of `score` or of `evaluate` on the same typos. */
export function compare(request: CompareRequest): CompareResponse {
  const { a, b, typoShare, maxWins = DEFAULT_EXAMPLES } = checkRequest(request);
  const [kind, otherKind] = [kindOf(a, "a"), kindOf(b, "b")];
  if (kind !== otherKind) throw incomparable(`a is a report of ${kind}, and b of ${otherKind}.`);
  if (typoShare !== undefined && kind !== "score")
    throw invalidValue("typoShare needs reports of score, not of evaluate.");
  const { name: nameOfA }: { name?: string } = a;
  const { name: nameOfB }: { name?: string } = b;
  const compared =
    kind === "score"
      ? compareScores(checkScore(a, "a"), checkScore(b, "b"), maxWins, typoShare)
      : compareEvaluations(checkEvaluation(a, "a"), checkEvaluation(b, "b"), maxWins);
  return nameOfA && nameOfB ? { names: { a: nameOfA, b: nameOfB }, ...compared } : compared;
}

/** Which operation made a report, if one did. */
export function reportKind(report: unknown): ReportKind | undefined {
  const { format, k, ignore } = Object(report) as Record<string, unknown>;
  if (typeof format !== "number") return undefined;
  if (k !== undefined) return "score";
  return ignore === undefined ? undefined : "evaluate";
}

/** A list of ignored differences in words, the same whatever its order. */
export function describeIgnored(ignore: readonly string[]): string {
  return [...new Set(ignore)].sort().join(" and ") || "nothing";
}

function kindOf(report: { format?: number; outcomes?: unknown }, name: string): ReportKind {
  const kind = reportKind(report);
  if (!kind) throw new KeyslipError("invalid-report", `${name} is not a report of score or evaluate.`);
  if (report.format !== FORMAT_OF[kind]) {
    throw new KeyslipError(
      "invalid-report",
      `${name} has format ${report.format}, not ${FORMAT_OF[kind]}. Make it again.`,
    );
  }
  if (report.outcomes === undefined) {
    const message = `${name} has no outcomes. Make it again with outcomes: true, or with the command's --outcomes.`;
    throw new KeyslipError("invalid-report", message);
  }
  return kind;
}

function compareScores(
  a: StoredScore,
  b: StoredScore,
  maxWins: number,
  typoShare: CompareRequest["typoShare"],
): CompareResponse {
  checkSameTypos(a, b);
  if (a.k !== b.k)
    throw incomparable(`a counts a hit among the first ${a.k}, and b among the first ${b.k}. Give both one k.`);
  const reweighed = a.outcomes.findIndex(({ weight = 1 }, index) => weight !== (b.outcomes[index].weight ?? 1));
  if (reweighed >= 0) throw incomparable(`they weigh outcomes[${reweighed}] differently. Give both the same weights.`);

  const items = a.outcomes.length;
  const warnings: Warning[] = [];
  if (a.outcomes.every(({ weight }) => weight === 0)) warnings.push(NOTHING_COMPARED);
  if (a.answerKey !== b.answerKey) {
    const message = "The two were judged by different expected answers, so the difference may come from those.";
    warnings.push({ code: "different-expected", message });
  } else if (a.labelled === 0 && items > 0) {
    const message =
      "There were no expected answers, so this says which system is steadier under typos, not which is right.";
    warnings.push({ code: "no-expected", message });
  }
  const compared = compareHits(a.outcomes, b.outcomes, maxWins);
  const [ofA, ofB] = [a, b].map(({ production, outcomes }) => {
    if (typoShare === undefined) return production;
    const tally = new ProductionTally(typoShare);
    for (const outcome of outcomes) tally.add(outcome);
    return tally.production();
  });
  const production = ofA && ofB && { production: { a: ofA, b: ofB } };
  return { measure: "hitRate", fingerprint: a.fingerprint, k: a.k, items, ...production, ...compared, warnings };
}

function compareEvaluations(a: StoredEvaluation, b: StoredEvaluation, maxWins: number): CompareResponse {
  checkSameTypos(a, b);
  const [byA, byB] = [describeIgnored(a.ignore), describeIgnored(b.ignore)];
  if (byA !== byB) throw incomparable(`a ignores ${byA}, and b ignores ${byB}.`);
  const differing = a.outcomes.findIndex(({ errors }, index) => errors.length !== b.outcomes[index].errors.length);
  if (differing >= 0) {
    throw incomparable(
      `they find different errors in outcomes[${differing}]. Send manifests with both, or with neither.`,
    );
  }
  const compared = compareFixes(a.outcomes, b.outcomes, maxWins);
  const warnings = compared.count === 0 ? [NOTHING_COMPARED] : [];
  return { measure: "fixRate", fingerprint: a.fingerprint, items: a.outcomes.length, ...compared, warnings };
}

const NOTHING_COMPARED = { code: "no-items", message: "There was nothing to compare, so the rates mean nothing." };

function checkSameTypos(a: StoredScore | StoredEvaluation, b: StoredScore | StoredEvaluation): void {
  const isSame =
    a.fingerprint === b.fingerprint &&
    a.outcomes.length === b.outcomes.length &&
    a.outcomes.every(
      ({ original, text }, index) => original === b.outcomes[index].original && text === b.outcomes[index].text,
    );
  if (isSame) return;
  throw incomparable(
    "they were made on different typos. Give both the same texts in the same order, seed and typing options.",
  );
}

function incomparable(why: string): KeyslipError {
  return new KeyslipError("incomparable-reports", `The reports cannot be compared: ${why}`);
}
