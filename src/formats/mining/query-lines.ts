import { invalidRow } from "../../keyslip-error.js";
import type { Located } from "../read-json.js";
import { linesOf, readBlocks } from "../read-lines.js";
import { ambiguous, type Source } from "../source.js";
import { NumberReader } from "../table/numbers.js";
import { Lookahead } from "../table/read-table.js";
import { areDistinct } from "./log-columns.js";

/** A query and its count with a tab or a comma between them, and the output of `uniq -c`. Longer numbers are times or ids. */
const COUNTED_LINES = [
  /^(?<text>[^\t]*)\t(?<count>\d{1,8}|\d{1,3}(?:[.,]\d{3})+) *$/,
  /^(?<text>[^\t,;]*)[,;](?<count>\d{1,8})$/,
  /^ *(?<count>\d{1,8})\t(?<text>[^\t]*)$/,
  /^ *(?<count>\d{1,8}) (?<text>.*)$/,
];

/** A text file's queries. If every line has a count, it is given under `countKey`. */
export async function* readQueryLines(
  source: Source,
  countKey: "count" | "weight",
): AsyncGenerator<Located<unknown>[]> {
  const input = new Lookahead(readBlocks(source));
  const numbers = new NumberReader(source, [], true);
  let line = 0;
  try {
    const shape = source.options.inputFormat === "text" ? undefined : countedShape((await input.sample()).text, source);
    for (let block = await input.next(); block !== undefined; block = await input.next()) {
      yield linesOf(block).map((text) => {
        line++;
        if (!shape || text.trim() === "") return { value: text, line };
        const parts = shape.exec(text)?.groups;
        if (!parts) throw invalidRow(`Line ${line} is not a query with a count, as the lines above it are.`);
        return { value: { text: parts.text, [countKey]: numbers.read(parts.count, `line ${line}: the count`) }, line };
      });
    }
  } finally {
    await input.close();
  }
}

function countedShape(sample: string, { spell, warn }: Source): RegExp | undefined {
  const lines = linesOf(sample).filter((line) => line.trim() !== "");
  const asTheyAre = `If each whole line is a query, set ${spell("inputFormat", "text")}.`;
  // "2024 calendar" has no padding before its number, as `uniq -c` writes.
  const hasSigns =
    lines.some((line) => /^ |\t/.test(line)) || (lines.length > 1 && lines.every((line) => /[,;]\d+$/.test(line)));
  const shape = COUNTED_LINES.find((one) => hasSigns && lines.every((line) => one.test(line)));
  // Beside a query that comes again and again, a number is more likely a user's or a result's.
  if (
    shape &&
    (lines.some((line) => line.startsWith(" ")) ||
      areDistinct(lines.map((line) => shape.exec(line)?.groups?.text ?? "")))
  ) {
    warn?.({ code: "counted-lines", message: `The number on each line is read as its query's count. ${asTheyAre}` });
    return shape;
  }
  if (!shape && lines.filter((line) => line.trim().includes("\t")).length * 2 <= lines.length) return undefined;
  throw ambiguous(
    `The lines have several cells. To read them as a table, set ${spell("inputFormat", "tsv")}. ${asTheyAre}`,
  );
}
