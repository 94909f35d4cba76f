import { KeyslipError } from "../../keyslip-error.js";
import { quote } from "../../wording.js";
import { readJson } from "../read-json.js";
import { readLines } from "../read-lines.js";
import { isTable, type Source } from "../source.js";
import type { WantedColumn } from "../table/columns.js";
import { readTable } from "../table/read-table.js";

const WRONG: WantedColumn = {
  option: "wrongColumn",
  holds: "misspellings",
  names: [["wrong"], ["misspelling", "typo", "typed", "incorrect", "incorrecto", "error"]],
};
const RIGHT: WantedColumn = {
  option: "rightColumn",
  holds: "right spellings",
  names: [["right"], ["correct", "correction", "intended", "word", "correcto"]],
};

export const ARROW = "->";

interface Entry {
  wrong: string;
  rights: string[];
}

/** A value for `misspellings`, from JSON, a table, or `wrong->right` lines as codespell keeps them. */
export async function readMisspellings(source: Source): Promise<unknown> {
  if (source.format === "json") return readJson(source, "The list");
  const byRight = new Map<string, Set<string>>();
  for await (const entries of isTable(source.format) ? tableEntries(source) : readLines(source, arrowEntry)) {
    for (const { wrong, rights } of entries) {
      for (const right of rights) {
        if (right.normalize() !== wrong.normalize()) byRight.set(right, (byRight.get(right) ?? new Set()).add(wrong));
      }
    }
  }
  if (byRight.size === 0) throw new KeyslipError("empty-input", "It holds no misspelling.");
  return Object.fromEntries([...byRight].map(([right, wrong]) => [right, [...wrong]]));
}

/** Commas part the right spellings. codespell may end on a remark, which does no harm as a phrase that no text has. */
function arrowEntry(text: string, line: number): Entry | undefined {
  if (/^\s*(#|$)/.test(text)) return undefined;
  const [wrong, ...rest] = text.split(ARROW).map((side) => side.trim());
  const rights = rest.flatMap((side) => side.split(",").flatMap((right) => right.trim() || []));
  if (wrong && rest.length === 1 && rights.length > 0) return { wrong, rights };
  throw new KeyslipError("invalid-row", `Line ${line} (${quote(text)}) is not written as wrong${ARROW}right.`);
}

async function* tableEntries(source: Source): AsyncGenerator<Entry[]> {
  const { columns, rows } = await readTable(source, [WRONG, RIGHT]);
  const places = [columns.require(WRONG), columns.require(RIGHT)];
  yield* rows(({ cells, line }): Entry => {
    const [wrong, right] = places.map((at) => cells[at].trim());
    if (wrong && right) return { wrong, rights: [right] };
    throw new KeyslipError("invalid-row", `Line ${line} has no ${wrong ? "right spelling" : "misspelling"}.`);
  });
}
