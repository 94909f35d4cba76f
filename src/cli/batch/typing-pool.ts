import { setImmediate } from "node:timers/promises";
import { Piscina } from "piscina";
import type { Part } from "../../formats/batch/entries.js";
import type { OutputPlan } from "../../formats/results/output-plan.js";
import { KeyslipError, type Refusal } from "../../keyslip-error.js";
import type { BatchFile } from "../input/open-source.js";
import { partTyper, type ThreadSetup, type TypedPart } from "./part-typer.js";

/** A worker has its next part at hand while the main thread is busy. */
const PARTS_PER_WORKER = 2;

/** Threads that share the parts of one file. The main thread is one of them, since it has loaded the model already. */
export class TypingPool {
  private readonly pool: Piscina<Part, TypedPart | Refusal>;
  private readonly typeHere: ReturnType<typeof partTyper>;
  private freePlaces: number;

  constructor({ options, run, source }: BatchFile, plan: OutputPlan, threads: number) {
    const workerData: ThreadSetup = { options: { ...options, seed: run.seed }, reading: source.options, plan };
    this.typeHere = partTyper(workerData);
    this.freePlaces = PARTS_PER_WORKER * (threads - 1);
    this.pool = new Piscina({
      filename: new URL("./typing-thread.js", import.meta.url).href,
      workerData,
      minThreads: threads - 1,
      maxThreads: threads - 1,
      concurrentTasksPerWorker: PARTS_PER_WORKER,
      // V8 would give each thread 48 MB for new objects, nearly all of which die within one text.
      resourceLimits: { maxYoungGenerationSizeMb: 12 },
      recordTiming: false,
    });
  }

  /** Resolves once the part has been given to a worker, or typed here if none has room. */
  async start(part: Part): Promise<{ typed: Promise<TypedPart> }> {
    // The workers' answers come in, and free their places, only when the event loop turns.
    await setImmediate();
    const answered = this.freePlaces > 0 ? this.toWorker(part) : Promise.resolve(this.typeHere(part));
    const typed = answered.then((answer) => {
      if ("code" in answer) throw new KeyslipError(answer.code, answer.message);
      return answer;
    });
    // It is awaited in its turn, or never if an earlier part fails.
    typed.catch(() => {});
    return { typed };
  }

  close(): Promise<void> {
    return this.pool.destroy();
  }

  private toWorker(part: Part): Promise<TypedPart | Refusal> {
    this.freePlaces--;
    return this.pool.run(part).finally(() => this.freePlaces++);
  }
}
