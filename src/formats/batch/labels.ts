import { KeyslipError } from "../../keyslip-error.js";
import { quote } from "../../wording.js";
import type { Options } from "../coerce-option.js";
import type { Source } from "../source.js";
import { givenName, type WantedColumn } from "../table/columns.js";
import { isNumber, NumberReader } from "../table/numbers.js";
import type { Row } from "../table/row-parser.js";
import type { Table } from "../table/table.js";
import type { Expected, Labels } from "./entries.js";

export const EXPECTED: WantedColumn = { option: "expectColumn", holds: "expected answers", names: [["expected"]] };
export const WEIGHT: WantedColumn = { option: "weightColumn", holds: "weights", names: [["weight"]] };
export const PERSON: WantedColumn = { option: "personColumn", holds: "typists", names: [] };
/** What logs call their counts of searches, best first. */
export const COUNT_NAMES = [
  "count",
  "searches search_count total_searches frequency freq volume veces búsquedas busquedas frecuencia recuento",
  "weight n event_count total_unique_searches cantidad",
].map((group) => group.split(" "));
export const COUNT_AS_WEIGHT: WantedColumn = { ...WEIGHT, names: COUNT_NAMES };

/** The key or JSONPath that the user gave for something in a record. A column's option will do as well. */
export function givenField(options: Options, { option }: WantedColumn): string | undefined {
  return (options[option.replace("Column", "Field")] ?? options[option]) as string | undefined;
}

/** Whether the user has named a column or a field of labels. */
export function namesLabels(options: Options): boolean {
  return [EXPECTED, WEIGHT].some((label) => givenField(options, label) !== undefined);
}

/** Checks the values that were found for a text in a record. An empty one counts as none. */
export function labelsOf(
  expected: unknown,
  weight: unknown,
  place: string,
  source: Pick<Source, "options" | "spell">,
): Labels {
  const labels: Labels = {};
  if (!isEmpty(expected)) labels.expected = expectedOf(expected, place);
  if (isEmpty(weight)) return labels;
  if (typeof weight === "number" && weight >= 0) return { ...labels, weight };
  const written = typeof weight === "string" ? weight : JSON.stringify(weight);
  return { ...labels, weight: new NumberReader(source).read(written, `${place}: the weight`) };
}

/** Finds a table's columns of labels, and gives a function that reads a row's. With `usesCounts`, counts stand in for missing weights. */
export function labelReader({ columns, numbers, source }: Table, usesCounts = false): (row: Row) => Labels {
  const { warn, spell } = source;
  const isUnweighted = givenName(source, WEIGHT) === undefined && columns.find(WEIGHT) === undefined;
  const [countAt] = isUnweighted ? columns.called(...COUNT_NAMES.flat()).filter((at) => !columns.found.has(at)) : [];
  const isCounted = countAt !== undefined && usesCounts;
  // Weighing by the counts unasked would change the scores in stored baselines.
  if (countAt !== undefined && !usesCounts) {
    const [use, none] = [String(countAt + 1), ""].map((value) => spell(WEIGHT.option, value));
    const message = `Column ${countAt + 1} (${quote(columns.names[countAt])}) is not used, so every row counts as 1. Set ${use} to weigh the rows by it, or ${none} to hide this.`;
    warn?.({ code: "counts-ignored", message });
  }
  const expectedAt = columns.find(EXPECTED);
  const weightIn = isCounted ? numbers(COUNT_AS_WEIGHT, "count", "whole") : numbers(WEIGHT, "weight");
  // Beside weights of thousands, a weight of 1 all but drops its row from the verdict.
  let warnsOfBlank = isCounted || columns.find(WEIGHT) !== undefined;
  return (row) => {
    const [expected, weight] = [expectedAt === undefined ? "" : row.cells[expectedAt].trim(), weightIn(row)];
    if (weight === undefined && warnsOfBlank) {
      warnsOfBlank = false;
      warn?.({ code: "blank-weight", message: `Line ${row.line} has no weight. A row without one counts as 1.` });
    }
    return {
      ...(expected !== "" && { expected: expectedOf(listOrText(expected), `line ${row.line}`) }),
      ...(weight !== undefined && { weight }),
    };
  };
}

/** For a table that is only mistyped, in which `weight` may be "2 kg". What is no label stays among its other cells. */
export function optionalLabelReader(table: Table, { warn }: Source): (row: Row) => Labels {
  const has = ({ names }: WantedColumn) => table.columns.called(...names[0]).length;
  const [weightAt] = table.columns.called("weight");
  const firstWeight = table.start.sample.map(({ cells }) => cells[weightAt]).find(Boolean) ?? "0";
  const hasLabels = Math.max(has(EXPECTED), has(WEIGHT)) === 1 && isNumber(firstWeight);
  // Nothing is weighed here, so blank weights and unused counts need no warning.
  let labelsIn = hasLabels ? labelReader({ ...table, source: { ...table.source, warn: undefined } }) : undefined;
  return (row) => {
    try {
      return labelsIn?.(row) ?? {};
    } catch (error) {
      if (!(error instanceof KeyslipError)) throw error;
      labelsIn = undefined;
      const message = `${error.message} From there on, results have no expected answer or weight outside their fields.`;
      warn?.({ code: "labels-left-out", message });
      return {};
    }
  };
}

/** A cell holds a list as JSON. */
export function listOrText(cell: string): unknown {
  if (!/^\[.*\]$/s.test(cell)) return cell;
  try {
    return JSON.parse(cell);
  } catch {
    return cell;
  }
}

function isEmpty(value: unknown): boolean {
  return value === undefined || value === null || value === "";
}

function expectedOf(value: unknown, place: string): Expected | Expected[] {
  if ([value].flat().every((one) => typeof one !== "object")) return value as Expected | Expected[];
  throw new KeyslipError("wrong-type", `${place}: the expected answer must be a string, a number or a list of them.`);
}
