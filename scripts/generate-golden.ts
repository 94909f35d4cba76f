import { existsSync, writeFileSync } from "node:fs";
import { GOLDEN_CASES } from "../test/golden/cases.js";

// Writes the golden files that are missing. One that exists pins released output, so it is never written again.

for (const [name, cases] of Object.entries(GOLDEN_CASES)) {
  const path = `test/golden/model-1-${name}.json`;
  if (existsSync(path)) continue;
  const lines = Object.entries(cases).map(([key, run]) => `${JSON.stringify(key)}: ${JSON.stringify(run())}`);
  writeFileSync(path, `{\n${lines.join(",\n")}\n}\n`);
  console.log(`Wrote ${path}`);
}
