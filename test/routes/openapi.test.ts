import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { startApp, type TestApp } from "../helpers/app.js";
import { expectDocumented } from "../helpers/documented.js";
import { openApi } from "../helpers/examples.js";

let server: TestApp;
beforeAll(async () => {
  server = await startApp();
});
afterAll(() => server.stop());

describe("the OpenAPI document", () => {
  it("is not stale (run `npm run generate:openapi`)", async () => {
    expect((await server.get("/openapi.json")).json).toEqual(openApi);
  });

  it.each(["/layouts", "/layouts/{id}", "/devices", "/profiles", "/models", "/health"])(
    "describes %s",
    async (path) => {
      const { json } = await server.get(path.replace("{id}", "es"));
      expectDocumented(json, openApi.paths[path].get.responses[200].content["application/json"].schema);
    },
  );

  it("gives every operation an id, a description and refusals", () => {
    for (const path of Object.keys(openApi.paths)) {
      expect(openApi.paths[path].get ?? openApi.paths[path].post, path).toMatchObject({
        operationId: expect.any(String),
        description: expect.any(String),
        responses: { default: { content: { "application/problem+json": {} } } },
      });
    }
  });

  it("marks seeds int64, closes requests and leaves answers open", () => {
    const { Seed, TypoRequest, TypoResponse, TypoError, BatchResult } = openApi.components.schemas;
    for (const seed of [Seed.oneOf[0], TypoResponse.properties.seed, BatchResult.properties.seed]) {
      expect(seed.format).toBe("int64");
    }
    expect(TypoRequest.additionalProperties).toBe(false);
    for (const schema of [TypoResponse, TypoError]) expect(schema.additionalProperties).not.toBe(false);
  });
});

it("serves Swagger UI and its files under a policy that allows no outside request", async () => {
  const page = await server.get("/docs");
  expect(page.headers["content-security-policy"]).toMatch(/^default-src 'self'/);
  const files = page.text.match(/(?<=(src|href)=")[^"]+/g) ?? [];
  expect(files).toContain("/docs/static/swagger-ui-bundle.js");
  for (const file of files) expect((await server.get(file)).status, file).toBe(200);
});
