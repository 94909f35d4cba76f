import { existsSync } from "node:fs";
import { join } from "node:path";
import { fitKeyboardProfiles, fitTypical } from "./model/fit-keyboard.js";
import { fitTouchDevices } from "./model/fit-touch.js";
import { guessProfiles } from "./model/guessed-profiles.js";
import { setKeyboardAccents, setTouchAccents } from "./model/set-accents.js";
import { readKeyboardFirstPass, readSubmitted } from "./model/typing-data.js";
import { setWeightsWithoutLexicon } from "./model/without-lexicon.js";
import { writeModel } from "./model/write-model.js";

// Fits model "1". docs/models.md lists the files that the data folder must hold.

const [folder, output] = process.argv.slice(2);
if (!output || !existsSync(join(folder, "keyboard-submitted.tsv"))) {
  console.error(
    "Usage: npm run fit:model -- DATA_FOLDER OUTPUT.json\nThe folder must hold keyboard-submitted.tsv and the rest.",
  );
  process.exit(2);
}

const submitted = readSubmitted(folder);
console.error("Fitting typical");
const model = fitTypical(submitted);
setWeightsWithoutLexicon(
  model,
  submitted.map(({ intended }) => intended),
);
console.error("Fitting the other profiles");
fitKeyboardProfiles(model, folder, submitted, readKeyboardFirstPass(folder));
guessProfiles(model);
setKeyboardAccents(model, folder);
console.error("Fitting the touch devices");
fitTouchDevices(model, folder);
setTouchAccents(model, folder);

writeModel(output, model);
