// Latency and memory under the largest batches that the default limits allow. Usage: tsx bench/load.ts [AT_ONCE]
import { setTimeout as sleep } from "node:timers/promises";
import { DEFAULT_LIMITS } from "../dist/limits.js";
import { startServer, type TestServer } from "../test/helpers/server.js";
import { check, median, residentMb, SENTENCE } from "./service.js";

const AT_ONCE = Number(process.argv[2] ?? 12);
const { batchResults, batchCharacters, batchErrors } = DEFAULT_LIMITS;
const text = `${SENTENCE} `.repeat(10).slice(0, batchCharacters / batchResults);
const LARGEST = Buffer.from(
  JSON.stringify({
    items: Array.from({ length: batchResults }, (_, id) => ({ id, text })),
    count: batchErrors / batchResults,
  }),
);

async function runLargestBatch(server: TestServer): Promise<void> {
  const { statusCode, body } = await server.open("POST", "/batch", LARGEST, { "content-type": "application/json" });
  if (statusCode !== 200) throw new Error(await body.text());
  for await (const _chunk of body);
}

async function timed(send: () => Promise<{ status: number }>): Promise<number> {
  const startedAt = performance.now();
  const { status } = await send();
  if (status !== 200) throw new Error(`A small request got ${status}.`);
  return performance.now() - startedAt;
}

async function measure(batches: number): Promise<void> {
  const server = await startServer({ WORKER_IDLE_SECONDS: "2" });
  const probes = { "/health": () => server.get("/health"), "/typo": () => server.post("/typo", { text: SENTENCE }) };
  const latencies: number[][] = [[], []];
  let peakMb = 0;
  let isRunning = true;
  const watch = async (): Promise<void> => {
    for (; isRunning; await sleep(50)) {
      for (const [index, probe] of Object.values(probes).entries()) latencies[index].push(await timed(probe));
      peakMb = Math.max(peakMb, residentMb(server));
    }
  };
  const load = async (): Promise<void> => {
    await Promise.all(Array.from({ length: batches }, () => runLargestBatch(server)));
    isRunning = false;
  };
  try {
    await probes["/typo"]();
    const startedAt = performance.now();
    await Promise.all([load(), watch()]);
    const seconds = ((performance.now() - startedAt) / 1000).toFixed(1);
    await sleep(15_000);
    console.log(`${batches} at once: ${seconds} s; peak memory ${peakMb} MB, and ${residentMb(server)} MB 15 s later`);
  } finally {
    await server.stop();
  }
  for (const [index, route] of Object.keys(probes).entries()) {
    const [usual, worst] = [median(latencies[index]), Math.max(...latencies[index])].map(Math.round);
    check(`  ${route} meanwhile: median ${usual} ms, worst ${worst} ms`, "under 250", worst < 250);
  }
}

console.log(`The largest batch: ${batchResults} items, ${batchErrors} errors, a body of ${LARGEST.length >> 20} MiB`);
await measure(1);
await measure(AT_ONCE);
