import { getHeapStatistics } from "node:v8";
import { LRUCache } from "lru-cache";
import { trimCache } from "../../cache-room.js";
import { MEGABYTE, type MemoryPlan } from "../../memory-plan.js";
import type { Estimate } from "./estimate.js";

/** Where a job runs: on the main thread, on the worker for small jobs, or on one of the others. */
export type Lane = "inline" | "light" | "heavy";

const MOST_INLINE_WORK = 2500;
const MOST_LIGHT_WORK = 200_000;
/** The work of compiling one set-up's tables. */
const SETUP_WORK = 20_000;
/** The main thread compiles at most one new set-up in this time. */
const COMPILE_INTERVAL_MS = 200;
/** Fewer than the engine keeps, so that a set-up remembered here is still compiled there. */
const REMEMBERED_SETUPS = 24;

/** Keeps the main thread for jobs that take a few milliseconds. */
export class LaneChooser {
  private readonly compiled = new LRUCache<string, true>({ max: REMEMBERED_SETUPS });
  private nextCompileAt = 0;

  constructor(private readonly plan: Pick<MemoryPlan, "hasLightWorker" | "mainHeapMb">) {}

  choose({ work, setups, swipes, bringsData }: Estimate): Lane {
    const { hasLightWorker } = this.plan;
    // A swipe index holds up the main thread once, which is better than every swipe waiting behind heavy jobs.
    const isSlowToStart = bringsData || (swipes && hasLightWorker);
    if (work <= MOST_INLINE_WORK && !isSlowToStart && this.admitsSetups(setups)) return "inline";
    return hasLightWorker && work + SETUP_WORK * setups.length <= MOST_LIGHT_WORK ? "light" : "heavy";
  }

  private admitsSetups(setups: string[]): boolean {
    const unknown = setups.filter((setup) => !this.compiled.get(setup));
    if (unknown.length === 0) return true;
    if (unknown.length > 1 || performance.now() < this.nextCompileAt) return false;
    // The lexicons and models that a set-up loads stay for good, and only a worker can be ended to free them.
    if (getHeapStatistics().used_heap_size > this.plan.mainHeapMb * MEGABYTE) return false;
    this.nextCompileAt = performance.now() + COMPILE_INTERVAL_MS;
    this.compiled.set(unknown[0], true);
    trimCache(this.compiled);
    return true;
  }
}
