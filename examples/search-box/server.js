import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";

const PRODUCTS = ["camera", "camping stove", "candle", "canoe", "carpet", "chair", "coffee", "desk"];
const FILES = { "/racy.html": "text/html", "/mended.html": "text/html", "/page.js": "text/javascript" };

/** A short query matches more, so it takes longer, as in a real index. */
const latencyMs = (query) => (query.length <= 3 ? 3000 : 20);

/** Serves the pages and their suggestions on a free port of the loopback address. */
export async function startShop() {
  const server = createServer(async (request, response) => {
    const { pathname, searchParams } = new URL(request.url, "http://localhost");
    if (pathname === "/suggest") {
      const query = searchParams.get("q") ?? "";
      await sleep(latencyMs(query));
      response.setHeader("content-type", "application/json");
      response.end(JSON.stringify(PRODUCTS.filter((name) => name.startsWith(query))));
    } else if (FILES[pathname]) {
      response.setHeader("content-type", FILES[pathname]);
      response.end(await readFile(new URL(`.${pathname}`, import.meta.url)));
    } else response.writeHead(404).end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { url: `http://127.0.0.1:${server.address().port}`, stop: () => server.close() };
}
