// batch() with full manifests, beside a naive mutator and beside the release. Arguments: [SENTENCES.txt [ITEMS]]
import { execFileSync } from "node:child_process";
import { baselineCheckout } from "./baseline.js";
import { figuresOf, median } from "./figures.js";

/** What V8 chooses to inline differs from process to process, and moves a ratio by a tenth either way. */
const PROCESSES = 5;
const DEVICES = ["keyboard", "phone", "swipe"];

const script = [...process.execArgv, "bench/engine-races.ts", ...process.argv.slice(2)];
const env = { ...process.env, BENCH_BASELINE: baselineCheckout() };
const runs: Record<string, number>[] = Array.from({ length: PROCESSES }, () =>
  JSON.parse(execFileSync(process.execPath, script, { env, encoding: "utf8" })),
);
const figureOf = (name: string): number => median(runs.map((run) => run[name]));

const record = figuresOf("engine");
for (const device of DEVICES)
  record(device, figureOf(device), `${(figureOf(`${device} speed`) / 1e6).toFixed(2)} million characters a second`);
const overRelease = DEVICES.map((device) => figureOf(`${device} over release`));
const details = DEVICES.map((device, at) => `${device} ${overRelease[at].toFixed(2)}`);
record("release", Math.min(...overRelease), details.join(", "));
for (const writing of ["search", "message"]) record(writing, figureOf(writing));
