import type { Options } from "../../formats/read-query.js";
import { type Format, tableOptionIn } from "../../formats/source.js";

const EXTENSIONS: Record<string, Format> = {
  txt: "text",
  ndjson: "ndjson",
  jsonl: "ndjson",
  json: "json",
  csv: "csv",
  tsv: "tsv",
  tab: "tsv",
};

/** A header with `text` among its names. Commas and semicolons need `id` too, since prose has them. */
const TABLE_HEADER = /^(?:sep=.$|(?=.*\t)(?:.*\t)? *"?text"? *(?:\t|$)|"?id"? *[,;](?:.*[,;])? *"?text"? *(?:[,;]|$))/i;

export function formatOfName(path: string | undefined): Format | undefined {
  const extension = /\.(\w+?)(?:\.gz)?$/i.exec(path ?? "")?.[1].toLowerCase() ?? "";
  return Object.hasOwn(EXTENSIONS, extension) ? EXTENSIONS[extension] : undefined;
}

/**
 * An input's format by its name, and where that says little by its first bytes and the options given.
 * Excel's "Unicode Text" is a table called .txt, and NDJSON is often called .json.
 */
export function guessFormat(path: string | undefined, head: Buffer, options: Options): Format | undefined {
  const named = formatOfName(path);
  // Enough to see ASCII in any encoding.
  const start = head
    .toString("latin1")
    .replace(/^(\xef\xbb\xbf|\xff\xfe|\xfe\xff)|\0/g, "")
    .trimStart();
  if (named === "json") return /^\{.*\}\s*\n\s*\{/.test(start) ? "ndjson" : "json";
  if (named === "ndjson" && start.startsWith("[")) return "json";
  if (named !== undefined && named !== "text") return named;
  if (/^\[\s*["{]|^\{\s*\n\s*"|^\{(?=").*"(items|pairs)"\s*:\s*\[/.test(start)) return "json";
  if (/^\{\s*"[^"\n]*"\s*:/.test(start)) return "ndjson";
  const [firstLine] = start.split(/[\r\n]/);
  if (tableOptionIn(options) || TABLE_HEADER.test(firstLine)) return firstLine.includes("\t") ? "tsv" : "csv";
  return named;
}
