import type { TSchema } from "@sinclair/typebox";
import { KeyslipError } from "../../keyslip-error.js";
import { optionFields } from "../../schemas/options.js";
import { branchOf } from "../../schemas/written-options.js";
import { didYouMean, quote } from "../../wording.js";
import { coerceOption } from "../coerce-option.js";
import type { Options } from "../read-query.js";
import type { Source } from "../source.js";
import { type Columns, ID_COLUMN, normalName, TEXT_COLUMN } from "../table/columns.js";
import { readTable } from "../table/read-table.js";
import type { Row } from "../table/row-parser.js";
import type { BatchEntry, BatchInput, Group } from "./entries.js";
import { EXPECTED, labelsOf, listOrText, PERSON, WEIGHT } from "./labels.js";

const OPTION_FIELDS: Record<string, TSchema> = optionFields;
/** Worth a warning. A column called `count`, `rate` or `model` is more often about something else. */
const TELLING_OPTIONS = ["device", "profile", "layout", "language", "writing", "person"];

/** A table's rows as the items of a batch. */
export async function readTableItems(source: Source<Options>, isLabelled: boolean): Promise<BatchInput> {
  const wanted = [TEXT_COLUMN, ID_COLUMN, PERSON, ...(isLabelled ? [EXPECTED, WEIGHT] : [])];
  const { columns, rows, workbook } = await readTable(source, wanted);
  const idAt = columns.find(ID_COLUMN);
  const textAt = findText(columns, idAt, source);
  const input = { format: source.format, table: { names: columns.names, textAt, idAt, ...workbook } };
  if (textAt === undefined) return { ...input, parts: [] };

  const optionsAt = findOptionColumns(columns, textAt, source);
  const [expectedAt, weightAt] = isLabelled ? [columns.find(EXPECTED), columns.find(WEIGHT)] : [];
  const entryOf = ({ cells, stored, line }: Row): BatchEntry => {
    let item: Options | undefined = idAt === undefined || cells[idAt] === "" ? undefined : { id: cells[idAt] };
    for (const [name, at] of optionsAt) {
      if (cells[at].trim() !== "") item = { ...item, [name]: optionIn(cells[at].trim(), name, line) };
    }
    if (item) item.text = cells[textAt];
    const entry: BatchEntry = { value: item ?? cells[textAt], line, cells };
    if (stored) entry.stored = stored;
    if (!isLabelled) return entry;
    const cell = (at: number | undefined) => (at === undefined ? "" : cells[at].trim());
    return { ...entry, ...labelsOf(listOrText(cell(expectedAt)), cell(weightAt), `line ${line}`) };
  };
  async function* parts(): AsyncGenerator<Group> {
    let firstIndex = 0;
    for await (const entries of rows(entryOf)) {
      yield { firstIndex, entries };
      firstIndex += entries.length;
    }
  }
  return { ...input, parts: parts() };
}

/** A preview goes on without a column of texts, so that its user can be shown the columns and asked. */
function findText(columns: Columns, idAt: number | undefined, { options }: Source<Options>): number | undefined {
  const named = columns.indexesWhere((index) => columns.names[index].trim() !== "");
  const only = named.length === 1 && named[0] !== idAt ? named[0] : undefined;
  try {
    return columns.find(TEXT_COLUMN) ?? only ?? columns.require(TEXT_COLUMN);
  } catch (error) {
    if (options.preview !== undefined && options.column === undefined) return undefined;
    throw error;
  }
}

/** The columns that give each row its own options, as `optionColumns` and `personColumn` say. */
function findOptionColumns(columns: Columns, textAt: number, source: Source<Options>): Map<string, number> {
  const found = new Map<string, number>();
  const choice = String(source.options.optionColumns ?? "false");
  const isSwitch = /^(true|false)$/i.test(choice);
  const columnOf = (name: string): number | undefined =>
    columns.indexesWhere(
      (at) => at !== textAt && normalName(columns.names[at]).replaceAll("_", "") === name.toLowerCase(),
    )[0];
  const all = /^true$/i.test(choice) ? Object.keys(OPTION_FIELDS) : [];
  for (const name of isSwitch ? all : choice.split(",").map((name) => name.trim())) {
    const at = Object.hasOwn(OPTION_FIELDS, name) ? columnOf(name) : undefined;
    if (at !== undefined) found.set(name, at);
    else if (!isSwitch) throw noSuchOptionColumn(name, source);
  }
  const personAt = columns.find(PERSON);
  if (personAt !== undefined) found.set("person", personAt);

  const ignored = TELLING_OPTIONS.filter((name) => columnOf(name) !== undefined && !found.has(name));
  if (source.options.optionColumns === undefined && ignored.length > 0) {
    const [use, ignore] = [ignored.join(","), "false"].map((value) => source.spell("optionColumns", value));
    const message = `The table's ${ignored.join(" and ")} ${ignored.length > 1 ? "columns are" : "column is"} not used. Set ${use} to type each row as it says, or ${ignore} to hide this.`;
    source.warn?.({ code: "option-columns-ignored", message });
  }
  return found;
}

function noSuchOptionColumn(name: string, { spell }: Source): KeyslipError {
  const known = Object.keys(OPTION_FIELDS);
  const fault = known.includes(name)
    ? "but the table has no such column."
    : `which is no option.${didYouMean(name, known)} Give true, or some of ${known.join(", ")}.`;
  return new KeyslipError("unknown-column", `${spell("optionColumns", "…")} names ${quote(name)}, ${fault}`);
}

function optionIn(cell: string, name: string, line: number): unknown {
  const schema = OPTION_FIELDS[name];
  const list = branchOf(schema, "array") && listOrText(cell);
  if (Array.isArray(list)) return list;
  // People capitalise the cells of a spreadsheet.
  const written = schema.enum || schema.items?.enum ? cell.toLowerCase().replaceAll(" ", "") : cell;
  return coerceOption(schema, [written], `line ${line}.${name}`);
}
