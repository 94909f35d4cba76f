// Starts Meilisearch with the shop's products, and runs compare.sh against it.
// Usage: node run.js [more flags of keyslip score]
import { spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { withShop } from "./shop.js";

const SCRIPT = fileURLToPath(new URL("compare.sh", import.meta.url));

try {
  process.exitCode = await withShop(async (url) => {
    const env = { ...process.env, MEILI_URL: url };
    const [status] = await once(spawn("sh", [SCRIPT, ...process.argv.slice(2)], { env, stdio: "inherit" }), "exit");
    return status ?? 3;
  });
} catch (error) {
  console.error(error.message);
  process.exitCode = 3;
}
