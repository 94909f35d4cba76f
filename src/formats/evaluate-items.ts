import { Type } from "@sinclair/typebox";
import { utf16Offsets } from "../engine/text/offsets.js";
import { KeyslipError } from "../keyslip-error.js";
import type { Limits } from "../limits.js";
import { checker } from "../schemas/checker.js";
import { EvaluateItem } from "../schemas/evaluate.js";
import { TypoError } from "../schemas/typo.js";
import { OFFSET_UNITS, type OffsetUnit } from "../vocabulary.js";
import { type Collected, collect } from "./collect.js";
import { parseJson, readNdjson } from "./read-json.js";
import { isTable, refuseTableOptions, type Source } from "./source.js";
import { type Columns, givenName, ID_COLUMN, type WantedColumn } from "./table/columns.js";
import { readTable } from "./table/read-table.js";
import type { Row } from "./table/row-parser.js";

const ORIGINAL: WantedColumn = { option: "originalColumn", holds: "clean texts", names: [["original"], ["intended"]] };
const TYPED: WantedColumn = {
  option: "textColumn",
  holds: "mistyped texts",
  names: [["typo_text"], ["typed"], ["text"]],
};
const CORRECTED: WantedColumn = { option: "correctedColumn", holds: "corrector's answers", names: [["corrected"]] };
const ERRORS: WantedColumn = { option: "errorsColumn", holds: "manifests", names: [["typo_errors"]] };

const checkItem = checker(EvaluateItem);
const checkManifest = checker(Type.Array(TypoError));

/** The items of /evaluate, from NDJSON or a table such as /batch writes. */
export async function readEvaluateItems(source: Source, limits: Limits): Promise<Collected<EvaluateItem>> {
  if (!isTable(source.format)) {
    refuseTableOptions(source);
    return collect(readNdjson(source), checkItem, limits);
  }
  const { columns, rows } = await readTable(source, [ORIGINAL, TYPED, CORRECTED, ERRORS, ID_COLUMN]);
  const itemOf = itemReader(columns, source);
  return collect(
    rows((row) => ({ value: itemOf(row), line: row.line })),
    checkItem,
    limits,
  );
}

function itemReader(columns: Columns, source: Source): (row: Row) => EvaluateItem {
  const [typedAt, correctedAt] = [columns.require(TYPED), columns.require(CORRECTED)];
  const [errorsAt, idAt] = [columns.find(ERRORS), columns.find(ID_COLUMN)];
  const [variantAt] = columns.called("typo_variant");
  // /batch keeps a table's own names, so the clean text may be in any column. A manifest tells which.
  const cleanAt =
    errorsAt !== undefined && givenName(source, ORIGINAL) === undefined ? undefined : findOriginal(columns, typedAt);
  return ({ cells, line }) => {
    const text = cells[typedAt];
    const item: EvaluateItem = { original: "", text, corrected: readCorrection(cells[correctedAt], text) };
    if (idAt !== undefined && cells[idAt] !== "") item.id = cells[idAt];
    if (variantAt !== undefined && /^\d{1,9}$/.test(cells[variantAt])) item.variant = Number(cells[variantAt]);
    if (errorsAt === undefined || cells[errorsAt].trim() === "") {
      item.original = cells[cleanAt ?? findOriginal(columns, typedAt)];
      return item;
    }
    const errors = checkManifest(parseJson(cells[errorsAt], `The manifest on line ${line}`), `line ${line}.errors`);
    const clean =
      cleanAt === undefined ? cells.filter((_, at) => at !== typedAt && at !== correctedAt) : [cells[cleanAt]];
    for (const offsets of OFFSET_UNITS) {
      const original = undo(errors, text, offsets);
      if (original !== undefined && clean.includes(original)) return { ...item, original, errors, offsets };
    }
    const advice = `If the texts were edited, set ${source.spell("errorsColumn", "")} to align them instead.`;
    throw new KeyslipError("invalid-row", `The manifest on line ${line} does not fit the row's texts. ${advice}`);
  };
}

function findOriginal(columns: Columns, typedAt: number): number {
  const besideTyped = columns.called("text").find((index) => index !== typedAt);
  return columns.find(ORIGINAL) ?? besideTyped ?? columns.require(ORIGINAL);
}

/** A cell that holds a JSON list of strings is a ranked list, unless the typed text looked like one too. */
function readCorrection(cell: string, typed: string): string | string[] {
  if (!/^\[\s*["\]]/.test(cell) || typed.startsWith("[")) return cell;
  try {
    const list = parseJson(cell, "") as unknown[];
    return list.every((answer) => typeof answer === "string") ? list : cell;
  } catch {
    return cell;
  }
}

/** The text before the errors, if they stand where they say in this unit. */
function undo(errors: TypoError[], text: string, unit: OffsetUnit): string | undefined {
  const indexAt = utf16Offsets(unit, text);
  let original = "";
  let done = 0;
  for (const error of errors) {
    const start = indexAt[error.outputPosition] ?? -1;
    if (start < done || !text.startsWith(error.replacement, start)) return undefined;
    original += text.slice(done, start) + error.original;
    done = start + error.replacement.length;
  }
  return original + text.slice(done);
}
