let pending: Promise<void> | undefined;

/**
 * Resolves when the event loop has read all that has arrived. By then a small body is complete, and requests that came
 * together go through each step together, which keeps that step's code and tables in the processor's caches.
 */
export function endOfTurn(): Promise<void> {
  pending ??= new Promise((resolve) => {
    setImmediate(() => {
      pending = undefined;
      resolve();
    });
  });
  return pending;
}
