import { defineConfig } from "vitest/config";

// test/system needs programs besides Node; `npm run test:system` runs it.
export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    exclude: ["test/system/**"],
    maxWorkers: "100%",
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
