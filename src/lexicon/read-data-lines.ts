import { readDataFile } from "../data-file.js";

/** Reads a list with one entry a line from the package's data/ folder. */
export function readDataLines(path: string): string[] {
  return readDataFile(path).trimEnd().split("\n");
}
