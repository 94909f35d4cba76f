import type { FastifySchema } from "fastify";
import type { RequestBody } from "../formats/body-source.js";
import type { Limits } from "../limits.js";
import type { Format } from "./negotiate.js";

/**
 * A POST route, as the default export of a file in routes/. `answer` runs on the main thread or on a worker, which
 * imports that file. It imports its operation on first use, so that the service and each worker start sooner.
 */
export interface PostRoute {
  url: string;
  /** The route's own `import.meta.url`. */
  file: string;
  /** Describes the route in the OpenAPI document. It validates nothing: the operation does. */
  schema: FastifySchema;
  /** What `Accept` chooses among, the first by default. Without it, JSON. */
  formats?: readonly Format[];
  /** The most time that a byte of the body can take, where typing it takes 1. Infinity always takes a heavy worker. */
  workPerByte: number;
  answer(job: Job, limits: Limits): Answer | Promise<Answer>;
}

/** A request as plain data, which can pass between threads. */
export interface Job {
  body: RequestBody;
  format: Format;
  /** False when `Accept` takes any format, and `format` is only the route's default. */
  isFormatChosen: boolean;
}

export type Chunk = string | Uint8Array;

export interface Answer {
  /** In lower case. A `content-type` takes the place of the format's. */
  headers?: Record<string, string | number>;
  /** The whole text, or chunks that are made as they are asked for. */
  content: string | Iterable<Chunk> | AsyncIterable<Chunk>;
}
