import { inItem, KeyslipError } from "../keyslip-error.js";
import { parseLanguageTag } from "../layouts/languages.js";
import { LEXICON_LANGUAGES, type Lexicon, loadLexicon } from "../lexicon/load-lexicon.js";
import { type Limits, limitExceeded, withDefaultLimits } from "../limits.js";
import { checker, checkWellFormed } from "../schemas/checker.js";
import {
  DEFAULT_MAX_FAILURES,
  DIFFERENCES,
  type Difference,
  type EvaluateItem,
  EvaluateRequest,
  type EvaluateResponse,
  REPORT_FORMAT,
} from "../schemas/evaluate.js";
import type { Warning } from "../schemas/typo.js";
import type { Meter } from "../scoring/align.js";
import { type Folding, folding } from "../scoring/corrections/folding.js";
import { inferErrors } from "../scoring/corrections/infer-errors.js";
import { judge } from "../scoring/corrections/judge.js";
import { locateErrors } from "../scoring/corrections/locate-errors.js";
import { type JudgedItem, Scoreboard } from "../scoring/corrections/scoreboard.js";
import { fingerprint } from "../scoring/fingerprint.js";
import type { OffsetUnit } from "../vocabulary.js";
import { alignmentBudget } from "./alignment-budget.js";
import { countCharacters } from "./check-text.js";

const checkRequest = checker(EvaluateRequest);
const MOST_LANGUAGES_NAMED = 10;
/** Typos and their corrections may be longer than the longest original. */
const MOST_GROWTH = 3;

interface Language {
  primary: string;
  folding: Folding;
  lexicon: Lexicon | undefined;
}

/** Scores a corrector: what became of each error, and of the words that had none. */
export function evaluate(request: EvaluateRequest, limits?: Partial<Limits>): EvaluateResponse {
  const { items, ...options } = checkRequest(request);
  const allowed = withDefaultLimits(limits);
  const ignore = DIFFERENCES.filter((difference) => options.ignore?.includes(difference));
  const defaultTag = parseLanguageTag(options.language ?? "en").tag;
  const languages = new Map<string, Language>();
  const scoreboard = new Scoreboard(options.maxFailures ?? DEFAULT_MAX_FAILURES);
  const meterFor = alignmentBudget(allowed);
  for (const [index, item] of items.entries()) {
    const tag = item.language ?? defaultTag;
    const language = languages.get(tag) ?? inItem("items", index, (path) => resolveLanguage(tag, ignore, path));
    languages.set(tag, language);
    const unit = item.offsets ?? options.offsets ?? "codepoint";
    scoreboard.add(inItem("items", index, () => judgeItem(item, index, language, unit, allowed, meterFor)));
  }
  const scores = scoreboard.scores();
  const warnings = warningsFor(scores.overall.errors, [...languages.values()]);
  return { format: REPORT_FORMAT, fingerprint: fingerprint(items), ignore, items: items.length, ...scores, warnings };
}

function resolveLanguage(tag: string, ignore: Difference[], path: string): Language {
  try {
    const { primary } = parseLanguageTag(tag);
    return { primary, folding: folding(ignore, primary), lexicon: loadLexicon(primary) };
  } catch (error) {
    throw error instanceof KeyslipError ? new KeyslipError(error.code, `${path}.${error.message}`) : error;
  }
}

function judgeItem(
  item: EvaluateItem,
  index: number,
  language: Language,
  unit: OffsetUnit,
  limits: Limits,
  meterFor: (path: string) => Meter,
): JudgedItem {
  const path = `items[${index}]`;
  const { original, text, id = index, variant } = item;
  const answers = typeof item.corrected === "string" ? [item.corrected] : item.corrected;
  checkWellFormed(original, `${path}.original`);
  checkWellFormed(text, `${path}.text`);
  for (const answer of answers) checkWellFormed(answer, `${path}.corrected`);
  const corrected = answers[0] ?? text;
  const checkLength = (field: string, value: string, limit: keyof Limits, slack = 1) => {
    if (countCharacters(value) > slack * limits[limit]) throw limitExceeded(`${path}.${field}`, limit, limits);
  };
  checkLength("original", original, "textCharacters");
  checkLength("text", text, "textCharacters", MOST_GROWTH);
  checkLength("corrected", corrected, "textCharacters", MOST_GROWTH);
  if (!item.errors && original !== text) {
    checkLength("original", original, "pairCharacters");
    checkLength("text", text, "pairCharacters");
  }

  const meter = meterFor(path);
  const errors = item.errors
    ? locateErrors({ original, text, errors: item.errors }, unit, path)
    : inferErrors(original, text, language.primary, language.lexicon, meter);
  const verdicts = judge({ original, text, corrected, errors }, language.folding, meter);
  return {
    name: variant === undefined ? { id } : { id, variant },
    original,
    text,
    corrected,
    errors,
    answers,
    isRanked: typeof item.corrected !== "string",
    verdicts,
    folding: language.folding,
    lexicon: language.lexicon,
  };
}

function warningsFor(errors: number, languages: Language[]): Warning[] {
  if (errors === 0)
    return [{ code: "no-errors", message: "There was no error to score, so the fix rate means nothing." }];
  const lacking = [...new Set(languages.filter(({ lexicon }) => !lexicon).map(({ primary }) => primary))];
  if (lacking.length === 0) return [];
  const named = lacking.slice(0, MOST_LANGUAGES_NAMED).join(", ");
  const message = `There is no lexicon for ${named}, so real-word errors in it are not recognised. Lexicons: ${LEXICON_LANGUAGES.join(", ")}.`;
  return [{ code: "no-lexicon", message }];
}
