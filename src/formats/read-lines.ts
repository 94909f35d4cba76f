import { LineDecoder } from "./encoding/line-decoder.js";
import { readBytes, type Source } from "./source.js";

// Readers yield a chunk's worth at a time: an await for every row would cost more than its typos.

/** The input's text, all at once. */
export async function readWhole(source: Source): Promise<string> {
  return new LineDecoder(source).end(await readBytes(source));
}

/** The input's text, in blocks of whole lines. */
export async function* readBlocks(source: Source): AsyncGenerator<string> {
  const decoder = new LineDecoder(source);
  let hasLineFeeds = false;
  for await (const chunk of source.chunks) {
    const block = decoder.write(chunk);
    if (block === "") continue;
    hasLineFeeds = true;
    yield block;
  }
  const rest = decoder.end();
  // Excel for Mac once ended lines with a carriage return alone.
  if (rest !== "") yield hasLineFeeds || rest.includes("\n") ? rest : rest.replaceAll("\r", "\n");
}

/** The lines of a block, without their line breaks. */
export function linesOf(block: string): string[] {
  const lines = block.split("\n");
  if (lines.at(-1) === "") lines.pop();
  return block.includes("\r") ? lines.map((line) => (line.endsWith("\r") ? line.slice(0, -1) : line)) : lines;
}

/** What `read` makes of each line. It returns undefined to skip one. */
export async function* readLines<Value>(
  source: Source,
  read: (text: string, line: number) => Value | undefined,
): AsyncGenerator<Value[]> {
  let line = 0;
  for await (const block of readBlocks(source)) {
    yield linesOf(block)
      .map((text) => read(text, ++line))
      .filter((value) => value !== undefined);
  }
}
