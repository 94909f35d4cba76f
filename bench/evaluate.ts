// How evaluate() grows with the number of sentences, beside batch() making them. Usage: tsx bench/evaluate.ts
import { readFileSync } from "node:fs";
import { batch } from "../dist/operations/batch.js";
import { evaluate } from "../dist/operations/evaluate.js";
import type { BatchResult } from "../dist/schemas/batch.js";
import { check } from "./service.js";

const SIZES = [1_000, 10_000, 100_000];
const MOST_GROWTH = 12;
const SENTENCES = readFileSync(new URL("../examples/sentences/en.txt", import.meta.url), "utf8")
  .trim()
  .split("\n");

/** Half of each text is put right and its end is spoilt, so no answer takes the short cut for an exact match. */
function answerTo({ original, text }: BatchResult): string {
  const [intended, typed] = [original.split(" "), text.split(" ")];
  return `${[...intended.slice(0, 4), ...typed.slice(4)].join(" ")} so`;
}

function timed<Value>(work: () => Value): [value: Value, milliseconds: number] {
  const start = process.cpuUsage();
  const value = work();
  const { user, system } = process.cpuUsage(start);
  return [value, (user + system) / 1000];
}

function measure(size: number): Record<string, number> {
  const texts = Array.from({ length: size }, (_, index) => SENTENCES[index % SENTENCES.length]);
  const [{ results }, making] = timed(() => batch({ items: texts, seed: 1, profile: "fast" }));
  const items = results.map((result) => ({ ...result, corrected: answerTo(result) }));
  const pairs = items.map(({ original, text, corrected }) => ({ original, text, corrected }));
  const [, withManifests] = timed(() => evaluate({ items }));
  const [, asPairs] = timed(() => evaluate({ items: pairs }));
  return { "batch()": making, "with manifests": withManifests, "as pairs": asPairs };
}

measure(SIZES[1]);
const times = SIZES.map(measure);
console.log("Milliseconds of CPU, by number of sentences:");
console.table(
  Object.fromEntries(
    SIZES.map((size, index) => [
      size,
      Object.fromEntries(Object.entries(times[index]).map(([name, time]) => [name, Math.round(time)])),
    ]),
  ),
);
const [middle, largest] = times.slice(-2);
for (const name of ["with manifests", "as pairs"]) {
  const growth = largest[name] / middle[name];
  console.log(`${name}: ${(largest[name] / largest["batch()"]).toFixed(1)} times as long as batch()`);
  check(
    `${name}: ${growth.toFixed(1)} times as long for ten times the sentences`,
    `at most ${MOST_GROWTH}`,
    growth <= MOST_GROWTH,
  );
}
