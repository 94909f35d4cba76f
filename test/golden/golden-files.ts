import { readdirSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { GOLDEN_CASES } from "./cases.js";
import type { Cases } from "./pin.js";

/** `npm test` checks the quick files, and `npm run test:slow` the slow ones. */
export type Pace = "quick" | "slow";

export interface GoldenFile {
  name: string;
  path: string;
  cases: Cases;
}

const pathOf = (name: string) => fileURLToPath(new URL(name, import.meta.url));

const GROUPS_OF_CASES_TS = { quick: ["options"], slow: ["profiles", "layouts", "others"] };

/** Each NAME.ts in the folder of that pace exports the `cases` of the NAME.json beside it. */
export async function goldenFiles(pace: Pace): Promise<GoldenFile[]> {
  const files = GROUPS_OF_CASES_TS[pace].map((group) => ({
    name: `model-1-${group}`,
    path: pathOf(`model-1-${group}.json`),
    cases: GOLDEN_CASES[group],
  }));
  for (const file of readdirSync(pathOf(pace)).filter((name) => name.endsWith(".ts"))) {
    const name = file.slice(0, -".ts".length);
    const { cases } = await import(pathOf(`${pace}/${file}`));
    files.push({ name, path: pathOf(`${pace}/${name}.json`), cases });
  }
  return files;
}
