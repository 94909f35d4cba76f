import { Readable } from "node:stream";
import { gzipSync } from "node:zlib";
import { request } from "undici";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { expectProblem } from "../helpers/problem.js";
import { postHead, RawClient } from "../helpers/raw-client.js";
import { startServer, type TestServer } from "../helpers/server.js";

const MAX_BODY_BYTES = 1_000_000;
const GZIP = { "content-encoding": "gzip" };

let server: TestServer;
beforeAll(async () => {
  server = await startServer({
    MAX_BODY_BYTES: String(MAX_BODY_BYTES),
    MAX_TEXT_CHARACTERS: "100",
    MAX_BATCH_RESULTS: "10",
  });
});
afterAll(() => server.stop());

describe("addresses", () => {
  it("suggests the nearest route", async () => {
    expect(expectProblem(await server.post("/typos", {}), 404, "not-found")).toContain('Did you mean "/typo"?');
  });

  it.each([
    ["GET", "/typo", "POST"],
    ["OPTIONS", "/batch?seed=1", "POST"],
    ["DELETE", "/layouts/es", "GET, HEAD"],
  ])("refuses %s %s and names the methods", async (method, path, allow) => {
    const reply = await server.send(method, path);
    expectProblem(reply, 405, "method-not-allowed");
    expect(reply.headers.allow).toBe(allow);
  });

  it.each([
    ["/layouts/%E0%A4%A", 400, "malformed-url"],
    [`/layouts/${"x".repeat(500)}`, 404, "not-found"],
    ["/docs/static/missing.js", 404, "not-found"],
    [`/health?${"x".repeat(20_000)}`, 431, "headers-too-large"],
  ])("refuses an odd URL (%#)", async (path, status, code) => {
    expectProblem(await server.get(path), status, code);
  });

  it.each([
    ["hello\r\n\r\n", "malformed-request"],
    ["GET /health HTTP/1.1\r\nHost: test\r\nContent-Length: x\r\n\r\n", "malformed-request"],
    ["GET /a\x7f HTTP/1.1\r\n\r\n", "malformed-url"],
  ])("refuses %j, which is not HTTP", async (bytes, code) => {
    const client = new RawClient(server);
    await client.write(bytes);
    expect(await client.problem()).toMatchObject({ status: 400, type: "application/problem+json", json: { code } });
  });
});

describe("bodies", () => {
  const padded = (length: number): string => '{"text": "a"}'.padEnd(length);

  it("takes a body of exactly the limit, and not a byte more", async () => {
    expect((await server.post("/typo", padded(MAX_BODY_BYTES))).status).toBe(200);
    expect((await server.post("/typo", gzipSync(padded(MAX_BODY_BYTES)), GZIP)).status).toBe(200);
    const detail = expectProblem(await server.post("/typo", padded(MAX_BODY_BYTES + 1)), 413, "limit-exceeded");
    expect(detail).toMatch(/1,000,000 bytes.*MAX_BODY_BYTES/);
  });

  it.each([
    [MAX_BODY_BYTES, 200],
    [MAX_BODY_BYTES + 1, 413],
  ])("answers %i bytes of unstated length with %i", async (length, status) => {
    const body = Readable.from(padded(length).match(/.{1,1000}/g) ?? []);
    const headers = { "content-type": "application/json" };
    const answer = await request(`${server.url}/typo`, { method: "POST", headers, body, dispatcher: server.agent });
    await answer.body.dump();
    expect(answer.statusCode).toBe(status);
  });

  it("refuses a gzip bomb and keeps no memory for it", async () => {
    const bomb = Buffer.concat(Array(500).fill(gzipSync(Buffer.alloc(1_000_000))));
    expect(expectProblem(await server.post("/batch", bomb, GZIP), 413, "limit-exceeded")).toContain("MAX_BODY_BYTES");
    expect(await server.metric("keyslip_reserved_body_bytes")).toBe(0);
  });

  it("refuses an oversize length before the body is sent", async () => {
    const client = new RawClient(server);
    client.socket.once("data", () => client.socket.end());
    await client.write(postHead("/batch", 10_000_000_000));
    expect(await client.problem()).toMatchObject({ status: 413, json: { code: "limit-exceeded" } });
    expect(client.received.match(/HTTP\/1\.1/g)).toHaveLength(1);
  });

  it.each([
    ["/batch", 413],
    ["/nowhere", 404],
  ])("gets its refusal of %s to a client that sends everything before it reads", async (path, status) => {
    const client = new RawClient(server);
    client.socket.pause();
    await client.write(postHead(path, 30_000_000, "Connection: close"));
    await client.write(Buffer.alloc(30_000_000));
    client.socket.resume();
    expect((await client.problem()).status).toBe(status);
  });

  it("refuses broken gzip and other encodings", async () => {
    expectProblem(await server.post("/typo", '{"text": "a"}', GZIP), 400, "invalid-gzip");
    expectProblem(await server.post("/typo", gzipSync('{"text": "a"}').subarray(0, -4), GZIP), 400, "invalid-gzip");
    expectProblem(await server.post("/typo", "x", { "content-encoding": "br" }), 415, "unsupported-encoding");
  });

  it.each([
    ["/typo", { text: "a".repeat(101) }, "MAX_TEXT_CHARACTERS"],
    ["/batch", { items: ["a"], variants: 100_000 }, "MAX_BATCH_RESULTS"],
  ])("applies the configured limits to %s", async (path, body, setting) => {
    expect(expectProblem(await server.post(path, body), 413, "limit-exceeded")).toContain(setting);
  });
});
