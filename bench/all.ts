// Runs the speed and memory benchmarks one after another, and fails if any misses a target.
// Usage: tsx bench/all.ts [SENTENCES.txt]
import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

for (const name of ["engine", "http", "scaling", "evaluate", "load", "soak"]) {
  console.log(`\n== ${name}`);
  const script = fileURLToPath(new URL(`${name}.ts`, import.meta.url));
  const args = name === "engine" ? process.argv.slice(2) : [];
  if (spawnSync(process.execPath, [...process.execArgv, script, ...args], { stdio: "inherit" }).status !== 0)
    process.exitCode = 1;
}
