import { request as httpRequest, type IncomingHttpHeaders, type IncomingMessage } from "node:http";
import { request as httpsRequest } from "node:https";
import { pipeline, type Readable, type Transform } from "node:stream";
import { createBrotliDecompress, createUnzip } from "node:zlib";
import { VERSION } from "../version.js";
import type { FilledRequest } from "./request-template.js";
import { LONGEST_ANSWER_BYTES, SystemError } from "./system.js";

export interface Reply {
  status: number;
  headers: IncomingHttpHeaders;
  body: Buffer;
}

const DEFAULT_HEADERS = { accept: "*/*", "user-agent": `keyslip/${VERSION}` };
const UNPACKERS = new Map<string | undefined, () => Transform>([
  ["gzip", createUnzip],
  ["deflate", createUnzip],
  ["br", createBrotliDecompress],
]);

/**
 * One exchange. A redirect is not followed, so texts and keys go only where the user sent them.
 * This is not `fetch`, which drops a `Host` header and refuses some ports.
 */
export async function sendRequest({ url, method, headers, body }: FilledRequest, signal: AbortSignal): Promise<Reply> {
  const send = url.protocol === "https:" ? httpsRequest : httpRequest;
  const allHeaders = {
    ...DEFAULT_HEADERS,
    ...Object.fromEntries(headers),
    ...(body !== undefined && { "content-length": Buffer.byteLength(body) }),
  };
  const response = await new Promise<IncomingMessage>((resolve, reject) => {
    send(url, { method, headers: allHeaders, signal }, resolve).on("error", reject).end(body);
  });
  const unpack = response.statusCode === 204 ? undefined : UNPACKERS.get(response.headers["content-encoding"]);
  // Errors surface in reading the last stream.
  const content = unpack ? pipeline(response, unpack(), () => {}) : response;
  return { status: response.statusCode ?? 0, headers: response.headers, body: await readBounded(content) };
}

async function readBounded(content: Readable): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of content) {
    size += chunk.length;
    if (size > LONGEST_ANSWER_BYTES) throw new SystemError("gave one text an answer of over 16 MiB.");
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
