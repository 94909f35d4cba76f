import { expect, it, vi } from "vitest";
import { compiledOnce } from "../src/compiled-once.js";

const counting = (kept = 2) => {
  const compile = vi.fn((content, id) => ({ content, id }));
  return { compile, get: compiledOnce(kept, compile) };
};

it("compiles one content once, whatever the order of its keys, and tells lists apart by their order", () => {
  const { compile, get } = counting();
  expect(get({ a: [1, 2], b: 1 })).toBe(get({ b: 1, a: [1, 2] }));
  expect(compile).toHaveBeenCalledOnce();
  expect(get({ a: [2, 1], b: 1 }).id).not.toBe(get({ a: [1, 2], b: 1 }).id);
});

it("is not misled by a caller who changes the value", () => {
  const { get } = counting();
  const words = ["one"];
  const first = get(words);
  words.push("two");
  expect([first.content, get(words).content]).toEqual([["one"], ["one", "two"]]);
});

it("forgets the oldest, and names it the same when it returns", () => {
  const { compile, get } = counting(1);
  const [first, , again] = [get(["a"]), get(["b"]), get(["a"])];
  expect(compile).toHaveBeenCalledTimes(3);
  expect(again.id).toBe(first.id);
  expect(first.id).toMatch(/^custom:[\da-f]{16}$/);
});
