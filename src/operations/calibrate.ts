import { type Calibration, calibrationOf, PRIOR_ERRORS } from "../fitting/calibration.js";
import { inItem } from "../keyslip-error.js";
import { type Limits, limitExceeded, withDefaultLimits } from "../limits.js";
import { CalibrateRequest, type CalibrateResponse, type CalibrationReport, type Pair } from "../schemas/calibrate.js";
import { checker, checkWellFormed } from "../schemas/checker.js";
import type { Warning } from "../schemas/typo.js";
import { align } from "../scoring/align.js";
import { alignmentBudget } from "./alignment-budget.js";
import { countCharacters } from "./check-text.js";
import { resolveSettings, type Settings } from "./settings.js";

const checkRequest = checker(CalibrateRequest);

/** Fits a model to pairs of intended and typed text. Throws a KeyslipError for a bad request. */
export function calibrate(request: CalibrateRequest, limits?: Partial<Limits>): CalibrateResponse {
  const { pairs, ...options } = checkRequest(request);
  const allowed = withDefaultLimits(limits);
  checkPairs(pairs, allowed);
  const settings = resolveSettings(options, allowed);
  const calibration = calibrationOf(settings.choice, pairs);
  const { texts, withErrors, characters, tally, unexplained, model, comparison } = calibration;
  const { device, profile, layout } = settings.choice;
  const report: CalibrationReport = {
    device,
    profile,
    layout: layout.id,
    language: settings.language,
    ...(settings.own.vocabulary && { vocabulary: settings.own.vocabulary.id }),
    pairs: { received: pairs.length, used: texts.length, setAside: pairs.length - texts.length, withErrors },
    evidence: {
      characters,
      errors: Math.round(tally.errors),
      unexplained: Math.round(unexplained),
      summary: summaryOf(calibration),
    },
    ...scopeOf(settings),
    comparison,
    warnings: warningsAbout(calibration, pairs.length, settings),
  };
  return { model, report };
}

function checkPairs(pairs: readonly Pair[], limits: Limits): void {
  const meterFor = alignmentBudget(limits);
  pairs.forEach((pair, index) => {
    inItem("pairs", index, (path) => {
      for (const field of ["intended", "typed"] as const) {
        checkWellFormed(pair[field], `${path}.${field}`);
        if (countCharacters(pair[field]) > limits.pairCharacters)
          throw limitExceeded(`${path}.${field}`, "pairCharacters", limits);
      }
      // Aligning costs little beside fitting, so a request that is too costly is refused before the fit begins.
      align(pair.intended, pair.typed, meterFor(path));
    });
  });
}

function summaryOf({ tally, stride }: Calibration): string {
  const errors = Math.round(tally.errors);
  const counted = `${errors} ${errors === 1 ? "error" : "errors"}`;
  if (errors < 2 * PRIOR_ERRORS) return `Little evidence (${counted}): the model stays near the one it started from.`;
  if (errors < 1000)
    return `Some evidence (${counted}): the rate and the mix of types follow the pairs, and finer detail mostly does not.`;
  const sampled = stride > 1 ? ` One pair in ${stride} was enough for all but the rate.` : "";
  return `Strong evidence (${counted}): the rate, the mix and the commoner contexts follow the pairs.${sampled}`;
}

function scopeOf({ choice: { device, lexicon } }: Settings): Pick<CalibrationReport, "fitted" | "notFitted"> {
  if (device === "swipe") {
    return {
      fitted: ["The rate of misread words."],
      notFitted: [
        "The noise of strokes, and which words are confused: pairs hold no strokes, so these stay with the geometry.",
      ],
    };
  }
  const fitted = ["The rate.", "Each mechanism's weight, by key and context.", "Bursts."];
  const notFitted: string[] = [];
  if (device !== "keyboard") {
    fitted.push("How often taps miss, and in which direction.");
    notFitted.push("The spread of taps in millimetres: pairs hold no coordinates.");
  }
  const byLexicon = "Word slips, and how much more often a slip survives when it spells a word";
  if (lexicon) fitted.push(`${byLexicon}.`);
  else notFitted.push(`${byLexicon}: this language has no lexicon.`);
  return { fitted, notFitted };
}

function warningsAbout(
  { texts, withErrors, characters, tally, unexplained }: Calibration,
  received: number,
  { choice }: Settings,
): Warning[] {
  const length = texts.reduce((sum, text) => sum + text.length, 0);
  const checks: [applies: boolean, code: string, message: string][] = [
    [
      texts.length < 0.8 * received,
      "many-rewrites",
      `${received - texts.length} of ${received} pairs were set aside as rewrites. Are intended and typed the same texts?`,
    ],
    [withErrors === 0, "no-errors", "No pair that was used has a typo, so only the rate could move."],
    [
      withErrors > 0 && withErrors === texts.length,
      "no-clean-pairs",
      "Every pair has a typo. If clean ones were left out, the fitted rate is too high: send rate with the model.",
    ],
    [
      characters < 0.8 * length,
      "untypeable-letters",
      `The layout ${choice.layout.id} cannot type much of the intended text. If it is in another script, set layout or language.`,
    ],
    [
      unexplained > 0.1 * (tally.errors + unexplained) && unexplained >= 5,
      "many-unexplained",
      `Many edits match no mechanism of ${choice.device} on the layout ${choice.layout.id}. Check device and layout.`,
    ],
  ];
  return checks.filter(([applies]) => applies).map(([, code, message]) => ({ code, message }));
}
