import { createRequire } from "node:module";
import { type Static, type TInteger, type TObject, Type } from "@sinclair/typebox";
import type { envSchema as EnvSchema } from "env-schema";
import { KeyslipError } from "./keyslip-error.js";
import { DEFAULT_LIMITS, LIMIT_SETTINGS, type Limits } from "./limits.js";
import { containerMemoryMb, LEAST_MEMORY_MB, type MemoryPlan, planMemory } from "./memory-plan.js";
import { quote } from "./wording.js";

/** The service's settings. docs/service.md describes each. */
export interface Config extends MemoryPlan {
  port: number;
  host: string;
  logLevel: string;
  apiKey: string | undefined;
  corsOrigins: string[];
  memoryMb: number | undefined;
  /** The variable to raise for a larger heap. */
  heapSetting: "WORKER_HEAP_MB" | "MEMORY_MB";
  /** The variables of the limits that `memoryMb` has lowered. */
  loweredLimits: string[];
  maxRequestSeconds: number;
  workerIdleMs: number;
  maxQueue: number;
  clientTimeoutMs: number;
  shutdownTimeoutMs: number;
}

type Environment = Record<string, string | undefined>;

const LOG_LEVELS = ["trace", "debug", "info", "warn", "error", "fatal", "silent"];
const SECONDS_IN_A_DAY = 86_400;

// Each description completes the refusal "NAME must be …".
function whole(fallback: number | undefined, minimum: number, most?: number): TInteger {
  const description = `a whole number ${most === undefined ? `of at least ${minimum}` : `from ${minimum} to ${most}`}`;
  return Type.Integer({ default: fallback, minimum, maximum: most ?? Number.MAX_SAFE_INTEGER, description });
}

const limitNames = Object.keys(DEFAULT_LIMITS) as (keyof Limits)[];
const LimitSettings = Type.Object(
  Object.fromEntries(limitNames.map((name) => [LIMIT_SETTINGS[name].setting, whole(DEFAULT_LIMITS[name], 1)])),
);

export const Settings = Type.Object({
  PORT: whole(3000, 0, 65_535),
  HOST: Type.String({ default: "127.0.0.1" }),
  LOG_LEVEL: Type.String({ default: "info", enum: LOG_LEVELS, description: `one of ${LOG_LEVELS.join(", ")}` }),
  API_KEY: Type.Optional(
    Type.String({
      pattern: "^[!-~]+$",
      description: "printable ASCII without spaces, since clients send it in a header",
    }),
  ),
  CORS_ORIGINS: Type.Optional(Type.String()),
  MEMORY_MB: Type.Optional(whole(undefined, LEAST_MEMORY_MB)),
  MAX_REQUEST_SECONDS: whole(300, 1, SECONDS_IN_A_DAY),
  // The memory plan has the defaults of these three.
  WORKERS: Type.Optional(whole(undefined, 1, 256)),
  WORKER_HEAP_MB: Type.Optional(whole(undefined, 64, 65_536)),
  MAX_BUFFERED_BYTES: Type.Optional(whole(undefined, 1)),
  WORKER_IDLE_SECONDS: whole(20, 1, SECONDS_IN_A_DAY),
  MAX_QUEUE: whole(128, 0),
  CLIENT_TIMEOUT_SECONDS: whole(30, 1, SECONDS_IN_A_DAY),
  SHUTDOWN_TIMEOUT_SECONDS: whole(60, 1, SECONDS_IN_A_DAY),
});

/** Reads the settings from environment variables. An empty variable counts as unset. */
export function readConfig(env: Environment): Config {
  const settings = readSettings(Settings, { ...env, LOG_LEVEL: env.LOG_LEVEL?.toLowerCase() });
  const memoryMb = settings.MEMORY_MB ?? containerMemoryMb();
  const plan = planMemory(memoryMb);
  const limits = readLimits(env, {}, plan.limits);
  const isLowered = (name: keyof Limits): boolean =>
    limits[name] === plan.limits[name] && limits[name] < DEFAULT_LIMITS[name];
  const isHeapLowered = !settings.WORKER_HEAP_MB && plan.workerHeapMb < planMemory().workerHeapMb;
  return {
    ...plan,
    port: settings.PORT,
    host: settings.HOST,
    logLevel: settings.LOG_LEVEL,
    apiKey: settings.API_KEY,
    corsOrigins: settings.CORS_ORIGINS?.split(",").map(readOrigin) ?? [],
    limits,
    memoryMb,
    heapSetting: isHeapLowered ? "MEMORY_MB" : "WORKER_HEAP_MB",
    loweredLimits: limitNames.filter(isLowered).map((name) => LIMIT_SETTINGS[name].setting),
    maxRequestSeconds: settings.MAX_REQUEST_SECONDS,
    workers: settings.WORKERS ?? plan.workers,
    workerHeapMb: settings.WORKER_HEAP_MB ?? plan.workerHeapMb,
    workerIdleMs: 1000 * settings.WORKER_IDLE_SECONDS,
    maxQueue: settings.MAX_QUEUE,
    maxBufferedBytes: settings.MAX_BUFFERED_BYTES ?? plan.maxBufferedBytes,
    clientTimeoutMs: 1000 * settings.CLIENT_TIMEOUT_SECONDS,
    shutdownTimeoutMs: 1000 * settings.SHUTDOWN_TIMEOUT_SECONDS,
  };
}

/** The limits that the environment sets. The variables of those in `fixed` are not read. */
export function readLimits(env: Environment, fixed: Partial<Limits> = {}, defaults = DEFAULT_LIMITS): Limits {
  const limits = { ...defaults, ...fixed };
  for (const name of limitNames) {
    const { setting } = LIMIT_SETTINGS[name];
    if (name in fixed || !env[setting]) continue;
    limits[name] = readSettings(LimitSettings, { [setting]: env[setting] })[setting];
  }
  return limits;
}

export function badSetting(message: string): KeyslipError {
  return new KeyslipError("bad-setting", message);
}

function readSettings<Schema extends TObject>(schema: Schema, env: Environment): Static<Schema> {
  // Loading it takes a tenth of a second, which a command should pay only if it has a setting to read.
  const envSchema: typeof EnvSchema = createRequire(import.meta.url)("env-schema");
  const data = Object.fromEntries(Object.keys(schema.properties).map((name) => [name, env[name]?.trim() || undefined]));
  try {
    // A bad schema fails its tests. Checking it against JSON Schema's own at every start would double the time.
    return envSchema({ schema, data, env: false, ajv: { customOptions: { validateSchema: false } as never } });
  } catch (error) {
    const name = (error as { errors?: { instancePath: string }[] }).errors?.[0].instancePath.slice(1);
    if (name === undefined) throw error;
    const given = name === "API_KEY" ? "" : `, not ${quote(data[name] ?? "")}`;
    throw badSetting(`${name} must be ${schema.properties[name].description}${given}.`);
  }
}

function readOrigin(entry: string): string {
  const text = entry.trim();
  if (text === "*") return text;
  const url = URL.canParse(text) && !text.includes("*") ? new URL(text) : undefined;
  if (url && url.href === `${url.origin}/`) return url.origin;
  throw badSetting(`CORS_ORIGINS must be * or origins such as https://app.example.com, not ${quote(text)}.`);
}
