import type { TObject, TSchema } from "@sinclair/typebox";
import { KeyslipError } from "../keyslip-error.js";
import { didYouMean, quote } from "../wording.js";
import { coerceOption } from "./coerce-option.js";

export type Query = Record<string, string | string[]>;
export type Options = Record<string, unknown>;

/** A query string's options, with the types that the schema gives them. */
export function readQuery(query: Query, schema: TObject): Options {
  const known = Object.keys(schema.properties);
  const options: Options = {};
  for (const [name, values] of Object.entries(query)) {
    if (!known.includes(name)) {
      const message = `Unknown query option ${quote(name)}.${didYouMean(name, known)} Allowed: ${known.join(", ")}.`;
      throw new KeyslipError("unknown-field", message);
    }
    options[name] = coerceOption(schema.properties[name], [values].flat(), name);
  }
  return options;
}

/** Those of the options that are among `fields`. */
export function pickOptions(options: Options, fields: Record<string, TSchema>): Options {
  return Object.fromEntries(Object.entries(options).filter(([name]) => Object.hasOwn(fields, name)));
}
