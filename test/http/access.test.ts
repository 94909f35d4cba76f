import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { expectProblem } from "../helpers/problem.js";
import { startServer, type TestServer } from "../helpers/server.js";

const origin = "https://app.example.com";
const authorization = "Bearer test-key";

let server: TestServer;
beforeAll(async () => {
  server = await startServer({ API_KEY: "test-key", CORS_ORIGINS: origin });
});
afterAll(() => server.stop());

describe("API_KEY", () => {
  it.each(["", "test-key", "Bearer", "Bearer test-ke", "Basic test-key"])("refuses %j", async (given) => {
    const reply = await server.post("/typo", { text: "a" }, given ? { authorization: given } : {});
    expectProblem(reply, 401, "unauthorized");
    expect(reply.headers["www-authenticate"]).toBe("Bearer");
  });

  it.each([authorization, "bearer test-key"])("accepts %j", async (given) => {
    expect((await server.post("/typo", { text: "a" }, { authorization: given })).status).toBe(200);
  });

  it.each([
    ["/health", 200],
    ["/docs", 200],
    ["/docs/json", 200],
    ["/docs/static/swagger-ui.css", 200],
    ["/openapi.json", 200],
    ["/metrics", 401],
    ["/layouts", 401],
    ["/layouts/es?/docs", 401],
  ])("answers %s without a key with %i", async (path, status) => {
    expect((await server.get(path)).status).toBe(status);
  });

  it("stays out of the log", () => {
    expect(server.output.join("\n")).not.toContain("test-key");
  });
});

describe("CORS_ORIGINS", () => {
  it("answers a preflight without a key", async () => {
    const asked = { "access-control-request-method": "POST", "access-control-request-headers": "authorization" };
    const reply = await server.send("OPTIONS", "/batch", undefined, { origin, ...asked });
    expect(reply.status).toBe(204);
    expect(reply.headers).toMatchObject({
      "access-control-allow-origin": origin,
      "access-control-allow-headers": "authorization",
    });
  });

  it.each([1, 1000])("lets a page read the seed of a batch of %i", async (variants) => {
    const { headers } = await server.post("/batch", { items: ["a"], variants }, { origin, authorization });
    expect(headers).toMatchObject({ "access-control-allow-origin": origin, vary: "Origin, Accept" });
    expect(headers["access-control-expose-headers"]).toContain("Keyslip-Seed");
  });

  it("lets a page read a refusal", async () => {
    expect((await server.post("/typo", {}, { origin })).headers["access-control-allow-origin"]).toBe(origin);
  });

  it("allows no other origin, and still tells an unknown path from a wrong method", async () => {
    const reply = await server.get("/nowhere", { origin: "https://other.example.com", authorization });
    expectProblem(reply, 404, "not-found");
    expect(reply.headers).not.toHaveProperty("access-control-allow-origin");
  });
});
