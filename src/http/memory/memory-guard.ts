import { KeyslipError } from "../../keyslip-error.js";
import { MEGABYTE } from "../../memory-plan.js";
import { collectGarbage, keepHeapsSmall } from "./garbage.js";

const CHECK_INTERVAL_MS = 5;
/** The garbage collector runs again only when the process has grown by this much. */
const GROWTH_MB = 6;

/** Threads whose memory the guard can take back. Each method resolves when the thread has ended. */
export interface Threads {
  readonly running: number;
  readonly isIdle: boolean;
  endThreads(): Promise<void>;
  stopNewestJob(refusal: KeyslipError): Promise<void>;
}

/**
 * Keeps the process's resident memory under MEMORY_MB. Heap limits alone cannot: they leave out buffers and typed arrays,
 * and together they promise more than there is, so that a request that runs alone may use it all.
 */
export class MemoryGuard {
  /** The margin is what a thread can allocate between two checks. */
  private readonly mostMb: number;
  private readonly crowdedMb: number;
  private afterCollectionMb = 0;
  private isWatching = false;

  /** `lanes` are in the order in which they give way. */
  constructor(
    private readonly memoryMb: number,
    private readonly isTight: boolean,
    private readonly lanes: readonly Threads[],
  ) {
    this.mostMb = 0.96 * memoryMb - 14;
    this.crowdedMb = 0.82 * memoryMb;
  }

  /** Whether a job had better start on a new thread, without what earlier jobs left behind. */
  get isCrowded(): boolean {
    return this.residentMb() > this.crowdedMb;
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
    return busy?.stopNewestJob(busy.running > 1 ? this.noRoomNow() : noRoom(this.memoryMb));
  }

  private residentMb(): number {
    const measure = (): number => process.memoryUsage.rss() / MEGABYTE;
    const residentMb = measure();
    this.afterCollectionMb = Math.min(this.afterCollectionMb, residentMb);
    const hasGrown = residentMb > Math.max(0.7 * this.memoryMb, this.afterCollectionMb + GROWTH_MB);
    // Past the mark, the time that a collection takes is better spent stopping a thread.
    if (!hasGrown || residentMb > this.mostMb) return residentMb;
    collectGarbage();
    this.afterCollectionMb = measure();
    return this.afterCollectionMb;
  }

  private noRoomNow(): KeyslipError {
    const message = `The requests under way fill the service's ${this.memoryMb} MB. Try again shortly, or raise MEMORY_MB.`;
    return new KeyslipError("over-capacity", message, 503);
  }
}

export function noRoom(memoryMb: number): KeyslipError {
  const message = `The request does not fit in the service's ${memoryMb} MB of memory. Send less, or raise MEMORY_MB.`;
  return new KeyslipError("limit-exceeded", message, 413);
}
