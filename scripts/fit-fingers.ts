import { existsSync } from "node:fs";
import { join } from "node:path";
import { fitFingers } from "./fingers/fit.js";
import { writeModel } from "./model/write-model.js";

// Fits the fingers of model "2" to everyone in the data. bench/realism.ts judges the same fit on people left out.

const [folder, output] = process.argv.slice(2);
if (!output || !existsSync(join(folder, "keyboard-submitted.tsv"))) {
  console.error(
    "Usage: npm run fit:fingers -- DATA_FOLDER OUTPUT.json\nThe folder must hold keyboard-submitted.tsv and the rest.",
  );
  process.exit(2);
}

const { format, parameters, profiles, devices } = fitFingers(folder);
writeModel(output, { format, parameters, profiles, devices });
