import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { KeyslipError } from "../../keyslip-error.js";
import { tooLarge } from "../../limits.js";
import { MEGABYTE } from "../../memory-plan.js";
import type { WorkerLane } from "../workers/worker-lane.js";

const CHECK_INTERVAL_MS = 5;
/** The garbage collector runs again only when the process has grown by this much. */
const GROWTH_MB = 6;

/**
 * Keeps the process's resident memory under MEMORY_MB. Heap limits alone cannot: they leave out buffers and typed arrays,
 * and they add up to more than MEMORY_MB on purpose, so that a request that runs alone can use all the memory.
 */
export class MemoryGuard {
  /** Above this, a thread is ended. It is under the limit by what a thread can allocate between two checks. */
  private readonly mostMb: number;
  private afterCollectionMb = 0;
  private isWatching = false;

  /** When memory runs short, the first of `lanes` loses its threads first. */
  constructor(
    private readonly memoryMb: number,
    private readonly isTight: boolean,
    private readonly lanes: readonly WorkerLane[],
  ) {
    this.mostMb = 0.96 * memoryMb - 14;
  }

  /** Whether a job that may take this much more had better start on a new thread, without what earlier jobs left behind. */
  isCrowded(roomMb: number): boolean {
    return this.residentMb() + roomMb > 0.82 * this.memoryMb;
  }

  /** Checks the memory until no job is running. */
  watch(): void {
    if (this.isWatching) return;
    this.isWatching = true;
    setTimeout(async () => {
      // Whenever a thread starts, V8 lets young generations grow again.
      if (this.isTight) keepHeapsSmall();
      if (this.residentMb() > this.mostMb) await this.makeRoom();
      this.isWatching = false;
      if (this.lanes.some(({ running }) => running > 0)) this.watch();
    }, CHECK_INTERVAL_MS).unref();
  }

  private makeRoom(): Promise<void> | undefined {
    const idle = this.lanes.find(({ isIdle }) => isIdle);
    if (idle) return idle.endThreads();
    const busy = this.lanes.find(({ running }) => running > 0);
    const [memory, setting] = [`the service's ${this.memoryMb} MB of memory`, "MEMORY_MB"];
    if (busy?.running === 1) return busy.stopNewestJob(tooLarge(`The request does not fit in ${memory}.`, setting));
    const message = `The requests under way fill ${memory}. Try again shortly, or raise ${setting}.`;
    return busy?.stopNewestJob(new KeyslipError("over-capacity", message, 503));
  }

  private residentMb(): number {
    const measure = (): number => process.memoryUsage.rss() / MEGABYTE;
    const residentMb = measure();
    this.afterCollectionMb = Math.min(this.afterCollectionMb, residentMb);
    const hasGrown = residentMb > Math.max(0.7 * this.memoryMb, this.afterCollectionMb + GROWTH_MB);
    // Above the limit there is no time for a collection: a thread must be stopped at once.
    if (!hasGrown || residentMb > this.mostMb) return residentMb;
    collectGarbage();
    this.afterCollectionMb = measure();
    return this.afterCollectionMb;
  }
}

/**
 * Stops V8 from spending memory on speed, in every thread. Left alone, it grows each young generation to 32 MB or more,
 * and lets a heap reach four times its live size. Call it before loading much: nothing shrinks what has grown.
 */
export function keepHeapsSmall(): void {
  setFlagsFromString("--semi-space-growth-factor=1");
  setFlagsFromString("--heap-growing-percent=25");
}

/** Collects this thread's garbage now. V8 would wait for 64 MB of dead buffers, since they lie outside its heap. */
function collectGarbage(): void {
  if (!globalThis.gc) setFlagsFromString("--expose-gc");
  globalThis.gc ??= runInNewContext("gc");
  globalThis.gc?.();
}
