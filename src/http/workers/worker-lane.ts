import { setFlagsFromString } from "node:v8";
import { MessageChannel } from "node:worker_threads";
import type { Logger } from "pino";
import type { Piscina } from "piscina";
import type { Config } from "../../config.js";
import { KeyslipError, type Refusal } from "../../keyslip-error.js";
import { SMALL_BODY_BYTES } from "../body-reader.js";
import { Capacity } from "../capacity.js";
import { outOfHeap } from "../memory/parse-memory.js";
import { describeFailure } from "../monitoring/logger.js";
import type { Job, PostRoute } from "../post-route.js";
import { AnswerStream, type Backlog } from "./answer-stream.js";
import type { Task } from "./worker.js";

/** How long abandoned work may take to stop by itself. Ending its thread would lose the compiled tables too. */
const CANCEL_GRACE_MS = 250;

type Pool = Piscina<Task, Refusal | undefined>;

interface Terms {
  /** Cancels the job, waiting or running. */
  signal: AbortSignal;
  guard: { isCrowded(roomMb: number): boolean; watch(): void } | undefined;
  /** The memory that the job may take beyond what a small one does. */
  roomMb: number;
  /** Whether the job looks too long for MAX_REQUEST_SECONDS. */
  mayOverrun: boolean;
}

/** Worker threads behind a bounded queue. They start on demand and end when idle. */
export class WorkerLane {
  readonly slots: Capacity;
  private pool: Pool | undefined;
  /** How to stop each running job, oldest first. */
  private readonly jobs = new Set<(refusal: KeyslipError) => Promise<void>>();

  constructor(
    private readonly mostThreads: number,
    private readonly config: Config,
    private readonly backlog: Backlog,
    private readonly log: Logger,
  ) {
    // The queue is ours: piscina's starts no thread for waiting tasks after one has died, unless it keeps idle threads.
    this.slots = new Capacity(mostThreads, config.maxQueue);
  }

  get threads(): number {
    return this.pool?.threads.length ?? 0;
  }

  get running(): number {
    return this.jobs.size;
  }

  get isIdle(): boolean {
    return this.threads > 0 && this.running === 0;
  }

  /** Waits for a worker and starts the job on it. */
  async start({ file }: PostRoute, job: Job, { signal, guard, roomMb, mayOverrun }: Terms): Promise<AnswerStream> {
    const { Piscina } = await import("piscina");
    const release = await this.slots.take(1, signal);
    if (this.isIdle && guard?.isCrowded(roomMb)) await this.endThreads();
    this.pool ??= this.newPool(Piscina);
    const { port1, port2 } = new MessageChannel();
    const answer = new AnswerStream(port1, this.backlog, this.config.maxRequestSeconds, mayOverrun);
    // A small body may share its memory with other buffers, so it is copied before its memory is handed over.
    const bytes = job.body.bytes.length > SMALL_BODY_BYTES ? job.body.bytes : new Uint8Array(job.body.bytes);
    const body = { ...job.body, bytes, json: undefined };
    this.run(this.pool, { file, job: { ...job, body }, config: this.config, port: port2 }, answer).finally(release);
    guard?.watch();
    if (signal.aborted) answer.destroy(signal.reason);
    signal.addEventListener("abort", () => answer.destroy(signal.reason));
    return answer;
  }

  /** This and `stopNewestJob` resolve when the thread has ended, and so its memory is free. */
  async endThreads(): Promise<void> {
    const { pool } = this;
    this.pool = undefined;
    await pool?.destroy();
  }

  async stopNewestJob(refusal: KeyslipError): Promise<void> {
    await [...this.jobs].at(-1)?.(refusal);
  }

  private newPool(Pool: typeof Piscina): Pool {
    // V8's own limits, as from NODE_OPTIONS, would take the place of `resourceLimits`. The main thread keeps them.
    for (const flag of ["max-old-space-size", "max-heap-size"]) setFlagsFromString(`--${flag}=0`);
    const pool: Pool = new Pool({
      filename: new URL("./worker.js", import.meta.url).href,
      minThreads: 0,
      maxThreads: this.mostThreads,
      idleTimeout: 1000 * this.config.workerIdleSeconds,
      resourceLimits: { maxOldGenerationSizeMb: this.config.workerHeapMb },
      atomics: "disabled",
      recordTiming: false,
    });
    return pool.on("error", (error) => this.log.error({ failure: describeFailure(error) }, "An idle worker failed"));
  }

  /** Resolves when the job's thread is free or gone. */
  private async run(pool: Pool, task: Task, answer: AnswerStream): Promise<void> {
    const termination = new AbortController();
    let ended: Promise<unknown> | undefined;
    const terminate = (): void => {
      const before = pool.threads;
      termination.abort();
      // piscina ends the thread without waiting, and its memory is not free until then.
      ended ??= Promise.all(before.filter((one) => !pool.threads.includes(one)).map((one) => one.terminate()));
    };
    const stop = async (refusal: KeyslipError): Promise<void> => {
      answer.refuse(refusal);
      terminate();
      await ended;
    };
    let grace: NodeJS.Timeout | undefined;
    const terminateSoon = (): void => {
      grace = setTimeout(terminate, CANCEL_GRACE_MS);
    };
    answer.once("abandoned", terminateSoon);
    this.jobs.add(stop);
    try {
      const transferList = [task.port, task.job.body.bytes.buffer] as never;
      const refusal = await pool.run(task, { transferList, signal: termination.signal });
      if (refusal) answer.refuse(new KeyslipError(refusal.code, refusal.message, refusal.status));
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === "ERR_WORKER_OUT_OF_MEMORY") answer.refuse(outOfHeap(this.config));
      else if (!termination.signal.aborted) answer.destroy(error as Error);
    }
    answer.off("abandoned", terminateSoon);
    clearTimeout(grace);
    this.jobs.delete(stop);
    await ended;
  }
}
