// How evaluate() and score() grow with the number of sentences, beside batch() making them.
import { readFileSync } from "node:fs";
import { batch } from "../dist/operations/batch.js";
import { evaluate } from "../dist/operations/evaluate.js";
import { score } from "../dist/operations/score.js";
import type { BatchResult } from "../dist/schemas/batch.js";
import { figuresOf, median } from "./figures.js";

const SIZES = [10_000, 100_000];
const ROUNDS = 3;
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
  const answered = results.map((result, index) => {
    const hits = [0, 1, 2, 3, 4].map((rank) => `product-${(index + rank) % SENTENCES.length}`);
    return { ...result, expected: hits[0], cleanAnswer: hits, answer: index % 3 === 0 ? hits.slice(1) : hits };
  });
  return {
    batch: making,
    evaluate: timed(() => evaluate({ items }))[1],
    pairs: timed(() => evaluate({ items: pairs }))[1],
    score: timed(() => score({ items: answered, k: 5 }))[1],
  };
}

measure(SIZES[0]);
const [small, large] = SIZES.map((size) => {
  const rounds = Array.from({ length: ROUNDS }, () => measure(size));
  return (way: string): number => median(rounds.map((times) => times[way]));
});
const record = figuresOf("evaluate");
const ways = ["evaluate", "pairs", "score"];
for (const way of ways) record(way, large(way) / large("batch"), `${Math.round(large(way))} ms of CPU`);
record("growth", Math.max(...ways.map((way) => large(way) / small(way))));
