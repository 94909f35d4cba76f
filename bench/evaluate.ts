// How evaluate() grows with the number of sentences, beside batch() making them.
import { readFileSync } from "node:fs";
import { batch } from "../dist/operations/batch.js";
import { evaluate } from "../dist/operations/evaluate.js";
import type { BatchResult } from "../dist/schemas/batch.js";
import { figuresOf } from "./figures.js";

const SIZES = [5_000, 50_000];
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

measure(SIZES[0]);
const times = SIZES.map(measure);
const [small, large] = times;
const record = figuresOf("evaluate");
const ways = ["with manifests", "as pairs"];
for (const way of ways) record(way, large[way] / large["batch()"], `${Math.round(large[way])} ms of CPU`);
record("growth", Math.max(...ways.map((way) => large[way] / small[way])));
