const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** Runs `cleanUp` when the returned function is called, or sooner if the process exits or a signal ends it. */
export function cleanUpOnStop(cleanUp: () => void): () => void {
  const finish = (): void => {
    // First, or a signal could end the process halfway through it.
    cleanUp();
    process.off("exit", finish);
    for (const signal of SIGNALS) process.off(signal, interrupt);
  };
  const interrupt = (signal: NodeJS.Signals): void => {
    finish();
    process.kill(process.pid, signal);
  };
  process.on("exit", finish);
  for (const signal of SIGNALS) process.on(signal, interrupt);
  return finish;
}
