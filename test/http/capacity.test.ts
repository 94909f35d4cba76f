import { expect, it } from "vitest";
import { Capacity } from "../../src/http/capacity.js";

const { signal } = new AbortController();

it("serves in order of arrival, so that small requests cannot starve a large one", async () => {
  const capacity = new Capacity(10, 5);
  const release = await capacity.take(6, signal);
  const [large] = [capacity.take(10, signal), capacity.take(1, signal)];
  expect([capacity.used, capacity.waiting]).toEqual([6, 2]);
  release();
  release();
  expect([capacity.used, capacity.waiting]).toEqual([10, 1]);
  (await large)();
  expect([capacity.used, capacity.waiting]).toEqual([1, 0]);
});

it("lets a request for more than all there is run alone", async () => {
  const capacity = new Capacity(10, 0);
  await capacity.take(99, signal);
  await expect(capacity.take(1, signal)).rejects.toMatchObject({ status: 503, code: "over-capacity" });
});

it("lets those behind a cancelled waiter through", async () => {
  const capacity = new Capacity(10, 5);
  const controller = new AbortController();
  await capacity.take(6, signal);
  const [cancelled, next] = [capacity.take(10, controller.signal), capacity.take(1, signal)];
  controller.abort(new Error("gone"));
  await expect(cancelled).rejects.toThrow("gone");
  await next;
  expect(capacity.used).toBe(7);
});
