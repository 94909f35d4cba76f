import type { IncomingMessage, ServerResponse } from "node:http";
import type { Readable } from "node:stream";
import { createGunzip, type Gunzip } from "node:zlib";
import type { Config } from "../../config.js";
import { KeyslipError } from "../../keyslip-error.js";
import { limitExceeded } from "../../limits.js";
import { quote } from "../../wording.js";
import { Capacity, type Release } from "../capacity.js";
import { CLIENT_TOO_SLOW } from "../problem.js";
import { CLIENT_GONE, overSignal, whenOver } from "../when-over.js";
import { ByteCollector } from "./byte-collector.js";

/** A body up to this size is read at once. A larger one waits, unread, until there is memory for it. */
export const SMALL_BODY_BYTES = 128 * 1024;
/** Each stretch of this size must arrive within the client time-out. */
const PROGRESS_BYTES = 1024 * 1024;

export interface HeldBody {
  bytes: Uint8Array;
  /** Set for a large body. It is also called when the request is over. */
  release?: Release;
}

/** Reads whole, decompressed bodies within the body limit and a budget of memory for all of them. */
export class BodyReader {
  readonly memory: Capacity;

  constructor(private readonly config: Config) {
    this.memory = new Capacity(config.maxBufferedBytes, config.maxQueue);
  }

  read(request: IncomingMessage, response: ServerResponse): HeldBody | Promise<HeldBody> {
    const { limits } = this.config;
    if (request.destroyed) throw CLIENT_GONE;
    const declared = Number(request.headers["content-length"]);
    if (declared > limits.bodyBytes) throw limitExceeded("The body", "bodyBytes", limits);
    const gunzip = decompressorFor(request.headers["content-encoding"]);
    if (gunzip || Number.isNaN(declared)) return this.collect(request, response, undefined, gunzip);
    const isAllHere = request.complete && declared > 0 && declared <= SMALL_BODY_BYTES;
    return isAllHere ? { bytes: request.read() } : this.collect(request, response, declared);
  }

  private collect(
    request: IncomingMessage,
    response: ServerResponse,
    knownSize?: number,
    gunzip?: Gunzip,
  ): Promise<HeldBody> {
    const { limits, clientTimeoutMs } = this.config;
    const source: Readable = gunzip ? request.pipe(gunzip) : request;
    const collected = new ByteCollector(knownSize ?? limits.bodyBytes);

    return new Promise((resolve, reject) => {
      let release: Release | undefined;

      const stop = (error?: unknown): void => {
        clearTimeout(timer);
        source.off("data", onData).off("end", stop);
        if (gunzip) request.unpipe().resume();
        gunzip?.destroy();
        const bytes = collected.take();
        if (error) release?.();
        if (error) reject(error);
        else resolve({ bytes, release });
      };

      const waitForMemory = async (chunk: Buffer): Promise<void> => {
        source.pause().unshift(chunk);
        clearTimeout(timer);
        release = await this.memory.take(knownSize ?? limits.bodyBytes, overSignal(response));
        whenOver(response, release);
        if (knownSize !== undefined) collected.growTo(knownSize);
        timer = setTimeout(stop, clientTimeoutMs, CLIENT_TOO_SLOW);
        source.resume();
      };

      const onData = (chunk: Buffer): void => {
        const size = collected.size + chunk.length;
        if (size % PROGRESS_BYTES < chunk.length) timer.refresh();
        if (size > limits.bodyBytes) stop(limitExceeded("The body", "bodyBytes", limits));
        else if (size > SMALL_BODY_BYTES && !release) waitForMemory(chunk).catch(stop);
        else collected.append(chunk);
      };

      let timer = setTimeout(stop, clientTimeoutMs, CLIENT_TOO_SLOW);
      source.on("data", onData).on("end", stop);
      request.on("error", () => stop(CLIENT_GONE));
      gunzip?.on("error", ({ message }) => {
        stop(new KeyslipError("invalid-gzip", `Content-Encoding is gzip, but the body is not valid gzip: ${message}.`));
      });
    });
  }
}

function decompressorFor(header: string | undefined): Gunzip | undefined {
  const encoding = header?.trim().toLowerCase() || "identity";
  if (encoding === "identity") return undefined;
  if (encoding === "gzip" || encoding === "x-gzip") return createGunzip({ chunkSize: 64 * 1024 });
  const message = `Content-Encoding ${quote(encoding)} is not supported. Send the body as it is, or as gzip.`;
  throw new KeyslipError("unsupported-encoding", message, 415);
}
