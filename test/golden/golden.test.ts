import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { type BatchResponse, evaluate } from "../../src/index.js";
import { GOLDEN_CASES } from "./cases.js";

// A failure here means that released output has changed. Fix the code, never the files.

const goldenFile = (name: string) => JSON.parse(readFileSync(new URL(`model-1-${name}.json`, import.meta.url), "utf8"));

describe.each(Object.entries(GOLDEN_CASES))("model 1: %s", (name, cases) => {
  const golden = goldenFile(name);

  it("has every case of its file", () => expect(Object.keys(cases)).toEqual(Object.keys(golden)));

  it.each(Object.keys(cases))("%s", (key) => {
    // A later release may add fields to an answer, and nothing else.
    expect({ answer: JSON.parse(JSON.stringify(cases[key]())) }).toMatchObject({ answer: golden[key] });
  });
});

it("still scores batch results that were stored", () => {
  const { results, summary }: BatchResponse = goldenFile("others").batch;
  const { overall } = evaluate({ items: results.map((result) => ({ ...result, corrected: result.original })) });
  expect(overall).toMatchObject({ errors: summary.errors, fixed: summary.errors });
});
