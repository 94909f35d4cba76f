import { MessageChannel } from "node:worker_threads";
import type { Logger } from "pino";
import { Piscina } from "piscina";
import type { Config } from "../../config.js";
import { KeyslipError } from "../../keyslip-error.js";
import { SMALL_BODY_BYTES } from "../body/body-reader.js";
import { Capacity } from "../capacity.js";
import { describeFailure } from "../monitoring/logger.js";
import type { Job, PostRoute } from "../post-route.js";
import { AnswerStream, type Backlog } from "./answer-stream.js";
import { outOfMemory } from "./parse-memory.js";
import type { Refusal, Task } from "./worker.js";

/** How long abandoned work may take to stop by itself. Ending its thread would lose the compiled tables too. */
const CANCEL_GRACE_MS = 250;

/** Worker threads behind a bounded queue. They start on demand and end when idle. */
export class WorkerLane {
  readonly slots: Capacity;
  private readonly pool: Piscina<Task, Refusal | undefined>;

  constructor(
    threads: number,
    private readonly config: Config,
    private readonly backlog: Backlog,
    log: Logger,
  ) {
    // The queue is ours: piscina's starts no thread for waiting tasks after one has died, unless it keeps idle threads.
    this.slots = new Capacity(threads, config.maxQueue);
    this.pool = new Piscina({
      filename: new URL("./worker.js", import.meta.url).href,
      minThreads: 0,
      maxThreads: threads,
      idleTimeout: config.workerIdleMs,
      resourceLimits: { maxOldGenerationSizeMb: config.workerHeapMb },
      atomics: "disabled",
      recordTiming: false,
    });
    this.pool.on("error", (error) => log.error({ failure: describeFailure(error) }, "An idle worker failed"));
  }

  get threads(): number {
    return this.pool.threads.length;
  }

  /** Waits for a worker and starts the job on it. `signal` cancels the job, waiting or running. */
  async start({ file }: PostRoute, { body, ...job }: Job, signal: AbortSignal): Promise<AnswerStream> {
    const release = await this.slots.take(1, signal);
    const { port1, port2 } = new MessageChannel();
    const answer = new AnswerStream(port1, this.backlog);
    signal.addEventListener("abort", () => answer.destroy(signal.reason));

    const termination = new AbortController();
    let grace: NodeJS.Timeout | undefined;
    const terminateSoon = (): void => {
      grace = setTimeout(() => termination.abort(), CANCEL_GRACE_MS);
    };
    answer.once("close", terminateSoon);

    // A small body may share its memory with other buffers, so it is copied.
    const bytes = body.bytes.length > SMALL_BODY_BYTES ? body.bytes : new Uint8Array(body.bytes);
    const { limits, workerHeapMb: heapMb } = this.config;
    const task = { file, job: { ...job, body: { ...body, bytes } }, limits, heapMb, port: port2 };
    this.pool
      .run(task, { transferList: [port2, bytes.buffer] as never, signal: termination.signal })
      .then(
        (refusal) => refusal && answer.destroy(new KeyslipError(refusal.code, refusal.message, refusal.status)),
        (error) => answer.destroy(error.code === "ERR_WORKER_OUT_OF_MEMORY" ? outOfMemory(heapMb) : error),
      )
      .finally(() => {
        answer.off("close", terminateSoon);
        clearTimeout(grace);
        release();
      });
    return answer;
  }

  close(): Promise<void> {
    return this.pool.destroy();
  }
}
