import type { Answer, Purpose } from "./system.js";

const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.eE+-]*/g;
const LONG_INTEGER = /^-?\d{16,}$/;

/** Undefined if it is not JSON. A long integer becomes a string, as `JSON.parse` would round it to another id. */
export function parseJsonAnswer(json: string): unknown {
  try {
    const value: unknown = JSON.parse(json);
    if (!/\d{16}/.test(json)) return value;
    return JSON.parse(json.replace(STRING_OR_NUMBER, (token) => (LONG_INTEGER.test(token) ? `"${token}"` : token)));
  } catch {
    return undefined;
  }
}

/** A correction is a string. What is found may also be a number, true or false. */
export function isValue(value: unknown, purpose: Purpose): boolean {
  if (typeof value === "string") return true;
  return purpose === "finding" && (typeof value === "number" || typeof value === "boolean");
}

/** A value or a list of values in their string form, and undefined for anything else. */
export function asAnswer(value: unknown, purpose: Purpose): Answer | undefined {
  if (!Array.isArray(value)) return isValue(value, purpose) ? String(value) : undefined;
  return value.every((each) => isValue(each, purpose)) ? value.map(String) : undefined;
}
