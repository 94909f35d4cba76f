import { Ajv } from "ajv";
import { expect } from "vitest";
import { openApi } from "./examples.js";

const ajv = new Ajv({ strict: false, validateFormats: false }).addSchema(openApi, "openapi");

/** Fails unless the answer fits that schema of the OpenAPI document. */
export function expectDocumented(answer: unknown, { $ref }: { $ref: string }): void {
  ajv.validate(`openapi${$ref}`, answer);
  expect(ajv.errors).toBeNull();
}
