import type { FastifyInstance } from "fastify";
import { pino } from "pino";
import { buildApp } from "../../dist/app.js";
import { readConfig } from "../../dist/config.js";
import { Client, type Headers, type Reply, replyOf } from "./client.js";

/** The service in this process, with no socket. It is the built one, since worker threads cannot load TypeScript. */
export class TestApp extends Client {
  constructor(private readonly app: FastifyInstance) {
    super();
  }

  async send(method: string, url: string, body?: string | Uint8Array, headers: Headers = {}): Promise<Reply> {
    const answer = await this.app.inject({ method: method as "GET", url, headers, body: body && Buffer.from(body) });
    return replyOf(answer.statusCode, answer.headers, answer.rawPayload);
  }

  stop(): Promise<void> {
    return this.app.close();
  }
}

/** Builds the service with these environment variables. `npm run build` comes first. */
export async function startApp(settings: Headers = {}): Promise<TestApp> {
  return new TestApp(await buildApp(readConfig(settings), pino({ level: "silent" })));
}
