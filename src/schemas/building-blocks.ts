import { Kind, type SchemaOptions, type TUnsafe, Type, TypeRegistry } from "@sinclair/typebox";

const STRING_ENUM = "KeyslipStringEnum";
TypeRegistry.Set<{ enum: string[] }>(STRING_ENUM, (schema, value) => schema.enum.includes(value as string));

/** A string with `enum`. A union of literals would give repetitive errors and no dropdown in Swagger UI. */
export function StringEnum<const Values extends readonly string[]>(
  values: Values,
  options: SchemaOptions = {},
): TUnsafe<Values[number]> {
  return Type.Unsafe<Values[number]>({ [Kind]: STRING_ENUM, type: "string", enum: [...values], ...options });
}

/** Options for an object that refuses unknown fields. `title` is its name in the OpenAPI document. */
export function closed(title: string, description: string): SchemaOptions & { additionalProperties: false } {
  return { title, description, additionalProperties: false };
}
