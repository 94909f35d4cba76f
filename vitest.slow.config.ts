import { defineConfig } from "vitest/config";

// Tests that need only Node, but start many processes or draw large samples.
export default defineConfig({
  test: {
    // `npm test` runs the property tests too, on a few cases.
    include: ["test/slow/**/*.test.ts", "test/engine/guarantees*.test.ts"],
    env: { PROPERTY_RUNS: process.env.PROPERTY_RUNS ?? "25" },
    isolate: false,
    server: { deps: { external: [/\/dist\//] } },
    // Typing makes many short-lived objects, so more room for them saves time.
    execArgv: ["--max-semi-space-size=64"],
    maxWorkers: "100%",
    testTimeout: 300_000,
    hookTimeout: 300_000,
  },
});
