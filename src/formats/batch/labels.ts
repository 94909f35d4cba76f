import { KeyslipError } from "../../keyslip-error.js";
import { quote } from "../../wording.js";
import { NUMBER } from "../coerce-option.js";
import type { Options } from "../read-query.js";
import type { WantedColumn } from "../table/columns.js";
import type { Expected, Labels } from "./entries.js";

export const EXPECTED: WantedColumn = { option: "expectColumn", holds: "expected answers", names: [["expected"]] };
export const WEIGHT: WantedColumn = { option: "weightColumn", holds: "weights", names: [["weight"]] };
export const PERSON: WantedColumn = { option: "personColumn", holds: "typists", names: [] };

/** The key or JSONPath that the user gave for something in a record. A column's option will do as well. */
export function givenField(options: Options, { option }: WantedColumn): string | undefined {
  return (options[option.replace("Column", "Field")] ?? options[option]) as string | undefined;
}

/** Checks the values that were found for a text. An empty one counts as none. */
export function labelsOf(expected: unknown, weight: unknown, place: string): Labels {
  const labels: Labels = {};
  if (!isEmpty(expected)) labels.expected = expectedOf(expected, place);
  if (!isEmpty(weight)) labels.weight = weightOf(weight, place);
  return labels;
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

function weightOf(value: unknown, place: string): number {
  const weight = typeof value === "string" && NUMBER.test(value.trim()) ? Number(value) : value;
  if (typeof weight === "number" && weight >= 0 && Number.isFinite(weight)) return weight;
  const shown = quote(typeof value === "string" ? value : JSON.stringify(value));
  const message = `${place}: the weight must be a number from 0, written as 1200 or 0.5, not ${shown}.`;
  throw new KeyslipError("wrong-type", message);
}
