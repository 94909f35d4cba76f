// A long mix of good and bad requests: each gets its status, and memory stays level. Usage: tsx bench/soak.ts [REQUESTS]
import { gzipSync } from "node:zlib";
import { listLayouts } from "../dist/operations/layouts.js";
import { PROFILES } from "../dist/vocabulary.js";
import type { Reply } from "../test/helpers/client.js";
import { startServer } from "../test/helpers/server.js";
import { check, median, residentMb, SENTENCE } from "./service.js";

const REQUESTS = Number(process.argv[2] ?? 200_000);
const CLIENTS = 16;
const SAMPLES = 100;
const MOST_GROWTH = 1.15;

const server = await startServer();
server.discardLog();

const layouts = listLayouts().layouts.map(({ id }) => id);
const pick = <Value>(values: readonly Value[], seed: number): Value => values[seed % values.length];
const item = { original: "desk lamp", text: "desk lanp", corrected: "desk land" };
const gzip = { "content-encoding": "gzip" };
const bomb = gzipSync(Buffer.alloc(65 * 1024 * 1024));

async function abandonBatch(): Promise<Pick<Reply, "status">> {
  const body = JSON.stringify({ items: [SENTENCE], variants: 100_000 });
  const answer = await server.open("POST", "/batch", body, { "content-type": "application/json" });
  answer.body.on("error", () => {}).destroy();
  return { status: answer.statusCode };
}

/** How many of each kind a round holds, the status that it must get, and how it is sent. */
const KINDS: [share: number, status: number, send: (seed: number) => Promise<Pick<Reply, "status">>][] = [
  [900, 200, (seed) => server.post("/typo", { text: `${SENTENCE} ${seed}`, seed })],
  [
    200,
    200,
    (seed) => server.post("/typo", { text: "¿Qué día vendrá?", language: "es", device: "phone", keep: [`w${seed}`] }),
  ],
  [
    20,
    200,
    (seed) => server.post("/typo", { text: SENTENCE, layout: pick(layouts, seed), profile: pick(PROFILES, seed) }),
  ],
  [50, 200, (seed) => server.post("/typo", { text: SENTENCE, device: "swipe", explain: true, seed })],
  [50, 200, (seed) => server.post("/typo", { text: SENTENCE, weights: { omission: seed, case: 1 } })],
  [100, 200, () => server.post("/batch", { items: [SENTENCE, "red shoes"], variants: 3 })],
  [
    50,
    200,
    () => server.post("/batch", "id,text\n007,red shoes\n", { "content-type": "text/csv", accept: "text/csv" }),
  ],
  [4, 200, () => server.post("/batch", gzipSync(JSON.stringify({ items: Array(4000).fill(SENTENCE) })), gzip)],
  [1, 200, abandonBatch],
  [30, 200, () => server.post("/likely", { text: "receipt" })],
  [30, 200, (seed) => server.post("/evaluate", { items: [item] }, { accept: pick(["*/*", "text/html"], seed) })],
  [60, 200, (seed) => server.get(pick(["/health", "/layouts", "/layouts/es", "/profiles", "/metrics"], seed))],
  [100, 400, (seed) => server.post("/typo", `{"text": ${seed}`)],
  [100, 400, (seed) => server.post("/typo", { text: SENTENCE, layout: `layout-${seed}` })],
  [50, 400, (seed) => server.post("/batch", { items: [SENTENCE, { text: seed }] })],
  [20, 400, (seed) => server.post("/calibrate", { pairs: [seed] })],
  [20, 400, () => server.post("/typo", "not gzip", gzip)],
  [100, 404, (seed) => server.get(`/nowhere/${seed}`)],
  [30, 405, () => server.get("/typo")],
  [30, 413, () => server.post("/batch", { items: [SENTENCE], variants: 1e9 })],
  [1, 413, () => server.post("/batch", bomb, gzip)],
  [50, 415, (seed) => server.post("/typo", "a", { "content-type": `text/x-${seed}` })],
];
const round = KINDS.flatMap((kind) => Array<typeof kind>(kind[0]).fill(kind));
/** A prime, so that stepping by it mixes the kinds and still visits each entry once a round. */
const STRIDE = 7919;

const memoryMb: number[] = [];
const surprises: Record<string, number> = {};
let sent = 0;

async function client(): Promise<void> {
  while (sent < REQUESTS) {
    const seed = sent++;
    if (seed % Math.ceil(REQUESTS / SAMPLES) === 0) memoryMb.push(residentMb(server));
    const kind = pick(round, seed * STRIDE);
    const { status } = await kind[2](seed);
    if (status === kind[1]) continue;
    const surprise = `${status} from ${kind[2]}`;
    surprises[surprise] = (surprises[surprise] ?? 0) + 1;
  }
}

await Promise.all(Array.from({ length: CLIENTS }, client)).finally(() => server.stop());

const unexpected = Object.values(surprises).reduce((sum, count) => sum + count, 0);
check(`${REQUESTS} requests, ${unexpected} with an unexpected status`, "none", unexpected === 0);
if (unexpected > 0) console.log(surprises);
const quarters = [0, 1, 2, 3].map((at) => median(memoryMb.slice((at * SAMPLES) / 4, ((at + 1) * SAMPLES) / 4)));
const isLevel = quarters[3] <= quarters[1] * MOST_GROWTH;
check(
  `Median memory by quarter: ${quarters.join(", ")} MB`,
  `the last at most ${MOST_GROWTH} times the second`,
  isLevel,
);
