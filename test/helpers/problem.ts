import { expect } from "vitest";
import type { Reply } from "./client.js";

/** Checks that an answer is a problem document with this status and code, and returns its detail. */
export function expectProblem(reply: Reply, status: number, code: string): string {
  expect(reply.status, reply.text.slice(0, 200)).toBe(status);
  expect(reply.json).toEqual({
    type: "about:blank",
    title: expect.any(String),
    status,
    detail: expect.any(String),
    code,
  });
  expect(reply.headers["content-type"]).toBe("application/problem+json");
  return reply.json.detail;
}
