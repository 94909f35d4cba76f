import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { randomStream } from "../../src/engine/random.js";
import { align } from "../../src/scoring/align.js";

/** The textbook table, whole. */
function distance(from, to) {
  const table = Array.from({ length: from.length + 1 }, () => []);
  for (let i = 0; i <= from.length; i++) {
    for (let j = 0; j <= to.length; j++) {
      if (i === 0 || j === 0) {
        table[i][j] = i + j;
        continue;
      }
      const swaps = i > 1 && j > 1 && from[i - 1] === to[j - 2] && from[i - 2] === to[j - 1];
      table[i][j] = Math.min(
        table[i - 1][j] + 1,
        table[i][j - 1] + 1,
        table[i - 1][j - 1] + (from[i - 1] === to[j - 1] ? 0 : 1),
        swaps ? table[i - 2][j - 2] + 1 : Infinity,
      );
    }
  }
  return table[from.length][to.length];
}

function apply(from, to, edits) {
  let result = "";
  let next = 0;
  for (const { op, at, toAt } of edits) {
    result += from.slice(next, at);
    expect(toAt).toBe(result.length);
    if (op === "swap") result += from[at + 1] + from[at];
    else if (op !== "delete") result += to[toAt];
    next = at + { insert: 0, swap: 2, replace: 1, delete: 1 }[op];
  }
  return result + from.slice(next);
}

function letters(length, seed) {
  const random = randomStream(seed, 0);
  return Array.from({ length }, () => "abcdefghijklmnopqrstuvwxyz"[Math.floor(random() * 26)]).join("");
}

describe("align", () => {
  it.each([
    ["same", "same", []],
    ["", "", []],
    ["quick", "quicj", [{ op: "replace", at: 4, toAt: 4 }]],
    ["the", "teh", [{ op: "swap", at: 1, toAt: 1 }]],
    ["hello", "helo", [{ op: "delete", at: 3, toAt: 3 }]],
    ["", "a", [{ op: "insert", at: 0, toAt: 0 }]],
    ["a", "", [{ op: "delete", at: 0, toAt: 0 }]],
  ])("turns %j into %j", (from, to, edits) => {
    expect(align(from, to)).toEqual(edits);
  });

  it("aligns any elements", () => {
    expect(align(["red", "wool", "socks"], ["wool", "red", "socks", "sale"])).toEqual([
      { op: "swap", at: 0, toAt: 0 },
      { op: "insert", at: 3, toAt: 3 },
    ]);
  });

  it.each(["ab", "abc", "abcdefgh"])("finds the fewest edits, and they replay, over the letters %s", (alphabet) => {
    const text = fc.string({ unit: fc.constantFrom(...alphabet), maxLength: 45, size: "max" });
    fc.assert(
      fc.property(text, text, (from, to) => {
        const edits = align(from, to);
        expect(edits.length).toBe(distance(from, to));
        expect(apply(from, to, edits)).toBe(to);
      }),
      { seed: 1, numRuns: 1000 },
    );
  });

  it("follows a block that moved far from the diagonal", () => {
    const [moved, body] = [letters(40, 1), letters(300, 2)];
    expect(align(moved + body, body + moved).length).toBe(distance(moved + body, body + moved));
  });

  it("aligns half a million elements that differ at both ends", () => {
    const body = letters(500_000, 3);
    expect(align(`1${body}23`, `${body}32`).map((edit) => edit.op)).toEqual(["delete", "swap"]);
  });

  it("finds a long text's few edits in few steps, and its way past a long dropped passage", () => {
    const from = letters(200_000, 6);
    const mistyped = from.replace(/(.{49})./g, "$1-");
    const to = mistyped.slice(0, 100_000) + mistyped.slice(106_000);
    const stepsFor = (typed) => {
      let total = 0;
      const edits = align(from, typed, (steps) => (total += steps));
      expect(apply(from, typed, edits)).toBe(typed);
      return { edits: edits.length, total };
    };
    const { edits, total } = stepsFor(mistyped);
    expect(edits).toBe(4000);
    expect(total).toBeLessThan(30 * from.length);
    expect(stepsFor(to).edits).toBeLessThan(1.02 * (6000 + 3880));
  });

  it("aligns two unrelated texts at the pair limit", () => {
    const [from, to] = [letters(10_000, 4), letters(10_000, 5)];
    expect(apply(from, to, align(from, to))).toBe(to);
  });
});
