import { LineDecoder } from "./encoding/line-decoder.js";
import type { Source } from "./source.js";

// Readers yield a chunk's worth at a time: an await for every row would cost more than its typos.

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

/** What `read` makes of each line, without its line break. It returns undefined to skip one. */
export async function* readLines<Value>(
  source: Source,
  read: (text: string, line: number) => Value | undefined,
): AsyncGenerator<Value[]> {
  let line = 0;
  for await (const block of readBlocks(source)) {
    const texts = block.split("\n");
    if (texts.at(-1) === "") texts.pop();
    const values: Value[] = [];
    for (const text of texts) {
      const value = read(text.endsWith("\r") ? text.slice(0, -1) : text, ++line);
      if (value !== undefined) values.push(value);
    }
    yield values;
  }
}
