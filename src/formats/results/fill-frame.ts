import { utf16Offsets } from "../../engine/text/offsets.js";
import type { BatchResult } from "../../schemas/batch.js";
import { asciiJson } from "../ascii-json.js";
import type { Frame, Slot } from "../batch/entries.js";

/** A frame's text with one result for each of its items put in. Whatever did not change stays as it was written. */
export function fillFrame({ text, slots }: Frame, results: BatchResult[]): string {
  const words = slots[0]?.kind === "words" ? results[0].text.split(" ") : [];
  let [filled, done] = ["", 0];
  for (const slot of slots) {
    filled += text.slice(done, slot.start) + fill(slot, text.slice(slot.start, slot.end), results, words);
    done = slot.end;
  }
  return filled + text.slice(done);
}

function fill(slot: Slot, written: string, results: BatchResult[], words: string[]): string {
  switch (slot.kind) {
    case "text":
      return results[slot.item].text;
    case "words":
      return words.slice(slot.first, slot.first + slot.count).join(" ");
    case "json-string":
      return rewriteString(written, results[slot.item]);
    case "offset": {
      const offset = results[slot.item].spans?.[slot.span][slot.edge];
      return offset === Number(written) ? written : String(offset);
    }
    case "manifest": {
      const manifests = results.map(({ original, errors, seed, variant, model, device, warnings }, item) => {
        const path = slot.paths?.[item];
        return { path, original, errors, seed, variant, model, device, ...(warnings.length > 0 && { warnings }) };
      });
      return `,${JSON.stringify(slot.key)}:${JSON.stringify(slot.paths ? manifests : manifests[0])}`;
    }
  }
}

const NOT_ASCII = /[\u0080-\uffff]/;

/** A JSON string with the errors put in. The characters between them keep their escapes. */
function rewriteString(written: string, { original, text, errors, offsets }: BatchResult): string {
  if (errors.length === 0) return written;
  // Python writes ASCII alone unless it is told otherwise, and a file that was so should stay so.
  const encode = NOT_ASCII.test(original) && !NOT_ASCII.test(written) ? asciiJson : JSON.stringify;
  if (!written.includes("\\")) return encode(text);
  const unitAt = utf16Offsets(offsets, original);
  let [at, unit] = [1, 0];
  const writtenAt = (wanted: number): number => {
    for (; unit < wanted; unit++) at += written[at] !== "\\" ? 1 : written[at + 1] === "u" ? 6 : 2;
    return at;
  };
  let [rewritten, done] = ["", 0];
  for (const error of errors) {
    const start = unitAt[error.position];
    rewritten += written.slice(done, writtenAt(start)) + encode(error.replacement).slice(1, -1);
    done = writtenAt(start + error.original.length);
  }
  return rewritten + written.slice(done);
}
