import { createHash } from "node:crypto";

/** Names a test by its texts, so that two reports can tell whether they measured the same thing. */
export function fingerprint(items: readonly { original: string; text: string }[]): string {
  const hash = createHash("sha256");
  for (const { original, text } of items) hash.update(`${original.length} ${text.length} ${original}${text}`);
  return hash.digest("hex").slice(0, 16);
}
