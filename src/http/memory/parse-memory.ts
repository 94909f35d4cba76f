import type { Config } from "../../config.js";
import type { RequestBody } from "../../formats/body-source.js";
import { KeyslipError } from "../../keyslip-error.js";

const [QUOTE, BACKSLASH, OPEN_OBJECT, OPEN_LIST, COLON, COMMA] = Buffer.from('"\\{[:,');

/** Generous bytes of heap for each byte of a body, and for each thing that parsing it makes. */
const COST = { byte: 4, object: 160, list: 128, field: 32, value: 16, wideField: 1024 };
/** An object with more fields is no request, and one with millions would take minutes to parse. */
const MOST_USUAL_FIELDS = 100_000;

export type Heap = Pick<Config, "workerHeapMb" | "heapSetting">;

export function outOfHeap({ workerHeapMb, heapSetting }: Heap): KeyslipError {
  const message = `The request needs more than a worker's ${workerHeapMb} MB of memory. Send less, or raise ${heapSetting}.`;
  return new KeyslipError("limit-exceeded", message, 413);
}

/**
 * Refuses a body that might not fit a worker's heap, such as millions of `{}`.
 * Nothing can interrupt JSON.parse, so running out of memory inside it ends the whole process.
 */
export function checkParseMemory({ bytes, contentType = "" }: RequestBody, heap: Heap): void {
  // Quotes hide nothing in a table, whose cells may hold JSON, or in UTF-16, where such a byte may be half a letter.
  const isPlainJson = /json/i.test(contentType) && !bytes.includes(0);
  let left = heap.workerHeapMb * 1024 * 1024 - COST.byte * bytes.length;
  let fields = 0;
  let inString = false;
  for (let at = 0; at < bytes.length && left >= 0; at++) {
    const byte = bytes[at];
    if (byte === QUOTE) inString = isPlainJson && !inString;
    else if (inString) at += Number(byte === BACKSLASH);
    else if (byte === COMMA) left -= COST.value;
    else if (byte === COLON) left -= isPlainJson && ++fields > MOST_USUAL_FIELDS ? COST.wideField : COST.field;
    else if (byte === OPEN_LIST) left -= COST.list;
    else if (byte === OPEN_OBJECT) [left, fields] = [left - COST.object, 0];
  }
  if (left < 0) throw outOfHeap(heap);
}
