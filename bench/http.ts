// POST /typo against a bare Fastify echo route, start-up time and idle memory. Usage: tsx bench/http.ts [ROUNDS]
import { setTimeout as sleep } from "node:timers/promises";
import autocannon from "autocannon";
import { startServer, type TestServer } from "../test/helpers/server.js";
import { check, median, residentMb, SENTENCE } from "./service.js";

const ROUNDS = Number(process.argv[2] ?? 5);
const ROUND_SECONDS = 4;

async function requestsPerSecond(server: TestServer): Promise<number> {
  const { requests, duration, non2xx, errors } = await autocannon({
    url: `${server.url}/typo`,
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify({ text: SENTENCE }),
    connections: 32,
    duration: ROUND_SECONDS,
  });
  if (non2xx + errors > 0) throw new Error(`${non2xx + errors} requests failed.`);
  return requests.total / duration;
}

async function measureStart(): Promise<void> {
  const rounds: number[][] = [];
  while (rounds.length < ROUNDS) {
    const startedAt = performance.now();
    const server = await startServer();
    await server.get("/health");
    const readyMs = performance.now() - startedAt;
    await server.post("/typo", { text: SENTENCE });
    const firstTypoMs = performance.now() - startedAt;
    await sleep(1000);
    rounds.push([readyMs, firstTypoMs, residentMb(server)]);
    await server.stop();
  }
  const [ready, firstTypo, idle] = mediansOf(rounds);
  check(
    `From start to /health: ${ready} ms, and to the first /typo: ${firstTypo} ms`,
    "/health under 1,000",
    ready < 1000,
  );
  check(`Resident memory when idle after that: ${idle} MB`, "under 120", idle < 120);
}

function mediansOf(rounds: number[][]): number[] {
  return rounds[0].map((_, column) => Math.round(median(rounds.map((round) => round[column]))));
}

async function measureThroughput(): Promise<void> {
  const servers = [await startServer({}, { command: [process.execPath, "bench/echo-server.js"] }), await startServer()];
  const rounds: number[][] = [];
  try {
    for (const server of servers) server.discardLog();
    // The two take turns, so that both meet the same machine. The first round only warms them up.
    while (rounds.length <= ROUNDS)
      rounds.push([await requestsPerSecond(servers[0]), await requestsPerSecond(servers[1])]);
  } finally {
    await Promise.all(servers.map((server) => server.stop()));
  }
  rounds.shift();
  const [echo, typo] = mediansOf(rounds);
  const ratio = median(rounds.map((round) => round[1] / round[0]));
  console.log(`Requests a second: echo ${echo}, /typo ${typo}`);
  check(`/typo over echo, median of ${ROUNDS} rounds: ${ratio.toFixed(2)}`, "0.70 or more", ratio >= 0.7);
}

await measureStart();
await measureThroughput();
