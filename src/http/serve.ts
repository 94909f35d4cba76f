import type { AddressInfo } from "node:net";
import { setCacheShare } from "../cache-room.js";
import { badSetting, type Config, readConfig } from "../config.js";
import { keepHeapsSmall } from "./memory/garbage.js";
import { createLogger, describeFailure } from "./monitoring/logger.js";
import { stopOnSignals } from "./stop-on-signals.js";

/** The default tables are compiled ahead of the first request, but not ahead of the first health check. */
const WARM_UP_DELAY_MS = 250;

/** Starts the service with the environment's settings. Resolves once it listens; a bad setting is a KeyslipError. */
export async function serve(overrides: { port?: number; host?: string } = {}): Promise<void> {
  const { PORT, HOST } = process.env;
  const config = readConfig({ ...process.env, PORT: overrides.port?.toString() ?? PORT, HOST: overrides.host ?? HOST });
  if (config.isTight) keepHeapsSmall();
  setCacheShare(config.cacheShare);
  const { buildApp } = await import("../app.js");
  const log = createLogger(config.logLevel);
  const app = await buildApp(config, log);
  await app.listen({ port: config.port, host: config.host }).catch((error: NodeJS.ErrnoException) => {
    throw explainListenFailure(error, config);
  });
  stopOnSignals(app, config.shutdownTimeoutMs, log);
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

async function warmUp(): Promise<void> {
  const { typo } = await import("../operations/typo.js");
  typo({ text: "Ready when you are." });
}

function explainListenFailure(error: NodeJS.ErrnoException, { port, host }: Config): Error {
  if (error.code === "EADDRINUSE") return badSetting(`Port ${port} on ${host} is already in use. Set PORT to another.`);
  if (error.code === "EACCES") return badSetting(`This user may not listen on port ${port}. Set PORT to 1024 or more.`);
  if (error.syscall === undefined) return error;
  return badSetting(`Cannot listen on "${host}" (${error.code}). Set HOST to an address of this machine, or 0.0.0.0.`);
}
