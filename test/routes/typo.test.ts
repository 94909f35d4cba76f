import { gzipSync } from "node:zlib";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { typo } from "../../src/operations/typo.js";
import type { TypoRequest } from "../../src/schemas/typo.js";
import { startApp, type TestApp } from "../helpers/app.js";
import { expectProblem } from "../helpers/problem.js";

let server: TestApp;
beforeAll(async () => {
  server = await startApp();
});
afterAll(() => server.stop());

describe("POST /typo", () => {
  it.each<[string, TypoRequest]>([
    ["English", { text: "The quick brown fox jumps over the lazy dog", seed: 42 }],
    ["Spanish", { text: "¿Qué día vendrá el niño? 👍", language: "es", count: 3, seed: 2 ** 53 - 1, explain: true }],
    ["an empty text", { text: "", seed: "nightly" }],
    ["a swipe, on the light worker", { text: "see you at our house", device: "swipe", seed: 1 }],
    ["a long text, on a heavy worker", { text: "😀😀 año 👍 ".repeat(40_000), layout: "es", rate: 0.1, seed: 1 }],
  ])("answers as the library does for %s", async (_name, request) => {
    const reply = await server.post("/typo", request);
    expect(reply.headers["content-type"]).toBe("application/json; charset=utf-8");
    expect(reply.text).toBe(JSON.stringify(typo(request)));
  });

  it("returns the seed that reproduces an unseeded answer", async () => {
    const { json } = await server.post("/typo", { text: "running shoes" });
    expect((await server.post("/typo", { text: "running shoes", seed: json.seed })).json).toEqual(json);
  });

  it.each([1, 30_000])("reads a gzipped body of %i phrases", async (phrases) => {
    const request = { text: "red shoes ".repeat(phrases), seed: 3 };
    const reply = await server.post("/typo", gzipSync(JSON.stringify(request)), { "content-encoding": "gzip" });
    expect(reply.text).toBe(JSON.stringify(typo(request)));
  });

  it.each<[string, unknown, string, RegExp]>([
    ["malformed JSON", '{"text": ', "invalid-json", /JSON/],
    ["no body", "", "invalid-json", /empty/],
    ["a list", [], "wrong-type", /must be an object/],
    ["null", null, "wrong-type", /must be an object/],
    ["an unknown field", { text: "a", sede: 1 }, "unknown-field", /"sede".*Did you mean "seed"/],
    ["a prototype", '{"text": "a", "__proto__": {"rate": 1}}', "unknown-field", /__proto__/],
    ["a number for a text", { text: 5 }, "wrong-type", /text must be a string/],
    ["null for a text", { text: null }, "wrong-type", /text must be a string/],
    ["a string for a number", { text: "a", rate: "0.1" }, "wrong-type", /rate must be a number/],
    ["a string for a list", { text: "a", protect: "urls" }, "wrong-type", /protect must be a list/],
    ["a lone surrogate", '{"text": "\\ud800"}', "invalid-unicode", /text/],
    ["deep nesting", "[".repeat(1_000_000), "too-deep", /limit/],
  ])("refuses %s", async (_name, body, code, detail) => {
    expect(expectProblem(await server.post("/typo", body), 400, code)).toMatch(detail);
  });

  it.each<[string, unknown, RegExp]>([
    ["an unknown layout, suggesting the nearest", { text: "a", layout: "dvorack" }, /dvorak/],
    ["a span outside the text", { text: "a", spans: [{ start: 0, end: 9 }] }, /spans\[0\]/],
    ["invalid UTF-8", Buffer.from('{"text": "a\xff"}', "latin1"), /UTF-8/],
  ])("refuses %s", async (_name, body, detail) => {
    const reply = await server.post("/typo", body);
    expect(expectProblem(reply, 400, reply.json.code)).toMatch(detail);
  });

  it("refuses options in the query", async () => {
    expect(expectProblem(await server.post("/typo?seed=1", { text: "a" }), 400, "unknown-field")).toMatch(/seed/);
  });

  it.each([{}, { "content-type": "application/x-www-form-urlencoded" }, { "content-type": "json" }])(
    "says which content type to send, given %j",
    async (headers) => {
      const reply = await server.send("POST", "/typo", '{"text": "a"}', headers as Record<string, string>);
      expect(expectProblem(reply, 415, "unsupported-media-type")).toMatch(/Content-Type: application\/json/);
    },
  );
});
