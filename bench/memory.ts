// Peak resident memory under MEMORY_MB, through ordinary work, the largest requests and the soak, all in one process.
// A quick run leaves out the largest. Arguments: [MEMORY_MB [SOAK_REQUESTS [ONLY_REQUESTS_MATCHING]]]
import { readConfig } from "../dist/config.js";
import { startServer, type TestServer } from "../test/helpers/server.js";
import { figuresOf, sized } from "./figures.js";
import { ALLOCATOR, peakMb, residentMb } from "./service/measure.js";
import { type Call, LARGE, ORDINARY } from "./service/memory-requests.js";
import { soak } from "./service/soak-mix.js";

const SIZES = process.argv[2] ? [process.argv[2]] : ["256", "512"];
const SOAK_REQUESTS = Number(process.argv[3] ?? sized(5000, 500));
const ONLY = new RegExp(process.argv[4] ?? "");
/** The largest requests reach their peak early, and this cuts them short. Ordinary work takes less. */
const MAX_REQUEST_SECONDS = process.env.MAX_REQUEST_SECONDS ?? "15";

/** "200", or the status and the setting that a refusal names, even if it came after the answer had begun. */
async function outcomeOf(server: TestServer, [path, body, headers]: Call): Promise<string> {
  const payload = typeof body === "string" || body instanceof Uint8Array ? body : JSON.stringify(body);
  const answer = await server.open("POST", path, payload, { "content-type": "application/json", ...headers });
  let end = "";
  try {
    for await (const chunk of answer.body) end = (end + chunk.subarray(-600)).slice(-600);
    if (answer.statusCode === 200) return "200";
  } catch {
    // The answer broke off, and its last line says why.
  }
  const [, status, setting] = /"status":(413|503),.*raise ([A-Z_]+)/.exec(end) ?? [];
  return setting ? `${status} ${setting}` : `FAULT: ${answer.statusCode} ${end}`;
}

async function measure(MEMORY_MB: string): Promise<{ peak: number; faults: number }> {
  const { bodyBytes } = readConfig({ MEMORY_MB }).limits;
  const server = await startServer({ MEMORY_MB, MAX_REQUEST_SECONDS, ...ALLOCATOR });
  server.discardLog();
  let faults = 0;
  const sendAll = async (group: typeof LARGE): Promise<void> => {
    for (const [name, calls] of Object.entries(group).filter(([name]) => ONLY.test(name))) {
      const startedAt = performance.now();
      const outcomes = await Promise.all(calls(bodyBytes).map((call) => outcomeOf(server, call)));
      faults += outcomes.filter((one) => (group === ORDINARY ? one !== "200" : one.startsWith("FAULT"))).length;
      const seconds = ((performance.now() - startedAt) / 1000).toFixed(1);
      console.log(
        `  ${name}: ${[...new Set(outcomes)]} in ${seconds} s; now ${residentMb(server)} MB, peak ${peakMb(server)} MB`,
      );
    }
  };
  try {
    if (!process.env.BENCH_QUICK) await sendAll(LARGE);
    faults += await soak(server, SOAK_REQUESTS);
    console.log(`  the soak: now ${residentMb(server)} MB, peak ${peakMb(server)} MB`);
    // Last, when the caches are full and the heaps have grown.
    await sendAll(ORDINARY);
    return { peak: peakMb(server), faults };
  } finally {
    await server.stop();
  }
}

const record = figuresOf("memory");
let faults = 0;
for (const size of SIZES) {
  const result = await measure(size);
  record(`peak-${size}`, result.peak);
  faults += result.faults;
}
record("faults", faults);
