import { isUtf8 } from "node:buffer";
import { KeyslipError } from "../../keyslip-error.js";

const ZIP = "PK\x03\x04";

const SIGNATURES: [start: string, kind: string, advice: string][] = [
  [ZIP, "a zip archive or a spreadsheet (.xlsx, .ods)", "Unpack it, or save the sheet as CSV."],
  [
    "\xd0\xcf\x11\xe0",
    "an old Office document (.xls, .doc) or one with a password",
    "Remove any password, and save the sheet as CSV or .xlsx.",
  ],
  ["%PDF-", "a PDF", "Export its text."],
  ["PAR1\x15", "a Parquet file", "Export it as CSV or NDJSON."],
  ["SQLite format 3\0", "a SQLite database", "Export a table as CSV."],
  ["\x1f\x8b", "gzip data", "Unpack it, or over HTTP send Content-Encoding: gzip."],
  ["\x28\xb5\x2f\xfd", "zstd data", "Unpack it."],
  ["\xfd7zXZ\0", "xz data", "Unpack it."],
  ["\xff\xfe\0\0", "UTF-32", "Save it as UTF-8."],
  ["\0\0\xfe\xff", "UTF-32", "Save it as UTF-8."],
];

export function isZip(head: Buffer): boolean {
  return head.toString("latin1", 0, ZIP.length) === ZIP;
}

/** Refuses a kind of file that people send in place of text, by its first bytes. */
export function refuseKnownBinary(head: Buffer): void {
  const start = head.toString("latin1", 0, 16);
  for (const [signature, kind, advice] of SIGNATURES) {
    if (start.startsWith(signature)) throw unsupportedFile(`The input is ${kind}, and is not read as text. ${advice}`);
  }
}

/** Refuses other binary data. A stray NUL in a log does not make it binary. */
export function refuseNulBytes(head: Buffer): void {
  if (!head.includes(0)) return;
  const nulBytes = head.filter((byte) => byte === 0).length;
  const lastAscii = head.findLastIndex((byte) => byte < 0x80);
  if (isUtf8(head.subarray(0, lastAscii)) && nulBytes <= 2 + head.length / 10) return;
  throw unsupportedFile("The input is not text: it holds NUL bytes. If it is UTF-16, declare its encoding.");
}

export function unsupportedFile(message: string): KeyslipError {
  return new KeyslipError("unsupported-file", message, 415);
}
