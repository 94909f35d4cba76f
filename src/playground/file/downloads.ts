import { html } from "../dom.js";
import { words } from "../wording/language.js";

export interface Download {
  extension: string;
  /** For `/batch`. */
  options: { format: string; bom?: boolean };
}

export const DOWNLOADS = {
  // Unlike CSV, it opens the same whichever separator the user's Excel expects, and keeps 007 as 007.
  workbook: { extension: "xlsx", options: { format: "xlsx" } },
  // Without the byte-order mark Excel garbles accents.
  csv: { extension: "csv", options: { format: "csv", bom: true } },
  text: { extension: "txt", options: { format: "text" } },
} satisfies Record<string, Download>;

/** Long enough for any browser to have started the download. */
const KEEP_BLOB_MS = 60_000;

/** Saves what was made of the file `source`, and returns its name. */
export function save(content: Blob, source: File, { extension }: Download): string {
  const name = `${source.name.replace(/\.\w+$/, "")}-${words.file.suffix}.${extension}`;
  const href = URL.createObjectURL(content);
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_BLOB_MS);
  return name;
}
