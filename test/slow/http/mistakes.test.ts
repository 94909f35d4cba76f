import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { batch } from "../../../src/index.js";
import { startServer, type TestServer } from "../../helpers/server.js";

const AS_JSON = { "content-type": "application/json" };

describe("a common mistake", () => {
  let server: TestServer;
  beforeAll(async () => {
    server = await startServer();
  });
  afterAll(() => server.stop());

  it("of curl -d on a table is refused with --data-binary", async () => {
    const { status, json } = await server.send("POST", "/batch", "id,text1,red shoes", { "content-type": "text/csv" });
    expect([status, json.detail]).toEqual([400, expect.stringContaining("--data-binary")]);
  });

  it("of a bare list is taken as items", async () => {
    const items = ["a cat", "a dog"];
    const { json } = await server.post("/batch", items);
    expect(json).toEqual(batch({ items, seed: json.seed }));
  });

  it.each([
    ['{"text": "a",\n}', /a trailing comma.*line 1/],
    ['{"text": "a", "rate": 0,05}', /a decimal comma.*column 24/],
    ['{“text”: "a"}', /a curly quote.*column 2/],
    ['{"text": "a\nb"}', /a line break.*line 1/],
  ])("in %j is named, with its place", async (body, detail) => {
    const { json } = await server.send("POST", "/typo", body, AS_JSON);
    expect(json).toMatchObject({ code: "invalid-json", detail: expect.stringMatching(detail) });
  });

  it("of a labelled record is pointed to field", async () => {
    const { json } = await server.post("/batch", { items: [{ text: "a cat", intent: "pet" }] });
    expect(json.detail).toContain("field=text");
    expect(json.detail).not.toContain("Did you mean");
  });

  it("of Brotli is told what is accepted", async () => {
    const { status, headers } = await server.send("POST", "/typo", "{}", { ...AS_JSON, "content-encoding": "br" });
    expect([status, headers["accept-encoding"]]).toEqual([415, "gzip"]);
  });
});

it("endless work ends at MAX_REQUEST_SECONDS, and the service goes on", async () => {
  const server = await startServer({ MAX_REQUEST_SECONDS: "1" });
  onTestFinished(() => server.stop());
  const endless = { items: ["see you at the station"], device: "swipe", variants: 200_000, distinct: true };
  const { status, json } = await server.post("/batch", endless);
  expect([status, json.detail]).toEqual([413, expect.stringContaining("MAX_REQUEST_SECONDS")]);
  expect((await server.post("/typo", { text: "still here" })).status).toBe(200);
});

it("what does not fit in MEMORY_MB gets a 413, and ordinary work succeeds", async () => {
  const server = await startServer({ MEMORY_MB: "256" });
  onTestFinished(() => server.stop());
  const { status, json } = await server.post("/batch", { items: ["word ".repeat(200)], variants: 200_000 });
  expect([status, json.code]).toEqual([413, "limit-exceeded"]);
  const ordinary = await server.post("/batch", { items: ["see you at the station"], variants: 10_000 });
  expect(ordinary.json.results).toHaveLength(10_000);
});
