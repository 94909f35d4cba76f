import type { Model } from "../../src/schemas/model.js";
import { fitKeyboardProfiles } from "../model/fit-keyboard.js";
import { fitTouchDevices } from "../model/fit-touch.js";
import { guessProfiles } from "../model/guessed-profiles.js";
import { setKeyboardAccents, setTouchAccents } from "../model/set-accents.js";
import { EVERYONE, readKeyboardFirstPass, readSentences, readSubmitted } from "../model/typing-data.js";
import { setWeightsWithoutLexicon } from "../model/without-lexicon.js";
import { fitEnglishPhone } from "./fit-phone.js";
import { fitSwipe } from "./fit-swipe.js";
import { fitTypicalOnFirstPass } from "./fit-typical.js";
import { setSentenceGaps } from "./set-sentence-gaps.js";

/**
 * Model "2", with its fingers fitted afresh to the given people. The Finnish phone typists are always used, as no
 * benchmark judges on them.
 */
export function fitFingers(folder: string, people = EVERYONE): Model {
  const submitted = readSubmitted(folder).filter(({ id }) => people(id));
  const firstPass = readKeyboardFirstPass(folder, people);
  const model = fitTypicalOnFirstPass(submitted, firstPass.pairs);
  setWeightsWithoutLexicon(
    model,
    submitted.map(({ intended }) => intended),
  );
  fitKeyboardProfiles(model, folder, submitted, firstPass);
  guessProfiles(model);
  setKeyboardAccents(model, folder);
  fitTouchDevices(model, folder, () => fitEnglishPhone(model, folder, people));
  fitSwipe(model, folder, people);
  setTouchAccents(model, folder);
  setSentenceGaps(model, readSentences(folder, "en"));
  return model;
}
