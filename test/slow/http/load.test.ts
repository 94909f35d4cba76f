import { setTimeout as sleep } from "node:timers/promises";
import { afterEach, describe, expect, it } from "vitest";
import { expectProblem } from "../../helpers/problem.js";
import { postHead, RawClient } from "../../helpers/raw-client.js";
import { startServer, type TestServer, until } from "../../helpers/server.js";

const JSON_TYPE = { "content-type": "application/json" };
const RUNNING = 'keyslip_jobs_running{lane="heavy"}';
const SENTENCE = "The quick brown fox jumps over the lazy dog. ";
/** Its answer is far more than the service reads ahead, so it holds a worker for as long as nobody reads. */
const HUGE = JSON.stringify({ items: [SENTENCE.repeat(5)], variants: 200_000, seed: 1, model: "1" });
/** The quickest model, as only the size of the work matters here. */
const HEAVY = { items: [SENTENCE], variants: 5000, seed: 1, model: "1" };

let server: TestServer;
afterEach(() => server.stop());

const reaches = (series: string, value: number) => until(async () => (await server.metric(series)) === value);
const holdWorker = () => server.open("POST", "/batch", HUGE, JSON_TYPE);

describe("capacity", () => {
  it("queues a few dozen moderate requests, even when no answer is read until all have begun", async () => {
    server = await startServer();
    const body = JSON.stringify(HEAVY);
    const answers = await Promise.all(Array.from({ length: 36 }, () => server.open("POST", "/batch", body, JSON_TYPE)));
    const texts = await Promise.all(answers.map((answer) => answer.body.text()));
    expect(new Set(texts).size).toBe(1);
    expect(JSON.parse(texts[0]).results).toHaveLength(HEAVY.variants);
  });

  it("refuses past a full queue, while small requests still pass", async () => {
    server = await startServer({ WORKERS: "1", MAX_QUEUE: "1" });
    const held = await holdWorker();
    const queued = server.post("/batch", HEAVY);
    await reaches('keyslip_queue_length{queue="heavy"}', 1);

    const refused = await server.post("/batch", HEAVY);
    expect(expectProblem(refused, 503, "over-capacity")).toContain("MAX_QUEUE");
    expect(refused.headers["retry-after"]).toBe("1");
    for (const device of ["keyboard", "swipe"]) {
      expect((await server.post("/typo", { text: SENTENCE, device })).status).toBe(200);
    }
    held.body.on("error", () => {}).destroy();
    expect((await queued).status).toBe(200);
  });

  it("leaves a large body unread until there is memory for it", async () => {
    server = await startServer({ MAX_BUFFERED_BYTES: "1500000" });
    const body = '{"text": "a"}'.padEnd(1_000_000);
    const first = new RawClient(server);
    await first.write(postHead("/typo", body.length) + body.slice(0, -1));
    await reaches("keyslip_reserved_body_bytes", 1_000_000);
    const second = server.post("/typo", body);
    await reaches('keyslip_queue_length{queue="body"}', 1);

    first.socket.destroy();
    expect((await second).status).toBe(200);
    expect(await server.metric("keyslip_reserved_body_bytes")).toBe(0);
  });
});

describe("workers", () => {
  it("start on demand and go when idle", async () => {
    server = await startServer({ WORKER_IDLE_SECONDS: "1" });
    await server.post("/typo", { text: SENTENCE });
    expect((await server.get("/metrics")).text.match(/^keyslip_workers\S+ 0$/gm)).toHaveLength(2);
    const held = await holdWorker();
    expect(await server.metric('keyslip_workers{lane="heavy"}')).toBe(1);
    held.body.on("error", () => {}).destroy();
    await reaches('keyslip_workers{lane="heavy"}', 0);
    expect((await server.post("/batch", HEAVY)).status).toBe(200);
  });

  it("fail only their own request when they run out of memory", async () => {
    server = await startServer({ WORKERS: "1", WORKER_HEAP_MB: "64" });
    const fatal = server.post("/typo", { text: SENTENCE.repeat(22_000), rate: 1, explain: true });
    await reaches(RUNNING, 1);
    const queued = server.post("/batch", HEAVY);
    expect(expectProblem(await fatal, 413, "limit-exceeded")).toContain("WORKER_HEAP_MB");
    expect((await queued).json.results).toHaveLength(HEAVY.variants);
  });

  it("keep to WORKER_HEAP_MB when NODE_OPTIONS sets a larger heap", async () => {
    server = await startServer({ WORKER_HEAP_MB: "64", NODE_OPTIONS: "--max-old-space-size=4096" });
    const answer = await server.post("/typo", { text: SENTENCE.repeat(12_000), rate: 1, explain: true });
    expect(answer.status).toBe(413);
    expect(answer.json.detail).toContain("WORKER_HEAP_MB");
  });

  it("give a long document whole or refuse it, at the least memory", async () => {
    server = await startServer({ MEMORY_MB: "256" });
    const document = "Some *words* with `code` and a [link](page.md).\n\n".repeat(9800);
    const answer = await server.post("/batch", document, { "content-type": "text/markdown" });
    if (answer.status === 200) expect(answer.text.match(/page\.md/g)).toHaveLength(9800);
    else expect(expectProblem(answer, 413, "limit-exceeded")).toContain("MEMORY_MB");
  });

  it("refuse JSON that would fill their memory while it is parsed", async () => {
    server = await startServer({ WORKER_HEAP_MB: "64" });
    const objects = `{"items": [${"{},".repeat(3_000_000)}{}]}`;
    expect(expectProblem(await server.post("/batch", objects), 413, "limit-exceeded")).toContain("WORKER_HEAP_MB");
  });

  it("abort the connection when they die after the first byte", async () => {
    server = await startServer({ WORKER_HEAP_MB: "64" });
    const items = [...Array(2000).fill(SENTENCE), { text: SENTENCE.repeat(22_000), rate: 1, explain: true }];
    const answer = await server.open("POST", "/batch", JSON.stringify({ items }), JSON_TYPE);
    expect(answer.statusCode).toBe(200);
    await expect(answer.body.text()).rejects.toThrow();
    await until(() => server.log.find(({ route, aborted }) => route === "/batch" && aborted));
  });
});

