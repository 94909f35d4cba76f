import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { calibrate } from "../../../src/operations/calibrate.js";
import { evaluate } from "../../../src/operations/evaluate.js";
import { likely } from "../../../src/operations/likely.js";
import { typo } from "../../../src/operations/typo.js";
import { REPORT_CONTENT_SECURITY_POLICY } from "../../../src/report/render.js";
import { startApp, type TestApp } from "../../helpers/app.js";

let server: TestApp;
beforeAll(async () => {
  server = await startApp();
});
afterAll(() => server.stop());

describe("POST /evaluate", () => {
  const item = { original: "desk lamp", text: "desk lanp", corrected: "<img src=x>" };

  it.each([1, 2000])("scores %i batch results as they came", async (variants) => {
    const { json } = await server.post("/batch", { items: ["running shoes"], variants, seed: 1 });
    const items = json.results.map((result: { original: string }) => ({ ...result, corrected: result.original }));
    const report = (await server.post("/evaluate", { items })).json;
    expect(report.overall.fixRate).toBe(1);
    expect(report).toEqual(evaluate({ items }));
  });

  it("reads a table", async () => {
    const table = "original,text,corrected\ndesk lamp,desk lanp,<img src=x>\n";
    const reply = await server.post("/evaluate?ignore=case", table, { "content-type": "text/csv" });
    expect(reply.json).toEqual(evaluate({ items: [item], ignore: ["case"] }));
  });

  it("answers with a page under its content security policy", async () => {
    const reply = await server.post("/evaluate", { items: [item] }, { accept: "text/html" });
    expect(reply.headers["content-type"]).toBe("text/html; charset=utf-8");
    expect(reply.headers["content-security-policy"]).toBe(REPORT_CONTENT_SECURITY_POLICY);
    expect(reply.text).toMatch(/^<!doctype html>/i);
    expect(reply.text).not.toContain("<img src=x>");
  });
});

describe("POST /likely", () => {
  it.each(["keyboard", "swipe"] as const)("answers as the library does for %s", async (device) => {
    const request = { text: "good", device, limit: 5 };
    expect((await server.post("/likely", request)).json).toEqual(likely(request));
  });
});

describe("POST /calibrate", () => {
  it("fits a table as the library does, and /typo takes the model", async () => {
    const { json } = await server.post("/calibrate", "intended,typed\nmy order,my ordre\n", {
      "content-type": "text/csv",
    });
    expect(json).toEqual(calibrate({ pairs: [{ intended: "my order", typed: "my ordre" }] }));
    const request = { text: "running shoes", seed: 1, model: json.model };
    expect((await server.post("/typo", request)).json).toEqual({
      ...typo(request),
      model: expect.stringMatching(/^custom:/),
    });
  });
});
