import { existsSync, writeFileSync } from "node:fs";
import { goldenFiles } from "../test/golden/golden-files.js";

// Writes the golden files that are missing. One that exists pins released output, so it is never written again.
// Until a model is released, delete its files to have them written afresh.

for (const { path, cases } of [...(await goldenFiles("quick")), ...(await goldenFiles("slow"))]) {
  if (existsSync(path)) continue;
  const lines = Object.entries(cases).map(([key, run]) => `${JSON.stringify(key)}: ${JSON.stringify(run())}`);
  writeFileSync(path, `{\n${lines.join(",\n")}\n}\n`);
  console.log(`Wrote ${path}`);
}
