import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { Latest } from "../../src/playground/latest.js";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const after = (ms: number, result: string) => new Promise<string>((resolve) => setTimeout(resolve, ms, result));

it("starts only the last of a burst of jobs", async () => {
  const [latest, started] = [new Latest(), vi.fn(after)];
  for (const text of ["a", "ab", "abc"]) latest.run(100, () => started(1, text), vi.fn(), vi.fn());
  await vi.runAllTimersAsync();
  expect(started.mock.calls).toEqual([[1, "abc"]]);
});

it("drops a result or a failure that a newer job has overtaken", async () => {
  const [latest, told] = [new Latest(), vi.fn()];
  const jobs = [
    () => after(500, "stale"),
    () => after(500, "failed").then(Promise.reject.bind(Promise)),
    () => after(5, "new"),
  ];
  for (const job of jobs) {
    latest.run(0, job, told, told);
    await vi.advanceTimersByTimeAsync(1);
  }
  await vi.runAllTimersAsync();
  expect(told.mock.calls).toEqual([["new"]]);
});
