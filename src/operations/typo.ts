import { mistype } from "../engine/mistype.js";
import type { Typist } from "../engine/typist.js";
import { type Limits, withDefaultLimits } from "../limits.js";
import { checker } from "../schemas/checker.js";
import type { Span } from "../schemas/options.js";
import { TypoRequest, type TypoResponse } from "../schemas/typo.js";
import { checkSpans, checkText } from "./check-text.js";
import { resolveSeed, resolveSettings, type Settings, typistOf } from "./settings.js";

const checkRequest = checker(TypoRequest);

/** Types one text, with its mistakes. Throws a KeyslipError for a bad request. */
export function typo(request: TypoRequest, limits?: Partial<Limits>): TypoResponse {
  const { text, spans, seed } = checkRequest(request);
  const allowed = withDefaultLimits(limits);
  checkText(text, allowed);
  const settings = resolveSettings(request, allowed);
  checkSpans(spans, text, settings.task.offsets);
  return answerInto({}, settings, typistOf(settings), text, resolveSeed(seed), spans);
}

/** Adds the fields of a /typo answer to `head`, which is quicker than spreading them after it. */
export function answerInto<Head extends object>(
  head: Head,
  { model, choice, language, task }: Settings,
  typist: Typist,
  original: string,
  seed: number,
  spans: readonly Span[] | undefined,
): Head & TypoResponse {
  const typed = mistype(typist, task, original, seed, spans);
  const answer = head as Head & TypoResponse;
  answer.original = original;
  answer.text = typed.text;
  answer.errors = typed.errors;
  if (typed.spans) answer.spans = typed.spans;
  answer.seed = seed;
  answer.model = model.id;
  answer.device = choice.device;
  answer.profile = choice.profile;
  answer.layout = choice.layout;
  answer.language = language;
  answer.mode = choice.mode;
  answer.offsets = task.offsets;
  answer.warnings = typed.warnings;
  return answer;
}
