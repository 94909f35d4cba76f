import { readFileSync } from "node:fs";

/** Reads a file of the package's data/ folder. */
export function readDataFile(path: string): string {
  return readFileSync(new URL(`../data/${path}`, import.meta.url), "utf8");
}
