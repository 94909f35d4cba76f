// POST /typo beside a bare Fastify echo route. Argument: the number of rounds.
import autocannon from "autocannon";
import { startServer, type TestServer } from "../test/helpers/server.js";
import { figuresOf, median } from "./figures.js";
import { SENTENCE } from "./service/samples.js";

const ROUNDS = Number(process.argv[2] ?? 11);
const ROUND_SECONDS = 3;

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

const echoCommand = [process.execPath, "bench/service/echo-server.js"];
const servers = [await startServer({}, { command: echoCommand }), await startServer()];
const rounds: { echo: number; typo: number }[] = [];
try {
  for (const server of servers) server.discardLog();
  // The two take turns, so that both meet the same machine. The first round only warms them up.
  while (rounds.length <= ROUNDS)
    rounds.push({ echo: await requestsPerSecond(servers[0]), typo: await requestsPerSecond(servers[1]) });
} finally {
  await Promise.all(servers.map((server) => server.stop()));
}
rounds.shift();
const detail = `${Math.round(median(rounds.map(({ typo }) => typo)))} requests a second`;
figuresOf("http")("ratio", median(rounds.map(({ echo, typo }) => typo / echo)), detail);
