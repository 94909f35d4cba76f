// Runs the benchmarks one after another, and fails if a figure has fallen from the published one.
// Usage: npm run bench -- [--publish] [--baseline CHECKOUT] [PART [ARGUMENT...]]
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { availableParallelism, cpus } from "node:os";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { withPublishedFigures } from "./figure-tables.js";
import { PARTS, readPart } from "./figures.js";

const { values: flags, positionals } = parseArgs({
  options: { publish: { type: "boolean" }, baseline: { type: "string" } },
  allowPositionals: true,
});
const [chosen, ...args] = positionals;
if (chosen && !PARTS.includes(chosen))
  throw new Error(`There is no benchmark "${chosen}". They are: ${PARTS.join(", ")}.`);

const machine = `Node ${process.versions.node} on ${availableParallelism()} cores of ${cpus()[0].model}`;
const env = {
  ...process.env,
  BENCH_PUBLISH_FROM: flags.publish ? machine : undefined,
  BENCH_BASELINE: flags.baseline && resolve(flags.baseline),
};

const failed: string[] = [];
for (const name of chosen ? [chosen] : PARTS) {
  const { needs } = readPart(name);
  console.log(`\n== ${name}`);
  if (needs && !chosen) {
    console.log(`Not run: use npm run bench -- ${name} ${needs}`);
    continue;
  }
  const startedAt = performance.now();
  const script = [...process.execArgv, `bench/${name}.ts`, ...args];
  if (spawnSync(process.execPath, script, { stdio: "inherit", env }).status !== 0) failed.push(name);
  console.log(`(${Math.round((performance.now() - startedAt) / 1000)} s)`);
}

if (flags.publish) {
  const pages = readdirSync("docs", { recursive: true, encoding: "utf8" }).filter((file) => file.endsWith(".md"));
  for (const page of pages.map((file) => join("docs", file))) {
    writeFileSync(page, withPublishedFigures(readFileSync(page, "utf8")));
  }
}
if (failed.length > 0) {
  console.log(`\nFailed: ${failed.join(", ")}`);
  process.exitCode = 1;
}
