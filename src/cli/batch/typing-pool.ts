import { setFlagsFromString } from "node:v8";
import { Piscina } from "piscina";
import type { Part } from "../../formats/batch/entries.js";
import type { OutputPlan } from "../../formats/results/output-plan.js";
import { KeyslipError, type Refusal } from "../../keyslip-error.js";
import type { BatchFile } from "../input/open-source.js";
import type { ThreadSetup, TypedPart } from "./typing-thread.js";

/** Threads that each parse, check and type parts of one file. */
export class TypingPool {
  private readonly pool: Piscina<Part, TypedPart | Refusal>;

  constructor({ options, run, source }: BatchFile, plan: OutputPlan, threads: number) {
    const workerData: ThreadSetup = { options: { ...options, seed: run.seed }, reading: source.options, plan };
    this.pool = new Piscina({
      filename: new URL("./typing-thread.js", import.meta.url).href,
      workerData,
      minThreads: threads,
      maxThreads: threads,
      // A thread has its next part at hand while the main thread is writing.
      concurrentTasksPerWorker: 2,
      // V8 would give each thread 48 MB for new objects, nearly all of which die within one text.
      resourceLimits: { maxYoungGenerationSizeMb: 6 },
      recordTiming: false,
    });
    // From here on the main thread only reads and writes, so its own room for new objects need not grow again.
    setFlagsFromString("--semi-space-growth-factor=1");
  }

  type(part: Part): Promise<TypedPart> {
    const typed = this.pool.run(part).then((answer) => {
      if ("code" in answer) throw new KeyslipError(answer.code, answer.message);
      return answer;
    });
    // It is awaited in its turn, or never if an earlier part fails.
    typed.catch(() => {});
    return typed;
  }

  close(): Promise<void> {
    return this.pool.destroy();
  }
}
