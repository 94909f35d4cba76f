import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const DIST = fileURLToPath(new URL("dist/", import.meta.url));

// test/slow and test/system have a configuration and an npm script each.
export default defineConfig({
  // Tests name the source, and Node runs its build. That is what users get, and it is quicker than Vite's own loader.
  resolve: { alias: [{ find: /^(?:\.\.\/)+src\/(?=.*\.js$)/, replacement: DIST }] },
  test: {
    include: ["test/**/*.test.ts"],
    exclude: ["test/slow/**", "test/system/**"],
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
