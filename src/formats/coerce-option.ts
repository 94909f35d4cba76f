import type { TSchema } from "@sinclair/typebox";
import { KeyslipError } from "../keyslip-error.js";
import { quote } from "../wording.js";

const NUMBER = /^-?(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][+-]?\d+)?$/;

/**
 * The value of an option that was written as text, in a query or a command. `label` names it in a refusal.
 * Only the type is settled here: ranges and names are checked by the operation, as for JSON.
 */
export function coerceOption(name: string, schema: TSchema, values: readonly string[], label: string): unknown {
  if (schema.type === "array") return schema.items.enum ? values.flatMap((value) => value.split(",")) : [...values];
  if (values.length > 1)
    throw new KeyslipError("invalid-value", `${label} is given ${values.length} times. Give it once.`);
  const [value] = values;
  if (name === "weights") return parseWeights(value, label);
  switch (schema.type) {
    case "integer":
      if (!/^-?\d+$/.test(value)) throw wrongType(label, "an integer", value);
      return Number(value);
    case "number":
      if (!NUMBER.test(value)) throw wrongType(label, "a number such as 0.05", value);
      return Number(value);
    case "boolean":
      // Python writes True.
      if (!/^(true|false)$/i.test(value)) throw wrongType(label, "true or false", value);
      return value.toLowerCase() === "true";
    default:
      return value;
  }
}

function parseWeights(value: string, label: string): Record<string, number> {
  const weights = new Map<string, number>();
  for (const part of value.split(",")) {
    const [type, weight = "", ...rest] = part.split(":").map((piece) => piece.trim());
    if (!NUMBER.test(weight) || rest.length > 0) throw wrongType(label, "written as omission:2,case:1", value);
    if (weights.has(type)) throw new KeyslipError("invalid-value", `${label} names ${quote(type)} twice.`);
    weights.set(type, Number(weight));
  }
  return Object.fromEntries(weights);
}

function wrongType(label: string, allowed: string, value: string): KeyslipError {
  return new KeyslipError("wrong-type", `${label} must be ${allowed}, not ${quote(value)}.`);
}
