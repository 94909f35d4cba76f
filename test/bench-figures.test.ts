import { readdirSync, readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { withPublishedFigures } from "../bench/figure-tables.js";
import { faultOf } from "../bench/figures.js";

it.each([
  [{ atLeast: 0.33, published: 0.3 }, 0.29, undefined],
  [{ atLeast: 0.33, published: 0.5 }, 0.4, "FALLEN"],
  [{ atMost: 12, published: 9 }, 5, undefined],
  [{ atMost: 12, published: 9 }, 11, "FALLEN"],
  [{ published: 9, noise: 0.5 }, 11, undefined],
  [{ atMost: 12 }, 13, "FAILED"],
  [{ atMost: 250, published: 20, promised: true }, 200, undefined],
  [{ atMost: 250, published: 249, promised: true }, 251, "FAILED"],
])("judges %j, measured at %d, as %s", (figure, value, fault) => {
  expect(faultOf({ measure: "", ...figure }, value)).toBe(fault);
});

it("finds the published figures in the docs", () => {
  const pages = readdirSync("docs", { recursive: true, encoding: "utf8" }).filter((file) => file.endsWith(".md"));
  for (const page of pages.map((file) => readFileSync(`docs/${file}`, "utf8"))) {
    expect(page).toBe(withPublishedFigures(page));
  }
  expect(withPublishedFigures("<!-- figures: evaluate -->\nstale\n<!-- end -->")).toContain("| at most 12");
});
