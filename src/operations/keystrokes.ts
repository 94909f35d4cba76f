import { type KeystrokeOptions, keystrokesOf, mendingChoiceOf, type Typist } from "../engine/index.js";
import { type Limits, limitExceeded, withDefaultLimits } from "../limits.js";
import { checker } from "../schemas/checker.js";
import { type Keystroke, KeystrokesRequest, type KeystrokesResponse } from "../schemas/keystrokes.js";
import type { TypoResponse } from "../schemas/typo.js";
import { countCharacters } from "./check-text.js";
import { webDriverActions } from "./keystrokes/webdriver.js";
import { requireOfModel } from "./resolve-model.js";
import { resolveSettings, type Settings } from "./settings.js";
import { typistOf } from "./typist-cache.js";
import { typo } from "./typo.js";

const checkRequest = checker(KeystrokesRequest);

/** Errors lengthen a text, but only a user's own misspellings can make it this many times as long. */
const MOST_GROWTH = 3;

/** Types one text key by key: the answer of `typo`, and the way there. Throws a KeyslipError for a bad request. */
export function keystrokes(request: KeystrokesRequest, limits?: Partial<Limits>): KeystrokesResponse {
  const { wpm, mend, format, ...options } = checkRequest(request);
  const allowed = withDefaultLimits(limits);
  // A slip that gets mended may fall anywhere, so the phrases to keep need no second compiling.
  const settings = resolveSettings({ ...options, keep: undefined }, allowed);
  checkCanPress(settings, countCharacters(options.text), allowed);
  const answer = typo({ ...options, explain: true }, allowed);
  const pressed = pressKeys(answer, settings, { wpm, mend }, allowed, typistOf);
  if (format !== "webdriver") return { ...answer, keystrokes: pressed };
  const { actions, warnings } = webDriverActions(pressed);
  return { ...answer, warnings: [...answer.warnings, ...warnings], actions };
}

/** Refuses a text of this many characters if it cannot be typed key by key. */
export function checkCanPress({ model }: Settings, characters: number, limits: Limits): void {
  if (characters > limits.keystrokeCharacters) throw limitExceeded("text", "keystrokeCharacters", limits);
  requireOfModel(model, ["keystrokes"]);
}

/**
 * The keystrokes of an answer that was typed with `explain`, as its evidence holds the taps and strokes behind the
 * errors. The explanation is then taken out of the answer, unless the settings ask for it.
 */
export function pressKeys(
  answer: TypoResponse,
  settings: Settings,
  options: KeystrokeOptions,
  limits: Limits,
  compile: (settings: Settings) => Typist,
): Keystroke[] {
  const { choice, task } = settings;
  if (countCharacters(answer.text) > MOST_GROWTH * limits.keystrokeCharacters)
    throw limitExceeded("The text with its misspellings", "keystrokeCharacters", limits);
  const pressed = keystrokesOf(compile({ ...settings, choice: mendingChoiceOf(choice, task) }), task, answer, options);
  if (task.explain) return pressed;
  answer.errors = answer.errors.map(({ evidence: _, ...error }) => error);
  if (answer.beforeAutocorrect) delete answer.beforeAutocorrect;
  return pressed;
}
