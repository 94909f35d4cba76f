import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fitKeystrokes } from "./keystrokes/fit.js";
import { readTraces, TRACES_FILE } from "./keystrokes/traces.js";

// Fits a model's keystrokes to everyone in the data. bench/keystroke-realism.ts judges the same fit on people left out.

const [folder, output] = process.argv.slice(2);
if (!output || !existsSync(join(folder, TRACES_FILE))) {
  console.error(`Usage: npm run fit:keystrokes -- DATA_FOLDER OUTPUT.json\nThe folder must hold ${TRACES_FILE}.`);
  process.exit(2);
}

// A list of numbers goes on one line.
const json = JSON.stringify(fitKeystrokes(readTraces(folder)), null, 1).replace(/\[[-\d.,\s]+\]/g, (list) =>
  list.replace(/\s+/g, "").replaceAll(",", ", "),
);
writeFileSync(output, `${json}\n`);