describe("clients", () => {
  it("that disconnect cancel their work, running or queued", async () => {
    server = await startServer({ WORKERS: "1" });
    // Pipelined, so that the second answer has no connection of its own to notice the end of.
    const client = new RawClient(server);
    client.socket.pause();
    await client.write((postHead("/batch", HUGE.length) + HUGE).repeat(2));
    await reaches('keyslip_queue_length{queue="heavy"}', 1);
    client.socket.destroy();
    await reaches(RUNNING, 0);
    await until(() => server.log.filter(({ aborted }) => aborted).length === 2);
    expect(server.log.filter(({ level }) => level !== 30)).toEqual([]);
  });

  it.each([
    ["headers", "POST /typo HTTP/1.1\r\nX-Slow: "],
    ["body", postHead("/typo", 100_000)],
  ])("that trickle their %s time out", async (_part, start) => {
    server = await startServer({ CLIENT_TIMEOUT_SECONDS: "1" });
    const client = new RawClient(server);
    await client.write(start);
    const trickle = setInterval(() => client.socket.write("x"), 170);
    const problem = await client.problem().finally(() => clearInterval(trickle));
    expect(problem).toMatchObject({ status: 408, json: { code: "request-timeout" } });
  });

  it("that do not read time out, but not those that wait for a worker", async () => {
    server = await startServer({ WORKERS: "1", CLIENT_TIMEOUT_SECONDS: "1" });
    const stalled = await holdWorker();
    expect((await server.post("/batch", HEAVY)).status).toBe(200);
    await expect(stalled.body.text()).rejects.toThrow();
  });
});

describe("SIGTERM", () => {
  const stopping = () => until(() => server.log.find(({ signal }) => signal === "SIGTERM"));
  // The log is written in the background, so at an exit its last lines may come in either order.
  const errorLogged = () => server.log.find(({ level }) => level === 50)?.msg;

  it.each([
    ["node", undefined],
    ["npm start", ["npm", "start"]],
  ])("finishes the requests in flight under %s", async (_name, command) => {
    server = await startServer({}, { command });
    const streaming = await server.open("POST", "/batch", JSON.stringify({ ...HEAVY, variants: 60_000 }), JSON_TYPE);
    const uploading = new RawClient(server);
    await uploading.write(`${postHead("/typo", 13, "Expect: 100-continue")}{"text"`);
    await until(() => uploading.received.includes("100 Continue"));
    server.process.kill("SIGTERM");
    await stopping();

    expectProblem(await server.get("/health"), 503, "shutting-down");
    await uploading.write(': "a"}');
    expect(await streaming.body.json()).toMatchObject({ summary: { results: 60_000 } });
    expect(await server.exited).toBe(0);
    await uploading.closed;
    expect(uploading.received).toContain("200 OK");
  });

  it("gives a slow reader longer than Fastify's own 10 s", async () => {
    server = await startServer();
    const body = JSON.stringify({ items: [SENTENCE.repeat(50)], variants: 10_000, count: 1 });
    const answer = await server.open("POST", "/batch", body, { ...JSON_TYPE, accept: "application/x-ndjson" });
    server.process.kill("SIGTERM");
    await stopping();
    await sleep(10_500);
    expect((await answer.body.text()).trimEnd().split("\n")).toHaveLength(10_000);
    expect(await server.exited).toBe(0);
  });

  it("takes a signal that comes twice at once for one, and a later one for an order to give up", async () => {
    server = await startServer();
    (await holdWorker()).body.on("error", () => {});
    server.process.kill("SIGTERM");
    await stopping();
    // Paused, it reads the second signal late, as it would if it were busy.
    server.process.kill("SIGSTOP");
    server.process.kill("SIGTERM");
    await sleep(1500);
    server.process.kill("SIGCONT");
    await sleep(500);
    expectProblem(await server.get("/health"), 503, "shutting-down");
    const insisting = setInterval(() => server.process.kill("SIGTERM"), 200);
    expect(await server.exited.finally(() => clearInterval(insisting))).toBe(1);
    expect(errorLogged()).toContain("a second SIGTERM");
  });

  it("gives up after SHUTDOWN_TIMEOUT_SECONDS", async () => {
    server = await startServer({ SHUTDOWN_TIMEOUT_SECONDS: "1" });
    const held = await holdWorker();
    held.body.on("error", () => {});
    server.process.kill("SIGTERM");
    expect(await server.exited).toBe(1);
    expect(errorLogged()).toContain("SHUTDOWN_TIMEOUT_SECONDS");
  });
});
