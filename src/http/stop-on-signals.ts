import closeWithGrace, { type AllEvents } from "close-with-grace";
import type { FastifyInstance } from "fastify";
import type { Logger } from "pino";

/** Under `npm start`, a signal to the process group (such as Ctrl-C) arrives twice: directly, and from npm. */
const SIGNAL_ECHO_MS = 1000;

/** Only SIGTERM and SIGINT ask for an orderly stop. */
const OTHER_EVENTS: AllEvents[] = [
  "SIGHUP",
  "SIGQUIT",
  "SIGILL",
  "SIGTRAP",
  "SIGABRT",
  "SIGBUS",
  "SIGFPE",
  "SIGSEGV",
  "SIGUSR2",
  "uncaughtException",
  "unhandledRejection",
  "beforeExit",
];

/** Finishes the requests in flight and exits with status 0, or with 1 after a second signal or the time-out. */
export function stopOnSignals(app: FastifyInstance, timeoutMs: number, log: Logger): void {
  const giveUp = (reason: string): void => log.error(`Stopped with requests in flight: ${reason}`);
  const options: closeWithGrace.Options = {
    delay: timeoutMs,
    skip: OTHER_EVENTS,
    logger: log,
    onSecondSignal: (signal) => giveUp(`a second ${signal}`),
    onTimeout: () => giveUp("SHUTDOWN_TIMEOUT_SECONDS have passed"),
  };
  closeWithGrace(options, async ({ signal }) => {
    if (signal) ignoreEcho(signal);
    log.info({ signal }, "Finishing the requests in flight");
    await app.close();
    log.info("Stopped");
  });
}

// close-with-grace would take the echo for a second signal, and has no option for it.
function ignoreEcho(signal: NodeJS.Signals): void {
  const listeners = process.listeners(signal);
  process.on(signal, () => {});
  for (const listener of listeners) {
    process.off(signal, listener);
    setTimeout(() => process.on(signal, listener), SIGNAL_ECHO_MS).unref();
  }
}
