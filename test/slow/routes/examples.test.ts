import { afterAll, beforeAll, expect, it } from "vitest";
import { startApp, type TestApp } from "../../helpers/app.js";
import { expectDocumented } from "../../helpers/documented.js";
import { EXAMPLES, openApi } from "../../helpers/examples.js";

let server: TestApp;
beforeAll(async () => {
  server = await startApp();
});
afterAll(() => server.stop());

it.each(EXAMPLES)("OpenAPI has an example that works: $path, $type, $name", async ({ path, type, value, query }) => {
  const url = `${path}?${new URLSearchParams(query)}`;
  const reply = await server.post(url, value, { "content-type": type, accept: "application/json" });
  expect(reply.status, reply.text).toBe(200);
  // A log with a line for each search would need a thousand lines to escape this warning.
  const warnings = path === "/mine" && type === "text/plain" ? ["few-searches"] : [];
  expect((reply.json.warnings ?? []).map(({ code }) => code)).toEqual(warnings);
  expectDocumented(reply.json, openApi.paths[path].post.responses[200].content["application/json"].schema);
});
