import { readLimits } from "../../config.js";
import type { Limits } from "../../limits.js";

/** The limits of a command: none on a whole file, and on one text, pair or list the service's, with the same settings. */
export function commandLimits(): Limits {
  return readLimits(process.env, {
    bodyBytes: Infinity,
    batchResults: Infinity,
    batchCharacters: Infinity,
    batchErrors: Infinity,
    alignmentSteps: Infinity,
  });
}

/** A workbook is held in memory whole, so MAX_BODY_BYTES bounds what it unpacks to here too. */
export function mostUnpackedBytes(): number {
  return readLimits(process.env, {}).bodyBytes;
}
