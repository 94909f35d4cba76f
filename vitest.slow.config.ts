import { defineConfig } from "vitest/config";
import quick from "./vitest.config.js";

// Tests that need only Node, but start many processes or draw large samples.
export default defineConfig({
  ...quick,
  test: {
    ...quick.test,
    // `npm test` runs the property tests too, on a few cases.
    include: ["test/slow/**/*.test.ts", "test/engine/guarantees*.test.ts"],
    exclude: [],
    env: { PROPERTY_RUNS: process.env.PROPERTY_RUNS ?? "25" },
    testTimeout: 300_000,
    hookTimeout: 300_000,
  },
});
