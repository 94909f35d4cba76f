// Runs the speed and memory benchmarks one after another, and fails if any misses a target.
import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

for (const name of ["engine", "http", "scaling", "evaluate", "load", "soak"]) {
  console.log(`\n== ${name}`);
  const script = fileURLToPath(new URL(`${name}.ts`, import.meta.url));
  if (spawnSync(process.execPath, [...process.execArgv, script], { stdio: "inherit" }).status !== 0)
    process.exitCode = 1;
}
