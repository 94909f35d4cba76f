import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./server.js";

export const READMES = ["README.md", "README.es.md"];

/** A page's fenced blocks of code, in order. */
export function blocksOf(page: string): { language: string; code: string }[] {
  const blocks = readFileSync(join(ROOT, page), "utf8").matchAll(/^```(\w+)\n(.*?)\n```$/gms);
  return [...blocks].map(([, language, code]) => ({ language, code }));
}
