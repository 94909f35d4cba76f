// Starts Meilisearch, indexes products.txt, and scores how well a mistyped name still finds its product.
// Usage: node run.js [more flags of keyslip eval]
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, readFile, rm } from "node:fs/promises";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";

const PRODUCTS = fileURLToPath(new URL("products.txt", import.meta.url));
const KEYSLIP = fileURLToPath(new URL("../../dist/cli/main.js", import.meta.url));
const PROGRAM = process.env.MEILISEARCH ? resolve(process.env.MEILISEARCH) : "meilisearch";

async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

async function waitFor(what, isDone) {
  for (let tries = 0; !(await isDone()); tries++) {
    if (tries === 600 || server.exitCode !== null || server.killed) throw new Error(`Gave up waiting for ${what}.`);
    await sleep(100);
  }
}

async function call(path, body) {
  const post = { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(body) };
  const response = await fetch(`http://${address}${path}`, body ? post : {});
  if (!response.ok) throw new Error(`Meilisearch answered ${response.status}: ${await response.text()}`);
  return response.json();
}

async function indexProducts() {
  const names = (await readFile(PRODUCTS, "utf8")).trim().split(/\r?\n/);
  const documents = names.map((name, id) => ({ id, name }));
  const { taskUid } = await call("/indexes/products/documents", documents);
  await waitFor("the index", async () => (await call(`/tasks/${taskUid}`)).status === "succeeded");
}

async function evaluate() {
  const flags = [
    ["--device", "phone", "--language", "es", "--variants", "5"],
    ["--url", `http://${address}/indexes/products/search`],
    ["--body", '{"q": "{{text}}", "limit": 10}', "--answer", "hits[*].name"],
    ["--min-fix-rate", "50%", ...process.argv.slice(2)],
  ];
  const keyslip = spawn(process.execPath, [KEYSLIP, "eval", PRODUCTS, ...flags.flat()], { stdio: "inherit" });
  const [status] = await once(keyslip, "exit");
  return status ?? 3;
}

const address = `127.0.0.1:${await freePort()}`;
const folder = await mkdtemp(join(tmpdir(), "keyslip-meilisearch-"));
const server = spawn(PROGRAM, ["--http-addr", address, "--no-analytics"], { cwd: folder, stdio: "ignore" });
const stopped = new Promise((done) => server.on("close", done));
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => server.kill());
try {
  await once(server, "spawn").catch(() => {
    throw new Error(`Cannot run ${PROGRAM}. Put meilisearch on the PATH, or its path in MEILISEARCH.`);
  });
  await waitFor("Meilisearch to start", () => call("/health").catch(() => false));
  await indexProducts();
  process.exitCode = await evaluate();
} catch (error) {
  console.error(error.message);
  process.exitCode = 3;
} finally {
  server.kill();
  await stopped;
  await rm(folder, { recursive: true });
}
