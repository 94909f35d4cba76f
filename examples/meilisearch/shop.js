// A Meilisearch of its own, on the loopback address, with the shop's products in two indexes.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, readFile, rm } from "node:fs/promises";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

const PROGRAM = process.env.MEILISEARCH ? resolve(process.env.MEILISEARCH) : "meilisearch";

/** How long a word must be for one typo to be forgiven, and for two. `actual` has Meilisearch's defaults. */
const INDEXES = {
  actual: { oneTypo: 5, twoTypos: 9 },
  tolerante: { oneTypo: 3, twoTypos: 6 },
};

/** Calls `use` with the server's address, and then stops the server and removes its data. */
export async function withShop(use) {
  const address = `127.0.0.1:${await freePort()}`;
  const folder = await mkdtemp(join(tmpdir(), "keyslip-meilisearch-"));
  const server = spawn(PROGRAM, ["--http-addr", address, "--no-analytics"], { cwd: folder, stdio: "ignore" });
  const stopped = new Promise((done) => server.on("close", done));
  const stop = () => server.kill();
  process.on("SIGINT", stop).on("SIGTERM", stop);
  try {
    await once(server, "spawn").catch(() => {
      throw new Error(`Cannot run ${PROGRAM}. Put meilisearch on the PATH, or its path in MEILISEARCH.`);
    });
    const url = `http://${address}`;
    await waitFor("Meilisearch to start", server, () => call(`${url}/health`).catch(() => false));
    await indexProducts(url, server);
    return await use(url);
  } finally {
    process.off("SIGINT", stop).off("SIGTERM", stop);
    stop();
    await stopped;
    await rm(folder, { recursive: true });
  }
}

async function indexProducts(url, server) {
  const products = await readFile(new URL("productos.csv", import.meta.url));
  const finish = ({ taskUid }) =>
    waitFor("the index", server, async () => (await call(`${url}/tasks/${taskUid}`)).status === "succeeded");
  for (const [index, minWordSizeForTypos] of Object.entries(INDEXES)) {
    const settings = JSON.stringify({ searchableAttributes: ["nombre"], typoTolerance: { minWordSizeForTypos } });
    await finish(await call(`${url}/indexes/${index}/settings`, "PATCH", "application/json", settings));
    await finish(await call(`${url}/indexes/${index}/documents`, "POST", "text/csv", products));
  }
}

async function call(url, method, type, body) {
  const response = await fetch(url, method && { method, headers: { "content-type": type }, body });
  if (!response.ok) throw new Error(`Meilisearch answered ${response.status}: ${await response.text()}`);
  return response.json();
}

async function waitFor(what, server, isDone) {
  for (let tries = 0; !(await isDone()); tries++) {
    if (tries === 600 || server.exitCode !== null || server.killed) throw new Error(`Gave up waiting for ${what}.`);
    await sleep(100);
  }
}

async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}
