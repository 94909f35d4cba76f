import { createRequire } from "node:module";

const require = createRequire(import.meta.url);

/** The words of a text, split at white space. */
export function wordList(text: string): string[] {
  return text.split(/\s+/).filter(Boolean);
}

/** A JSON array of words from an installed package, in lower case and NFC. */
export function packagedWordList(path: string): string[] {
  return (require(path) as string[]).map((word) => word.toLowerCase().normalize("NFC"));
}
