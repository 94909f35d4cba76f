import { blockReader } from "../../src/formats/batch/line-items.js";
import { readBatchInput } from "../../src/formats/batch/open-batch.js";
import type { Format, Source } from "../../src/formats/source.js";
import type { KeyslipError } from "../../src/keyslip-error.js";

export type Content = string | Uint8Array;

/** A source whose bytes arrive in chunks of these sizes, repeated. */
export function sourceOf(format: Format, content: Content, options = {}, sizes = [65_536]): Source {
  const bytes = Buffer.from(content);
  const chunks: Buffer[] = [];
  for (let start = 0; start < bytes.length; start += chunks[chunks.length - 1].length) {
    chunks.push(bytes.subarray(start, start + sizes[chunks.length % sizes.length]));
  }
  return { format, chunks, options, spell: (option, value) => `${option}=${value}` };
}

export async function entriesOf(...args: Parameters<typeof sourceOf>) {
  const entries = [];
  const source = sourceOf(...args);
  const { parts } = await readBatchInput(source);
  for await (const part of parts)
    entries.push(...("entries" in part ? part : blockReader(source, false)(part)).entries);
  return entries;
}

export async function itemsOf(...args: Parameters<typeof sourceOf>) {
  return (await entriesOf(...args)).map(({ value }) => value);
}

export function refusalOf(work: Promise<unknown>): Promise<KeyslipError> {
  return work.then(
    (value) => Promise.reject(new Error(`Accepted: ${JSON.stringify(value)}`)),
    (error) => (error.name === "KeyslipError" ? error : Promise.reject(error)),
  );
}

export const latin1 = (text: string) => Buffer.from(text, "latin1");
export const utf16le = (text: string) => Buffer.from(text, "utf16le");
export const utf16be = (text: string) => utf16le(text).swap16();

export function bodyOf(contentType: string | undefined, content: Content, query = {}) {
  return { contentType, bytes: new Uint8Array(Buffer.from(content)), query };
}

export async function chunksOf<Chunk>({ chunks }: { chunks: AsyncIterable<Chunk> | Chunk[] }) {
  const all: Chunk[] = [];
  for await (const chunk of chunks) all.push(chunk);
  return all;
}
