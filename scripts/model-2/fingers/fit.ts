import type { Model } from "../../../src/schemas/model.js";
import { fitKeyboardProfiles } from "../../model/fit-keyboard.js";
import { fitTouchDevices } from "../../model/fit-touch.js";
import { guessProfiles } from "../../model/guessed-profiles.js";
import { setKeyboardAccents, setTouchAccents } from "../../model/set-accents.js";
import { type People, readKeyboardFirstPass, readSentences, readSubmitted } from "../../model/typing-data.js";
import { setWeightsWithoutLexicon } from "../../model/without-lexicon.js";
import { fitEnglishPhone } from "./fit-phone.js";
import { fitSwipe } from "./fit-swipe.js";
import { fitTypicalOnFirstPass } from "./fit-typical.js";
import { setSentenceGaps } from "./set-sentence-gaps.js";

/** Fits a starting model's fingers. The Finnish phone typists are always used, as no benchmark judges on them. */
export function fitFingers(model: Model, folder: string, people: People): void {
  const submitted = readSubmitted(folder).filter(({ id }) => people(id));
  const firstPass = readKeyboardFirstPass(folder, people);
  fitTypicalOnFirstPass(model, submitted, firstPass.pairs);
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
}
