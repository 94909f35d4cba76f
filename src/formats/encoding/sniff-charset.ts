import { isUtf8 } from "node:buffer";
import { KeyslipError } from "../../keyslip-error.js";
import { type Charset, UTF_8, UTF_16BE, UTF_16LE } from "./charset.js";

/** How much of an input's start is looked at. */
export const HEAD_BYTES = 1024;

const SAVE_AS_CSV = "Save the sheet as CSV.";
const SIGNATURES: [start: string, kind: string, advice: string][] = [
  ["PK\x03\x04", "a zip archive or a spreadsheet (.xlsx, .ods)", "Unpack it, or save the sheet as CSV."],
  ["\xd0\xcf\x11\xe0", "an Office document (.xls, .doc)", SAVE_AS_CSV],
  ["%PDF-", "a PDF", "Export its text."],
  ["PAR1\x15", "a Parquet file", "Export it as CSV or NDJSON."],
  ["SQLite format 3\0", "a SQLite database", "Export a table as CSV."],
  ["\x1f\x8b", "gzip data", "Unpack it, or over HTTP send Content-Encoding: gzip."],
  ["\x28\xb5\x2f\xfd", "zstd data", "Unpack it."],
  ["\xfd7zXZ\0", "xz data", "Unpack it."],
  ["\xff\xfe\0\0", "UTF-32", "Save it as UTF-8."],
  ["\0\0\xfe\xff", "UTF-32", "Save it as UTF-8."],
];

const BYTE_ORDER_MARKS: [mark: string, charset: Charset][] = [
  ["\xef\xbb\xbf", UTF_8],
  ["\xff\xfe", UTF_16LE],
  ["\xfe\xff", UTF_16BE],
];

/** The charset that the start of an input shows, if any, and the length of its byte-order mark. Refuses binary files. */
export function sniffCharset(head: Buffer, declared?: Charset): { charset?: Charset; markLength: number } {
  const start = head.toString("latin1", 0, 16);
  for (const [signature, kind, advice] of SIGNATURES) {
    if (start.startsWith(signature)) throw notText(`The input is ${kind}, which keyslip does not read. ${advice}`);
  }
  const [mark, marked] = BYTE_ORDER_MARKS.find(([bytes]) => start.startsWith(bytes)) ?? ["", undefined];
  const charset = marked ?? [UTF_16LE, UTF_16BE].find((wide) => readsAs(wide, head));
  if (charset && charset !== UTF_8 && declared === UTF_8) {
    throw new KeyslipError("invalid-encoding", `The input is declared as UTF-8, but it is ${charset.name}.`);
  }
  if (!charset && !declared && isBinary(head)) {
    throw notText("The input is not text: it holds NUL bytes. If it is UTF-16, declare its encoding.");
  }
  return { charset: charset ?? declared, markLength: mark.length };
}

/** In UTF-16, alphabets from Latin to Arabic have a high byte below 9: a control character, were it 8-bit text. */
function readsAs(charset: Charset, head: Buffer): boolean {
  if (head.length % 2 === 1) return false;
  const text = (charset === UTF_16BE ? Buffer.from(head).swap16() : head).toString("utf16le");
  const others = text.replace(/[^\u0900-\uffff]/g, "").length;
  return others * 2 < text.length && !text.includes("\0");
}

/** A stray NUL in a log does not make it binary. */
function isBinary(head: Buffer): boolean {
  const nulBytes = head.filter((byte) => byte === 0).length;
  if (nulBytes === 0) return false;
  const lastAscii = head.findLastIndex((byte) => byte < 0x80);
  return !isUtf8(head.subarray(0, lastAscii)) || nulBytes > 2 + head.length / 10;
}

function notText(message: string): KeyslipError {
  return new KeyslipError("unsupported-file", message, 415);
}
