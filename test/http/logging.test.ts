import { afterAll, beforeAll, expect, it } from "vitest";
import { describeFailure } from "../../src/http/monitoring/logger.js";
import { RawClient } from "../helpers/raw-client.js";
import { startServer, type TestServer, until } from "../helpers/server.js";

let server: TestServer;
beforeAll(async () => {
  server = await startServer({ LOG_LEVEL: "trace" });
});
afterAll(() => server.stop());

const entryFor = (id: unknown) => until(() => server.log.find(({ reqId }) => reqId === id));

it("logs a request once, under the id in its answer", async () => {
  const { headers } = await server.post("/typo", { text: 5 });
  const entry = await entryFor(headers["x-request-id"]);
  expect(entry).toMatchObject({
    method: "POST",
    route: "/typo",
    status: 400,
    code: "wrong-type",
    ms: expect.any(Number),
  });
  expect(server.log.filter(({ reqId }) => reqId === entry.reqId)).toHaveLength(1);
});

it("keeps a caller's request id", async () => {
  expect((await server.get("/health", { "x-request-id": "job-7" })).headers["x-request-id"]).toBe("job-7");
  expect(await entryFor("job-7")).toMatchObject({ route: "/health", status: 200 });
});

it("never logs users' text, wherever they put it", async () => {
  const garbage = new RawClient(server);
  await garbage.write("PRIVATE words\r\n\r\n");
  await Promise.all([
    garbage.closed,
    server.post("/typo", { text: "PRIVATE" }),
    server.post("/typo", { text: "a", PRIVATE: 1 }),
    server.post("/typo", '{"text": PRIVATE'),
    server.post("/typo", "x", { "content-type": "text/PRIVATE", "x-request-id": "PRIVATE words" }),
    server.post("/batch?keep=PRIVATE&column=PRIVATE", "PRIVATE,b\n1,2,3\n", { "content-type": "text/csv" }),
    server.get("/PRIVATE?q=PRIVATE"),
    server.get("/PRIVATE%zz"),
    server.get("/layouts/PRIVATE"),
    server.get("/docs/static/PRIVATE"),
  ]);
  await entryFor((await server.get("/health")).headers["x-request-id"]);
  expect(server.log).toHaveLength(server.output.length);
  expect(server.output.join("\n")).not.toContain("PRIVATE");
});

it.each(["PRIVATE", "a\n    at PRIVATE (b)", ""])("describes a failure without its message %j", (message) => {
  const failure = describeFailure(new TypeError(message));
  expect(failure.type).toBe("TypeError");
  expect(failure.frames[0]).toContain("logging.test.ts");
  expect(JSON.stringify(failure)).not.toContain("PRIVATE");
});
