import { existsSync } from "node:fs";
import { join } from "node:path";
import { writeModelParts } from "./model/write-model.js";
import { fitModel2 } from "./model-2/fit.js";

// Fits model "2" to everyone in the data, but for its keystrokes. bench:realism judges the same fit on people left out.

const [folder, output] = process.argv.slice(2);
if (!output || !existsSync(join(folder, "writing")) || !existsSync(output)) {
  console.error("Usage: npm run fit:model-2 -- DATA_FOLDER OUTPUT_FOLDER\ndocs/models.md lists the data's files.");
  process.exit(2);
}

writeModelParts(output, fitModel2(folder));
