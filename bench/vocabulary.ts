// What a vocabulary of 50,000 words costs a batch over HTTP, and the small requests beside it.
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { startServer } from "../test/helpers/server.js";
import { figuresOf, median } from "./figures.js";
import { inventWords, SENTENCE } from "./service/samples.js";

const WORDS = 50_000;
const TEXTS = 10_000;
const ROUNDS = Number(process.argv[2] ?? 7);
const SENTENCES = readFileSync(new URL("../examples/sentences/en.txt", import.meta.url), "utf8")
  .trim()
  .split("\n");

const words = inventWords(WORDS);
const counts = Object.fromEntries(words.map((word, rank) => [word, WORDS - rank]));
const items = Array.from(
  { length: TEXTS },
  (_, index) => `${words[index]} ${words[WORDS - 1 - index]}: ${SENTENCES[index % SENTENCES.length]}`,
);
const batchOf = (device: string, vocabulary?: unknown): string =>
  JSON.stringify({ items, model: "2", seed: 1, device, vocabulary });

const server = await startServer();
server.discardLog();

async function timed(path: string, body: string): Promise<number> {
  const startedAt = performance.now();
  const answer = await server.open("POST", path, body, { "content-type": "application/json" });
  if (answer.statusCode !== 200) throw new Error(await answer.body.text());
  await answer.body.arrayBuffer();
  return performance.now() - startedAt;
}

/** The median time of each body. They take turns, after two rounds to warm up. */
async function warmTimes(path: string, bodies: string[]): Promise<number[]> {
  const times = bodies.map((): number[] => []);
  for (let round = 0; round < 2 + ROUNDS; round++) {
    for (const [index, body] of bodies.entries()) times[index].push(await timed(path, body));
  }
  return times.map((all) => median(all.slice(2)));
}

/** The times of small requests while each batch brings a vocabulary that has to be compiled. */
async function timesBeside(): Promise<number[]> {
  const small = JSON.stringify({ text: SENTENCE, model: "2" });
  await warmTimes("/typo", [small]);
  const bodies = Array.from({ length: ROUNDS }, (_, round) => batchOf("swipe", inventWords(WORDS, 2 + round)));
  let isBusy = true;
  const batches = (async () => {
    for (const body of bodies) await timed("/batch", body);
  })().finally(() => {
    isBusy = false;
  });
  const times: number[] = [];
  while (isBusy) times.push((await Promise.all([timed("/typo", small), sleep(20)]))[0]);
  await batches;
  return times;
}

try {
  const record = figuresOf("vocabulary");
  for (const device of ["keyboard", "swipe"]) {
    const bodies = [undefined, words, counts].map((vocabulary) => batchOf(device, vocabulary));
    const [none, ...forms] = await warmTimes("/batch", bodies);
    const [asList, asCounts] = forms.map(Math.round);
    const detail = `${Math.round(none)} ms without, ${asList} ms with a list, ${asCounts} ms with counts`;
    record(device, Math.max(...forms) / none, detail);
  }
  const times = await timesBeside();
  record("beside", Math.max(...times), `${times.length} requests, median ${median(times).toFixed(1)} ms`);
} finally {
  await server.stop();
}
