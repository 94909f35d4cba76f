import { defineConfig } from "vitest/config";

// test/slow and test/system have a configuration and an npm script each.
export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    exclude: ["test/slow/**", "test/system/**"],
    // The built service runs as Node loads it, since its workers do.
    server: { deps: { external: [/\/dist\//] } },
    // Files share their worker's modules, and so its lexicons and compiled tables.
    isolate: false,
    // Typing makes many short-lived objects, so more room for them saves time.
    execArgv: ["--max-semi-space-size=64"],
    maxWorkers: "100%",
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
