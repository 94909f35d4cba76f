import fc from "fast-check";
import { afterAll, beforeAll, expect, it } from "vitest";
import { builtInModel } from "../../../src/models/built-in.js";
import { DEVICES } from "../../../src/vocabulary.js";
import { startApp, type TestApp } from "../../helpers/app.js";
import type { Reply } from "../../helpers/client.js";
import { EXAMPLES, openApi } from "../../helpers/examples.js";

let server: TestApp;
beforeAll(async () => {
  server = await startApp({ MAX_BATCH_RESULTS: "1000" });
});
afterAll(() => server.stop());

/** Set FUZZ_RUNS for a longer search. */
const RUNS = Number(process.env.FUZZ_RUNS ?? 100);
/** One calibration takes as long as dozens of the other requests. */
const runsFor = (path: string) => (path === "/calibrate" ? Math.ceil(RUNS / 3) : RUNS);
const { schemas } = openApi.components;
const FIELDS = ["TypoRequest", "BatchRequest", "LikelyRequest", "EvaluateRequest", "EvaluateItem", "Span", "Weights"]
  .flatMap((name) => Object.keys(schemas[name].properties))
  .concat("__proto__", "constructor", "toString", "length");
const WORDS: string[] = Object.keys(schemas)
  .flatMap((name) => schemas[name].enum ?? [])
  .concat(
    "es",
    "ru",
    "qwerty",
    "latest",
    "__proto__",
    "constructor",
    "",
    " ",
    "\ud800",
    "\0",
    "e\u0301\u0301",
    "👨‍👩‍👧",
  );

const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 2 },
    fc.constantFrom(...WORDS),
    fc.constantFrom(null, true, false, 0, 1, 2, -1, 0.5, 2 ** 31, 2 ** 53 - 1, 2 ** 53, 1e308, 5e-324),
    fc.string({ unit: "binary" }),
    fc.array(tie("value"), { maxLength: 3 }),
    fc.dictionary(fc.constantFrom(...FIELDS), tie("value"), { maxKeys: 3 }),
  ),
}));

/** A copy of a valid request with one field added, or one value replaced, somewhere inside it. */
function mutated(node: unknown, steps: number[], field: string, replacement: unknown): unknown {
  if (typeof node !== "object" || node === null) return replacement;
  const entries = Object.entries(node);
  const at = steps.length === 0 ? entries.length : steps[0] % Math.max(1, entries.length);
  entries[at] =
    at < entries.length
      ? [entries[at][0], mutated(entries[at][1], steps.slice(1), field, replacement)]
      : [field, replacement];
  return Array.isArray(node) ? entries.map(([, item]) => item) : Object.fromEntries(entries);
}

function expectAnswerOrRefusal({ status, headers, text }: Reply): void {
  expect(status, text).toBeLessThan(500);
  if (status !== 200) expect(headers["content-type"]).toBe("application/problem+json");
}

const PATHS = [...new Set(EXAMPLES.map(({ path }) => path))];

it.each(PATHS)("never fails on a changed JSON request to %s", { timeout: 0 }, async (path) => {
  const valid = EXAMPLES.filter((example) => example.path === path && example.type === "application/json");
  const change = fc.tuple(fc.array(fc.nat(), { maxLength: 4, size: "max" }), fc.constantFrom(...FIELDS), value);
  const property = fc.asyncProperty(fc.constantFrom(...valid), change, async (example, edit) => {
    expectAnswerOrRefusal(await server.post(path, JSON.stringify(mutated(example.value, ...edit))));
  });
  await fc.assert(property, { seed: 1, numRuns: runsFor(path) });
});

it("never fails on a changed inline model", { timeout: 0 }, async () => {
  const number = fc.constantFrom(0, 1, 2, 0.05, 20, -20, 5e-324);
  const change = fc.tuple(
    fc.array(fc.nat(), { minLength: 6, maxLength: 6 }),
    fc.constantFrom(...FIELDS),
    fc.oneof(number, value),
  );
  const property = fc.asyncProperty(fc.constantFrom(...DEVICES), change, async (device, edit) => {
    const model = mutated(builtInModel("1"), ...edit);
    expectAnswerOrRefusal(await server.post("/typo", { text: "Running shoes, año 2", device, model, seed: 1 }));
  });
  await fc.assert(property, { seed: 1, numRuns: RUNS / 5 });
});

it.each(PATHS)("never fails on damaged bytes or an odd query to %s", { timeout: 0 }, async (path) => {
  const names: string[] = (openApi.paths[path].post.parameters ?? [{ name: "seed" }]).map(
    ({ name }: { name: string }) => name,
  );
  const noise = fc.oneof(
    fc.uint8Array({ maxLength: 4 }),
    fc.constantFrom(...'"\n\r\t,;{}[]\\\ufeff').map((text) => Buffer.from(text)),
  );
  const option = fc.tuple(fc.constantFrom(...names), fc.constantFrom(...WORDS, "1", "2", "-1", "true", "false", "1e9"));
  const property = fc.asyncProperty(
    fc.constantFrom(...EXAMPLES.filter((example) => example.path === path)),
    fc.tuple(fc.nat(), fc.nat(3), noise),
    fc.array(option, { maxLength: 1 }),
    fc.constantFrom("", "", "", "; charset=utf-16", "; charset=latin1", "; charset=nope"),
    async ({ type, value: body }, [position, lost, inserted], options, charset) => {
      const bytes = Buffer.from(typeof body === "string" ? body : JSON.stringify(body));
      const at = position % bytes.length;
      const damaged = Buffer.concat([bytes.subarray(0, at), inserted, bytes.subarray(at + lost)]);
      const url = `${path}?${new URLSearchParams(options)}`;
      expectAnswerOrRefusal(await server.post(url, damaged, { "content-type": type + charset }));
    },
  );
  await fc.assert(property, { seed: 1, numRuns: runsFor(path) });
});
