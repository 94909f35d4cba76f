import { KeyslipError } from "./keyslip-error.js";
import { DEFAULT_LIMITS, LIMIT_SETTINGS, type Limits } from "./limits.js";
import { didYouMean, quote } from "./wording.js";

/** The service's settings. docs/service.md describes each. */
export interface Config {
  port: number;
  host: string;
  logLevel: string;
  apiKey: string | undefined;
  corsOrigins: string[];
  limits: Limits;
  workers: number;
  workerHeapMb: number;
  workerIdleMs: number;
  maxQueue: number;
  maxBufferedBytes: number;
  clientTimeoutMs: number;
  shutdownTimeoutMs: number;
}

type Environment = Record<string, string | undefined>;

const LOG_LEVELS = ["trace", "debug", "info", "warn", "error", "fatal", "silent"];
const SECONDS_IN_A_DAY = 86_400;

/** Reads the settings from environment variables. An empty variable counts as unset. */
export function readConfig(env: Environment): Config {
  const textOf = (name: string): string | undefined => readText(env, name);
  const integer = (name: string, fallback: number, least: number, most?: number): number =>
    readInteger(env, name, least, most) ?? fallback;
  const milliseconds = (name: string, fallback: number): number => 1000 * integer(name, fallback, 1, SECONDS_IN_A_DAY);
  return {
    port: integer("PORT", 3000, 0, 65_535),
    host: textOf("HOST") ?? "127.0.0.1",
    logLevel: readLogLevel(textOf("LOG_LEVEL") ?? "info"),
    apiKey: readApiKey(textOf("API_KEY")),
    corsOrigins: textOf("CORS_ORIGINS")?.split(",").map(readOrigin) ?? [],
    limits: readLimits(env),
    workers: integer("WORKERS", 2, 1, 256),
    workerHeapMb: integer("WORKER_HEAP_MB", 1024, 64, 65_536),
    workerIdleMs: milliseconds("WORKER_IDLE_SECONDS", 20),
    maxQueue: integer("MAX_QUEUE", 128, 0),
    maxBufferedBytes: integer("MAX_BUFFERED_BYTES", 128 * 1024 * 1024, 1),
    clientTimeoutMs: milliseconds("CLIENT_TIMEOUT_SECONDS", 30),
    shutdownTimeoutMs: milliseconds("SHUTDOWN_TIMEOUT_SECONDS", 60),
  };
}

/** The limits that the environment sets. The variables of those in `fixed` are not read. */
export function readLimits(env: Environment, fixed: Partial<Limits> = {}): Limits {
  const limits = { ...DEFAULT_LIMITS };
  for (const name of Object.keys(limits) as (keyof Limits)[]) {
    limits[name] = fixed[name] ?? readInteger(env, LIMIT_SETTINGS[name].setting, 1) ?? limits[name];
  }
  return limits;
}

export function badSetting(message: string): KeyslipError {
  return new KeyslipError("bad-setting", message);
}

function readText(env: Environment, name: string): string | undefined {
  return env[name]?.trim() || undefined;
}

function readInteger(
  env: Environment,
  name: string,
  least: number,
  most = Number.MAX_SAFE_INTEGER,
): number | undefined {
  const text = readText(env, name);
  if (text === undefined) return undefined;
  if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
  const range = most === Number.MAX_SAFE_INTEGER ? `of at least ${least}` : `from ${least} to ${most}`;
  throw badSetting(`${name} must be a whole number ${range}, not ${quote(text)}.`);
}

function readLogLevel(text: string): string {
  if (LOG_LEVELS.includes(text.toLowerCase())) return text.toLowerCase();
  const hint = didYouMean(text, LOG_LEVELS);
  throw badSetting(`LOG_LEVEL must be one of ${LOG_LEVELS.join(", ")}, not ${quote(text)}.${hint}`);
}

function readApiKey(text: string | undefined): string | undefined {
  if (text === undefined || /^[!-~]+$/.test(text)) return text;
  throw badSetting("API_KEY must be printable ASCII without spaces, since clients send it in a header.");
}

function readOrigin(entry: string): string {
  const text = entry.trim();
  if (text === "*") return text;
  const url = URL.canParse(text) && !text.includes("*") ? new URL(text) : undefined;
  if (url && url.href === `${url.origin}/`) return url.origin;
  throw badSetting(`CORS_ORIGINS must be * or origins such as https://app.example.com, not ${quote(text)}.`);
}
