import type { AddressInfo } from "node:net";
import type { FastifyInstance } from "fastify";
import type { Logger } from "pino";
import { setCacheShare } from "./cache-room.js";
import { badSetting, type Config, readConfig } from "./config.js";
import { keepHeapsSmall } from "./http/memory/memory-guard.js";
import { createLogger, describeFailure } from "./http/monitoring/logger.js";

/** Under `npm start`, a signal to the process group (such as Ctrl-C) arrives twice: directly, and from npm. */
const SIGNAL_ECHO = { ticks: 10, tickMs: 100 };
/** The default tables are compiled ahead of the first request, but not ahead of the first health check. */
const WARM_UP_DELAY_MS = 250;

/** Starts the service with the environment's settings. Resolves once it listens; a bad setting is a KeyslipError. */
export async function serve(env: NodeJS.ProcessEnv): Promise<void> {
  const config = readConfig(env);
  if (config.isTight) keepHeapsSmall();
  setCacheShare(config.cacheShare);
  // Loaded only now, so that V8's settings apply to the memory that loading takes.
  const { buildApp } = await import("./app.js");
  const log = createLogger(config.logLevel);
  const app = await buildApp(config, log);
  await app.listen({ port: config.port, host: config.host }).catch((error: NodeJS.ErrnoException) => {
    throw explainListenFailure(error, config);
  });
  stopOnSignals(app, 1000 * config.shutdownTimeoutSeconds, log);
  // Node's own report would print the message, which may quote a user's text.
  process.prependListener("uncaughtException", (error) => {
    log.fatal({ failure: describeFailure(error) }, "Crashed");
    process.exit(1);
  });
  const { port } = app.server.address() as AddressInfo;
  const url = app.listeningOrigin;
  log.info({ url, port, authentication: config.apiKey !== undefined }, `Listening at ${url}`);
  setTimeout(warmUp, WARM_UP_DELAY_MS).unref();
}

/** Finishes the requests in flight and exits with status 0, or with 1 after a second signal or the time-out. */
function stopOnSignals(app: FastifyInstance, timeoutMs: number, log: Logger): void {
  let [isStopping, ticks] = [false, 0];
  const giveUp = (reason: string): never => {
    log.error(`Stopped with requests in flight: ${reason}`);
    process.exit(1);
  };
  const stop = async (signal: NodeJS.Signals): Promise<void> => {
    if (isStopping) return ticks < SIGNAL_ECHO.ticks ? undefined : giveUp(`a second ${signal}`);
    isStopping = true;
    // A busy thread reads the echo late, so the time is counted in ticks, which wait for the thread too.
    setInterval(() => ticks++, SIGNAL_ECHO.tickMs);
    setTimeout(giveUp, timeoutMs, "SHUTDOWN_TIMEOUT_SECONDS have passed");
    log.info({ signal }, "Finishing the requests in flight");
    await app.close();
    log.info("Stopped");
    process.exit(0);
  };
  process.on("SIGTERM", stop).on("SIGINT", stop);
}

async function warmUp(): Promise<void> {
  const { typo } = await import("./operations/typo.js");
  typo({ text: "Ready when you are." });
}

function explainListenFailure(error: NodeJS.ErrnoException, { port, host }: Config): Error {
  if (error.code === "EADDRINUSE") return badSetting(`Port ${port} on ${host} is already in use. Set PORT to another.`);
  if (error.code === "EACCES") return badSetting(`This user may not listen on port ${port}. Set PORT to 1024 or more.`);
  if (error.syscall === undefined) return error;
  return badSetting(`Cannot listen on "${host}" (${error.code}). Set HOST to an address of this machine, or 0.0.0.0.`);
}
