import { afterEach, expect, it, vi } from "vitest";
import type { RequestBody } from "../../src/formats/body-source.js";
import type { PostRoute } from "../../src/http/post-route.js";
import { type Lane, LaneChooser } from "../../src/http/workers/lane-chooser.js";
import batch from "../../src/routes/batch.js";
import calibrate from "../../src/routes/calibrate.js";
import evaluate from "../../src/routes/evaluate.js";
import likely from "../../src/routes/likely.js";
import typo from "../../src/routes/typo.js";

afterEach(() => vi.useRealTimers());

type Job = [PostRoute, RequestBody];

function job(route: PostRoute, request: unknown, contentType = "application/json", query = {}): Job {
  const bytes = Buffer.from(typeof request === "string" ? request : JSON.stringify(request));
  return [route, { bytes, contentType, query }];
}

const text = "running shoes";
const manyLayouts = Array.from({ length: 20 }, (_, index) => ({ text, layout: `layout-${index}` }));

it.each<[string, Job, Lane]>([
  ["a sentence", job(typo, { text, count: 3 }), "inline"],
  ["a small batch", job(batch, { items: [text, text], variants: 3 }), "inline"],
  ["a few pairs", job(evaluate, { items: [{ original: text, text, corrected: text }] }), "inline"],
  ["nonsense", job(batch, { items: [null, 5], variants: { valueOf: 1 }, layout: { toString: 1 } }), "inline"],
  ["a page", job(typo, { text: text.repeat(1000), count: 5000 }), "light"],
  ["a swipe", job(typo, { text, device: "swipe" }), "light"],
  ["an item that swipes", job(batch, { items: [text, { text, device: "swipe" }] }), "light"],
  ["an inline model", job(typo, { text, model: {} }), "light"],
  ["a sentence's likely typos", job(likely, { text: text.repeat(10) }), "light"],
  ["a small file", job(batch, text, "text/plain"), "light"],
  ["many variants", job(batch, { items: [""], variants: 100_000 }), "heavy"],
  ["many variants of a file", job(batch, text, "text/plain", { variants: "100000" }), "heavy"],
  ["many empty lines", job(batch, "\n".repeat(100_000), "text/plain"), "heavy"],
  ["many layouts", job(batch, { items: manyLayouts }), "heavy"],
  ["a large body", job(typo, "x".repeat(200_000)), "heavy"],
  ["any calibration", job(calibrate, {}), "heavy"],
])("places %s", (_name, request, lane) => {
  expect(new LaneChooser().choose(...request)).toBe(lane);
});

it("compiles on the main thread only now and then", () => {
  vi.useFakeTimers({ toFake: ["performance"] });
  const chooser = new LaneChooser();
  const choose = (layout: string): Lane => chooser.choose(...job(typo, { text, layout }));
  expect(["us", "es", "fr", "us"].map(choose)).toEqual(["inline", "light", "light", "inline"]);
  vi.advanceTimersByTime(1000);
  expect(["es", "fr", "es", "us"].map(choose)).toEqual(["inline", "light", "inline", "inline"]);
});
