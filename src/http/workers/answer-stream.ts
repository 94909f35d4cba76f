import { Readable } from "node:stream";
import type { MessagePort } from "node:worker_threads";

const MOST_READ_AHEAD_BYTES = 16 * 1024 * 1024;

/** The answers under way, and how many bytes they may hold for their clients in all. */
export interface Backlog {
  streams: Set<Readable>;
  mostBytes: number;
}

/**
 * A worker's answer. It runs somewhat ahead of a client that is not reading yet, so that a moderate answer frees its
 * worker: a harness may well wait for the headers of thirty answers before it reads any. Past that, the worker waits.
 */
export class AnswerStream extends Readable {
  /** Resolves when the worker has validated the request. */
  readonly headers: Promise<Record<string, string | number>>;
  private owedDemands = 0;

  constructor(
    private readonly port: MessagePort,
    private readonly backlog: Backlog,
  ) {
    super();
    backlog.streams.add(this);
    this.headers = new Promise((resolve, reject) => {
      this.on("error", reject);
      port.on("message", (message) => {
        if (message === null) this.push(null);
        else if (message instanceof Uint8Array) this.receive(message);
        else resolve(message);
      });
    });
  }

  override _read(): void {
    for (; this.owedDemands > 0; this.owedDemands--) this.port.postMessage(undefined);
  }

  override _destroy(error: Error | null, done: (error: Error | null) => void): void {
    this.backlog.streams.delete(this);
    this.port.close();
    done(error);
  }

  private receive(chunk: Uint8Array): void {
    this.owedDemands++;
    if (this.push(chunk) || this.mayReadAhead()) this._read();
  }

  private mayReadAhead(): boolean {
    let held = 0;
    for (const stream of this.backlog.streams) held += stream.readableLength;
    return this.readableLength < MOST_READ_AHEAD_BYTES && held < this.backlog.mostBytes;
  }
}
