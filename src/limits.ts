import { KeyslipError } from "./keyslip-error.js";

/** How much one call may ask for. Characters are code points. */
export interface Limits {
  textCharacters: number;
  bodyBytes: number;
  batchResults: number;
  batchCharacters: number;
  batchErrors: number;
  pairCharacters: number;
  alignmentSteps: number;
  likelyCharacters: number;
  keepCharacters: number;
  vocabularyCharacters: number;
  keystrokeCharacters: number;
  misspellingCharacters: number;
}

export const DEFAULT_LIMITS: Readonly<Limits> = {
  textCharacters: 1_000_000,
  bodyBytes: 64 * 1024 * 1024,
  batchResults: 200_000,
  batchCharacters: 50_000_000,
  batchErrors: 2_000_000,
  pairCharacters: 10_000,
  alignmentSteps: 100_000_000,
  likelyCharacters: 1_000,
  keepCharacters: 4_000_000,
  vocabularyCharacters: 2_000_000,
  keystrokeCharacters: 20_000,
  misspellingCharacters: 2_000_000,
};

/** The environment variable that sets each limit, and what the limit counts. */
export const LIMIT_SETTINGS: Readonly<Record<keyof Limits, { setting: string; unit: string }>> = {
  textCharacters: { setting: "MAX_TEXT_CHARACTERS", unit: "characters in one text" },
  bodyBytes: { setting: "MAX_BODY_BYTES", unit: "bytes in a request body, after decompression" },
  batchResults: { setting: "MAX_BATCH_RESULTS", unit: "results in one batch" },
  batchCharacters: { setting: "MAX_BATCH_CHARACTERS", unit: "characters in the results of one batch" },
  batchErrors: { setting: "MAX_BATCH_ERRORS", unit: "expected errors in one batch" },
  pairCharacters: { setting: "MAX_PAIR_CHARACTERS", unit: "characters in a pair to align" },
  alignmentSteps: { setting: "MAX_ALIGNMENT_STEPS", unit: "steps in aligning long texts that differ widely" },
  likelyCharacters: { setting: "MAX_LIKELY_CHARACTERS", unit: "characters in a text whose likely typos are listed" },
  keepCharacters: { setting: "MAX_KEEP_CHARACTERS", unit: "characters in one list of phrases to keep" },
  vocabularyCharacters: { setting: "MAX_VOCABULARY_CHARACTERS", unit: "characters in one vocabulary" },
  keystrokeCharacters: { setting: "MAX_KEYSTROKE_CHARACTERS", unit: "characters in a text that is typed key by key" },
  misspellingCharacters: { setting: "MAX_MISSPELLING_CHARACTERS", unit: "characters in one list of misspellings" },
};

export function withDefaultLimits(limits?: Partial<Limits>): Limits {
  return limits ? { ...DEFAULT_LIMITS, ...limits } : DEFAULT_LIMITS;
}

/** The refusal for `subject` (a field, an item, "The batch") going past a limit. */
export function limitExceeded(subject: string, limit: keyof Limits, limits: Limits): KeyslipError {
  const { setting, unit } = LIMIT_SETTINGS[limit];
  const most = limits[limit].toLocaleString("en-US");
  return new KeyslipError(
    "limit-exceeded",
    `${subject} is over the limit of ${most} ${unit}. Send less, or raise ${setting}.`,
    413,
  );
}
