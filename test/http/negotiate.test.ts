import { expect, it } from "vitest";
import { negotiate } from "../../src/http/negotiate.js";

const BROWSER =
  "text/html,application/xhtml+xml,application/xml;q=0.9,image/avif,*/*;q=0.8,application/signed-exchange;v=b3;q=0.7";
const JAVA = "text/html, image/gif, image/jpeg, *; q=.2, */*; q=.2";

it.each([
  [undefined, "json"],
  ["*/*", "json"],
  [BROWSER, "json"],
  [JAVA, "json"],
  ["application/json, text/plain, */*", "json"],
  ["application/json, application/x-ndjson, text/csv, application/problem+json", "json"],
  ["application/*", "json"],
  ["text/*", "csv"],
  ["TEXT/CSV; charset=utf-8; header=present", "csv"],
  ["*/*, text/csv", "csv"],
  ["application/json;q=0.5, text/csv;charset=utf-8;q=0.9", "csv"],
  ["application/json; q=0, */*", "ndjson"],
  ["application/jsonl", "ndjson"],
])("answers a batch with Accept %s in %s", (accept, format) => {
  expect(negotiate(accept, ["json", "ndjson", "csv"])).toBe(format);
});

it("gives a browser the report's page, and Java its JSON", () => {
  expect(negotiate(BROWSER, ["json", "html"])).toBe("html");
  expect(negotiate(JAVA, ["json", "html"])).toBe("json");
});

it.each(["text/csv", "application/json;q=0", "nonsense"])("refuses Accept %s where there is only JSON", (accept) => {
  expect(() => negotiate(accept, ["json"])).toThrow(/answers in application\/json/);
});
