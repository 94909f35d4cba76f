import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";

/**
 * Stops V8 from spending memory on speed, in every thread. Left alone, it grows each young generation to 32 MB or more,
 * and lets a heap reach four times its live size. Call it before loading much: nothing shrinks what has grown.
 */
export function keepHeapsSmall(): void {
  setFlagsFromString("--semi-space-growth-factor=1");
  setFlagsFromString("--heap-growing-percent=25");
}

let collect: (() => void) | undefined;

/** Collects this thread's garbage now. V8 would wait for 64 MB of dead buffers, since they lie outside its heap. */
export function collectGarbage(): void {
  if (!collect) setFlagsFromString("--expose-gc");
  collect ??= runInNewContext("gc") as () => void;
  collect();
}
