import { Unzip, UnzipInflate } from "fflate";
import { DEFAULT_LIMITS, limitExceeded } from "../../limits.js";

/** Deflate shrinks data at most about a thousand times, so a slice this size cannot overshoot a limit by much. */
const SLICE_BYTES = 4096;

/** The XML files of a workbook. It counts what they really unpack to, since the sizes in a zip may be false. */
export function unpackXml(zip: Uint8Array, mostBytes: number): Map<string, Buffer> {
  const files = new Map<string, Buffer>();
  let [size, unfinished] = [0, 0];
  let failure: Error | undefined;
  const unzip = new Unzip((file) => {
    if (!/^xl\/.*\.xml(\.rels)?$/.test(file.name)) return;
    const chunks: Uint8Array[] = [];
    unfinished++;
    file.ondata = (error, chunk, isLast) => {
      if (error) failure ??= error;
      if (failure) return;
      size += chunk.length;
      chunks.push(chunk);
      if (!isLast) return;
      files.set(file.name, Buffer.concat(chunks.splice(0)));
      unfinished--;
    };
    file.start();
  });
  unzip.register(UnzipInflate);
  for (let start = 0; start < zip.length && !failure; start += SLICE_BYTES) {
    unzip.push(zip.subarray(start, start + SLICE_BYTES), start + SLICE_BYTES >= zip.length);
    if (size > mostBytes) throw tooLarge("The unpacked workbook", mostBytes);
  }
  if (failure || unfinished > 0) throw failure ?? new Error("it is cut short");
  return files;
}

export function tooLarge(subject: string, mostBytes: number): Error {
  return limitExceeded(subject, "bodyBytes", { ...DEFAULT_LIMITS, bodyBytes: mostBytes });
}
