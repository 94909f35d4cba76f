import { utf16Offsets } from "../../engine/text/offsets.js";
import type { BatchResult } from "../../schemas/batch.js";
import type { Frame, Slot } from "../batch/entries.js";
import { asciiJson } from "../read-json.js";
import { readsAs, yamlPlaces } from "../records/yaml.js";

/** A frame's text with one result for each of its items put in. Whatever did not change stays as it was written. */
export function fillFrame({ text, slots }: Frame, results: BatchResult[]): string {
  const words = slots.some(({ kind }) => kind === "words") ? results[0].text.split(" ") : [];
  const indexes: Int32Array[] = [];
  const indexAt = (item: number) => (indexes[item] ??= utf16Offsets(results[item].offsets, results[item].text));
  let [filled, done] = ["", 0];
  for (const slot of slots) {
    filled += text.slice(done, slot.start) + fill(slot, text.slice(slot.start, slot.end), results, words, indexAt);
    done = slot.end;
  }
  return filled + text.slice(done);
}

function fill(
  slot: Slot,
  written: string,
  results: BatchResult[],
  words: string[],
  indexAt: (item: number) => Int32Array,
): string {
  switch (slot.kind) {
    case "text":
      return results[slot.item].text;
    case "text-with-crlf":
      return results[slot.item].text.replaceAll("\n", "\r\n");
    case "words":
      return words.slice(slot.first, slot.first + slot.count).join(" ");
    case "json":
      return rewriteJson(written, results[slot.item]);
    case "yaml":
    case "yaml-in-flow":
      return rewriteYaml(written, results[slot.item], slot.kind === "yaml-in-flow");
    case "span": {
      const { text, spans = [], errors } = results[slot.item];
      const span = spans[slot.span];
      if (slot.part !== "copy") {
        const number = { ...span, last: span.end - 1, length: span.end - span.start }[slot.part];
        return number === Number(written) ? written : String(number);
      }
      const copy = text.slice(indexAt(slot.item)[span.start], indexAt(slot.item)[span.end]);
      const isSame = errors.length === 0 || [copy, JSON.stringify(copy), asciiJson(copy)].includes(written);
      return isSame ? written : JSON.stringify(copy);
    }
    case "unique-id":
      return results[0].variant === 0 ? written : `${written}-v${results[0].variant}`;
    case "first-variant":
      return results[0].variant === 0 ? written : "";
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
function rewriteJson(written: string, result: BatchResult): string {
  if (result.errors.length === 0) return written;
  // Python writes ASCII alone unless it is told otherwise, and a file that was so should stay so.
  const encode = NOT_ASCII.test(result.original) && !NOT_ASCII.test(written) ? asciiJson : JSON.stringify;
  if (!written.includes("\\")) return encode(result.text);
  let [at, unit] = [1, 0];
  const writtenAt = (wanted: number): number => {
    for (; unit < wanted; unit++) at += written[at] !== "\\" ? 1 : written[at + 1] === "u" ? 6 : 2;
    return at;
  };
  return withErrors(written, result, writtenAt, (text) => encode(text).slice(1, -1));
}

/** A YAML string in its own style, or in double quotes where that style cannot hold the typo. */
function rewriteYaml(written: string, result: BatchResult, isInFlow: boolean): string {
  if (result.errors.length === 0) return written;
  const encode = (text: string) =>
    written[0] === '"' ? JSON.stringify(text).slice(1, -1) : written[0] === "'" ? text.replaceAll("'", "''") : text;
  const rewritten = withErrors(written, result, yamlPlaces(written, result.original), encode);
  return readsAs(rewritten, result.text, isInFlow) ? rewritten : JSON.stringify(result.text);
}

/** `writtenAt` finds the original's UTF-16 offsets, in rising order, in what is written. */
function withErrors(
  written: string,
  { original, errors, offsets }: BatchResult,
  writtenAt: (offset: number) => number,
  encode: (text: string) => string,
): string {
  const unitAt = utf16Offsets(offsets, original);
  let [rewritten, done] = ["", 0];
  for (const error of errors) {
    const start = unitAt[error.position];
    rewritten += written.slice(done, writtenAt(start)) + encode(error.replacement);
    done = writtenAt(start + error.original.length);
  }
  return rewritten + written.slice(done);
}
