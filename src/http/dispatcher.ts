import type { ServerResponse } from "node:http";
import { setImmediate } from "node:timers/promises";
import type { FastifyReply, FastifyRequest } from "fastify";
import type { Logger } from "pino";
import type { Config } from "../config.js";
import type { RequestBody } from "../formats/body-source.js";
import { KeyslipError } from "../keyslip-error.js";
import { MEGABYTE } from "../memory-plan.js";
import { BodyReader } from "./body-reader.js";
import { MemoryGuard } from "./memory/memory-guard.js";
import { describeFailure } from "./monitoring/logger.js";
import { ANSWER_TYPES, negotiate, takesAnything } from "./negotiate.js";
import type { Answer, Job, PostRoute } from "./post-route.js";
import { MALFORMED_URL } from "./problem.js";
import { overSignal } from "./when-over.js";
import type { Backlog } from "./workers/answer-stream.js";
import { estimate, type Lane, LaneChooser } from "./workers/estimate.js";
import { WorkerLane } from "./workers/worker-lane.js";

/** Takes a POST from its body to its answer, on the main thread or on a worker. */
export class Dispatcher {
  readonly bodies: BodyReader;
  /** Light jobs have a worker of their own, so that they never wait behind heavy ones. */
  readonly lanes: Record<Exclude<Lane, "inline">, WorkerLane>;
  readonly jobCounts: Record<Lane, number> = { inline: 0, light: 0, heavy: 0 };
  private readonly chooser: LaneChooser;
  private readonly guard: MemoryGuard | undefined;

  constructor(
    private readonly config: Config,
    private readonly log: Logger,
  ) {
    const backlog: Backlog = { streams: new Set(), mostBytes: config.maxBufferedBytes };
    this.bodies = new BodyReader(config);
    this.lanes = {
      light: new WorkerLane(1, config, backlog, log),
      heavy: new WorkerLane(config.workers, config, backlog, log),
    };
    this.chooser = new LaneChooser(config);
    if (config.memoryMb)
      this.guard = new MemoryGuard(config.memoryMb, config.isTight, [this.lanes.heavy, this.lanes.light]);
  }

  /** The route handler for a POST. */
  handler(route: PostRoute) {
    const { formats = ["json"] } = route;
    return async (request: FastifyRequest, reply: FastifyReply): Promise<unknown> => {
      if (formats.length > 1) reply.header("vary", [reply.getHeader("vary"), "Accept"].filter(Boolean).join(", "));
      const format = negotiate(request.headers.accept, formats);
      checkQueryEncoding(request.url);
      reply.raw.on("timeout", dropIfNotReading);

      await endOfTurn();
      const { bytes, release } = await this.bodies.read(request.raw, reply.raw);
      const query = request.query as RequestBody["query"];
      const body = { bytes, contentType: request.headers["content-type"], query };
      const job: Job = { body, format, isFormatChosen: !takesAnything(request.headers.accept) };
      const cost = estimate(body, route.workPerByte);
      const lane = this.chooser.choose(cost);
      this.jobCounts[lane]++;

      reply.type(`${ANSWER_TYPES[format][0]}; charset=utf-8`);
      if (lane === "inline") {
        const { headers, content } = await route.answer(job, this.config.limits);
        if (headers) reply.headers(headers);
        return typeof content === "string" ? content : joined(content);
      }
      const mayOverrun = Number.isFinite(cost.work) && cost.work > 1e6 * this.config.maxRequestSeconds;
      // Parsing holds a body several times over, and a workbook or a fit takes tens of megabytes however small it is.
      const roomMb = (3 * bytes.length) / MEGABYTE + (Number.isFinite(cost.work) ? 0 : 40);
      const terms = { signal: overSignal(reply.raw), guard: this.guard, roomMb, mayOverrun };
      const answer = await this.lanes[lane].start(route, job, terms).finally(release);
      reply.headers(await answer.headers);
      // From here on the status has been sent, and a failure breaks the connection off.
      return answer.on("error", (error) => {
        if (error instanceof KeyslipError) reply.problemCode = error.code;
        else this.log.error({ reqId: request.id, failure: describeFailure(error) }, "Failed while answering");
      });
    };
  }

  async close(): Promise<void> {
    await Promise.all([this.lanes.light.endThreads(), this.lanes.heavy.endThreads()]);
  }
}

let turnEnded: Promise<void> | undefined;

/**
 * Resolves when the event loop has read all that has arrived. By then a small body is complete, and requests that came
 * together go through each step together, which keeps that step's code and tables in the processor's caches.
 */
function endOfTurn(): Promise<void> {
  turnEnded ??= setImmediate().then(() => {
    turnEnded = undefined;
  });
  return turnEnded;
}

// Fastify would pass a broken escape on as it stands.
function checkQueryEncoding(url: string): void {
  try {
    if (url.includes("%")) decodeURIComponent(url);
  } catch {
    throw MALFORMED_URL;
  }
}

// A silent connection is the client's fault only if bytes are waiting for it. Otherwise it is waiting for us.
function dropIfNotReading(this: ServerResponse): void {
  if (this.writableLength > 0) this.destroy();
}

async function joined(content: Answer["content"]): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  for await (const chunk of content) chunks.push(typeof chunk === "string" ? Buffer.from(chunk) : chunk);
  return Buffer.concat(chunks);
}
