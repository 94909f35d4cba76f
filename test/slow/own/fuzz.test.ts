import fc from "fast-check";
import { afterAll, beforeAll, expect, it } from "vitest";
import { DEVICES, WRITINGS } from "../../../src/vocabulary.js";
import { startApp, type TestApp } from "../../helpers/app.js";
import { misspellings, ownLayout, text, vocabulary } from "../../own/arbitraries.js";

let server: TestApp;
beforeAll(async () => {
  server = await startApp();
});
afterAll(() => server.stop());

/** Set FUZZ_RUNS for a longer search. */
const RUNS = Number(process.env.FUZZ_RUNS ?? 100);

const ODD_STRINGS = [
  ...["", " ", "a", "A", "ß", "İ", "ǅ", "´", "'", "\ud800", "\0", "\u00a0", "\u00ad", "\u0301", "👍", "a".repeat(40)],
  ...["Space", "Shift", "Backspace", "KeyQ", "Symbols", "__proto__", "constructor"],
];
const ODD_NUMBERS = [0, 1, 2, 3, 4, 2.5, 500, 1000, -1, 1e308, 5e-324];

/** A copy with one value inside it removed, repeated or replaced. Most replacements keep the type, to get past the schema. */
function damaged(node, [step, ...steps]: number[]) {
  const pick = (values) => values[step % values.length];
  if (step % 23 === 0) return pick([null, [], {}, "", 0]);
  if (typeof node === "string") return step % 2 ? pick(ODD_STRINGS) : node.slice(1) + pick(ODD_STRINGS);
  if (typeof node === "number") return pick(ODD_NUMBERS);
  if (typeof node !== "object") return !node;
  const entries = Object.entries(node);
  if (entries.length === 0) return node;
  const at = step % entries.length;
  const [key, value] = entries[at];
  const changes = [[], [entries[at], [pick(ODD_STRINGS), value]]];
  entries.splice(at, 1, ...(changes[steps[0] % 11] ?? [[key, damaged(value, steps)]]));
  return Array.isArray(node) ? entries.map(([, item]) => item) : Object.fromEntries(entries);
}

const ROUTES = {
  "/typo": (text) => ({ text, rate: 0.3, seed: 1, explain: true }),
  "/batch": (text) => ({ items: [text, { text, profile: "tremor" }], variants: 2, seed: 1 }),
  "/likely": (text) => ({ text: [...text].slice(0, 12).join("") }),
  "/keystrokes": (text) => ({ text, rate: 0.3, seed: 1 }),
  "/calibrate": (text) => ({ pairs: [{ intended: `the ${text}`, typed: `teh ${text}` }] }),
};

const damage = fc.array(fc.noBias(fc.nat()), { minLength: 10, maxLength: 10 });

it.each([
  ["layout", ownLayout],
  ["activeLayout", ownLayout],
  ["vocabulary", vocabulary],
  ["misspellings", misspellings],
])("never fails on a damaged %s", { timeout: 0 }, async (option, arbitrary) => {
  // One calibration takes as long as dozens of the other requests.
  const weightOf = (path) => (path !== "/calibrate" ? 4 : Number(["layout", "vocabulary"].includes(option)));
  const paths = Object.keys(ROUTES).flatMap((path) => Array(weightOf(path)).fill(path));
  const typist = fc.record({
    device: option === "activeLayout" ? fc.constant("keyboard") : fc.constantFrom(...DEVICES),
    language: fc.constantFrom("en", "es", "ru"),
    writing: fc.constantFrom(...WRITINGS),
  });
  const statuses: number[] = [];
  const property = fc.asyncProperty(
    fc.constantFrom(...paths),
    typist,
    text,
    arbitrary,
    damage,
    async (path, who, text, valid, steps) => {
      const reply = await server.post(path, { ...ROUTES[path](text), ...who, [option]: damaged(valid, steps) });
      expect(reply.status, reply.text).toBeLessThan(500);
      statuses.push(reply.status);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: RUNS, endOnFailure: true });
  // Both the engine and the checks before it must have been reached.
  for (const status of [200, 400]) expect(statuses.filter((each) => each === status).length).toBeGreaterThan(RUNS / 10);
});
