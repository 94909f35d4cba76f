import { defineConfig } from "vitest/config";

// Tests that need only Node, but start many processes or draw large samples.
export default defineConfig({
  test: {
    include: ["test/slow/**/*.test.ts"],
    server: { deps: { external: [/\/dist\//] } },
    maxWorkers: "100%",
    testTimeout: 300_000,
    hookTimeout: 300_000,
  },
});
