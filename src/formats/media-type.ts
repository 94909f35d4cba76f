import { KeyslipError } from "../keyslip-error.js";
import { quote } from "../wording.js";
import type { Format } from "./source.js";

/** Each format's media type, followed by other names that clients give it. */
export const MEDIA_TYPES: Readonly<Record<Format, readonly string[]>> = {
  json: ["application/json"],
  ndjson: ["application/x-ndjson", "application/ndjson", "application/jsonl", "application/x-jsonlines"],
  text: ["text/plain"],
  // Windows calls a .csv file application/vnd.ms-excel.
  csv: ["text/csv", "application/csv", "application/vnd.ms-excel"],
  tsv: ["text/tab-separated-values", "text/tsv"],
};

export interface ContentType {
  format: Format;
  charset?: string;
  /** RFC 4180's `header=present` or `header=absent`. */
  header?: boolean;
}

/** Reads a Content-Type header, refusing formats that are not `accepted`. */
export function readContentType(header: string | undefined, accepted: readonly Format[]): ContentType {
  const type = (header ?? "").split(";")[0].trim().toLowerCase();
  const format = accepted.find((candidate) => MEDIA_TYPES[candidate].includes(type));
  if (!header || !format) throw unsupported(type, accepted);
  const hasHeader = /;\s*header="?(present|absent)/i.exec(header)?.[1];
  return {
    format,
    charset: /;\s*charset\s*=\s*"?([^";\s]+)/i.exec(header)?.[1],
    header: hasHeader === undefined ? undefined : hasHeader.toLowerCase() === "present",
  };
}

function unsupported(type: string, accepted: readonly Format[]): KeyslipError {
  let cause = `The Content-Type ${quote(type)} is not supported here.`;
  if (type === "") cause = "The request has no Content-Type.";
  if (type === "application/x-www-form-urlencoded") cause = `The Content-Type is ${type}, as \`curl -d\` sets it.`;
  if (type === "multipart/form-data") cause = "The body is a form upload: send the file itself as the body.";
  const types = accepted.map((format) => MEDIA_TYPES[format][0]);
  const allowed = types.length === 1 ? types[0] : `one of ${types.join(", ")}`;
  const file = types.length === 1 ? "" : ", and --data-binary @FILE for a file";
  const message = `${cause} Send ${allowed} (with curl, -H 'Content-Type: ${types[0]}'${file}).`;
  return new KeyslipError("unsupported-media-type", message, 415);
}
