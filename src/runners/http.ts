import { setTimeout as sleep } from "node:timers/promises";
import { TextDecoder } from "@exodus/bytes/encoding.js";
import type { Dispatcher } from "undici";
import { counted, quote } from "../wording.js";
import { answerPath, parseJsonAnswer } from "./json-answer.js";
import { signOfFailure } from "./partial-results.js";
import { type FilledRequest, requestTemplate, type TemplateFlags } from "./request-template.js";
import { openConnections, type Reply, sendRequest } from "./send-request.js";
import { type Answer, type Purpose, Rejection, Setback, type System, SystemError } from "./system.js";

export interface Endpoint extends TemplateFlags {
  answer?: string;
  concurrency: number;
  retries: number;
  timeoutSeconds: number;
  /** The longest pause before another attempt, whatever `Retry-After` asks for. */
  maxRetryWaitSeconds: number;
}

const FIRST_PAUSE_MS = 250;
const BODY_QUOTED = 300;
/** These blame the request, and the text is all that differs between requests. */
const REJECTIONS = [400, 413, 414, 422];
const UNKNOWN_ISSUER = /SELF_SIGNED_CERT|UNABLE_TO_(VERIFY_LEAF|GET_ISSUER)/;

/** Makes one request for each text that is not blank. */
export function httpSystem(endpoint: Endpoint, purpose: Purpose): System {
  const { timeoutSeconds, retries, concurrency } = endpoint;
  const requestFor = requestTemplate(endpoint);
  const read = replyReader(endpoint.answer, purpose);
  // Where the text is in the path, 404 is about the text too.
  const rejections = requestFor("a").url.pathname === requestFor("b").url.pathname ? REJECTIONS : [...REJECTIONS, 404];
  let opened: Promise<Dispatcher> | undefined;

  const answer = async (text: string, signal?: AbortSignal) => {
    const request = requestFor(text);
    opened ??= openConnections(request.url, timeoutSeconds);
    for (let attempt = 1; ; attempt++) {
      try {
        const reply = await tryOnce(await opened, request, timeoutSeconds, signal);
        checkStatus(reply, rejections);
        return read(reply, text);
      } catch (error) {
        if (!(error instanceof Setback)) throw error;
        if (!error.isWorthRetrying || attempt > retries) {
          // Only the origin is named: the rest of the address may hold a key.
          throw new SystemError(
            `at ${request.url.origin} failed after ${counted(attempt, "attempt")}: ${error.message}`,
          );
        }
        const pause = Math.max(error.retryAfterMs, FIRST_PAUSE_MS * 2 ** (attempt - 1));
        await sleep(Math.min(pause, endpoint.maxRetryWaitSeconds * 1000), undefined, { signal });
      }
    }
  };
  const system: System = async (text, signal) => {
    if (text.trim() === "") return purpose === "correcting" ? text : [];
    return answer(text, signal).catch((error) => {
      if (!(error instanceof SystemError) || error instanceof Rejection) throw error;
      throw new SystemError(`${error.message}\nThe text was ${quote(text)}.`);
    });
  };
  return Object.assign(system, { concurrency });
}

async function tryOnce(
  connections: Dispatcher,
  request: FilledRequest,
  timeoutSeconds: number,
  stop?: AbortSignal,
): Promise<Reply> {
  // AbortSignal.any would keep every attempt's signal alive for the whole run on Node 20.
  const attempt = new AbortController();
  const abort = () => attempt.abort();
  const timer = setTimeout(abort, timeoutSeconds * 1000);
  stop?.addEventListener("abort", abort);
  try {
    stop?.throwIfAborted();
    return await sendRequest(connections, request, attempt.signal);
  } catch (error) {
    if (error instanceof SystemError) throw error;
    const { code = "", message } = error as NodeJS.ErrnoException;
    if (attempt.signal.aborted || /^UND_ERR_\w+_TIMEOUT$/.test(code))
      throw new Setback(`no answer came for ${timeoutSeconds} s. If it is only slow, raise --timeout.`);
    if (UNKNOWN_ISSUER.test(code)) {
      throw new Setback(
        `its certificate is not trusted (${code}). Set NODE_EXTRA_CA_CERTS to the PEM file of the authority that issued it.`,
        false,
      );
    }
    const isLasting = /CERT|INVALID_ARG|NOT_SUPPORTED/.test(code);
    throw new Setback(`the connection failed (${message || code}).`, !isLasting);
  } finally {
    clearTimeout(timer);
    stop?.removeEventListener("abort", abort);
  }
}

function checkStatus(reply: Reply, rejections: number[]): void {
  const { status, body } = reply;
  if (status === 206) throw new Setback("it answered with status 206, which means partial results.");
  if (status < 300) return;
  const detail = status < 400 ? "Redirects are not followed." : body.toString("utf8", 0, BODY_QUOTED);
  const what = `status ${status}. ${detail}`.trimEnd();
  if (rejections.includes(status)) throw new Rejection(what);
  throw new Setback(`it answered with ${what}`, status === 408 || status === 429 || status >= 500, retryAfterMs(reply));
}

/** `Retry-After` is a number of seconds or a date. A date is read by the server's own clock where it gives one. */
function retryAfterMs({ header }: Reply): number {
  const asked = header("retry-after");
  if (!Number.isNaN(Number(asked))) return Number(asked) * 1000;
  // HTTP's dates are in GMT, though the asctime form does not say so.
  const timeOf = (date: string) => Date.parse(/:\d\d \d{4}$/.test(date) ? `${date} GMT` : date);
  return timeOf(asked) - (timeOf(header("date")) || Date.now()) || 0;
}

const PAGE_START = /^\s*<(!doctype html|html|head|body)\b/i;
const TAG = /<[a-z!][^<>]*>/i;

/** Returns a function that finds the answer to a text in a successful reply, at `path` if it has one. */
function replyReader(path: string | undefined, purpose: Purpose): (reply: Reply, text: string) => Answer {
  const pick = answerPath(path ?? "", purpose);
  return ({ status, header, body: bytes }, text) => {
    if (status === 204) return [];
    const type = header("content-type");
    const body = decode(bytes, /charset="?([^\s";]+)/i.exec(type)?.[1] ?? "UTF-8");
    const needsJson = path !== undefined || /json\b/i.test(type);
    const json = needsJson ? parseJsonAnswer(body) : undefined;
    if (json !== undefined) return pick(wholeResults(json, text));
    if (isPage(body, type, text)) {
      throw new SystemError(
        `answered with a web page, ${quote(body.trim())}, where an answer was expected. If it is a sign-in page, send a key with --http-header.`,
      );
    }
    if (needsJson) throw new SystemError(`answered ${quote(body)}, which is not JSON.`);
    return (purpose === "correcting" ? body.replace(/\r?\n$/, "") : body.trim()) || [];
  };
}

function decode(bytes: Buffer, charset: string): string {
  try {
    return new TextDecoder(charset, { fatal: true }).decode(bytes);
  } catch {
    throw new SystemError(
      `gave an answer that is not ${charset}. Its Content-Type must name the charset that it uses.`,
    );
  }
}

/** Many frameworks call any string `text/html`, and a text may hold tags of its own, so neither alone makes a page. */
function isPage(body: string, type: string, text: string): boolean {
  if (PAGE_START.test(body)) return !text.includes("<");
  return /html/i.test(type) && TAG.test(body) && !/[<>]/.test(text);
}

function wholeResults(json: unknown, text: string): unknown {
  const sign = signOfFailure(json, text);
  if (sign) throw new Setback(`it answered with an error or with partial results: ${sign}.`);
  // Vespa leaves out the list of hits when there are none.
  const { root } = Object(json);
  if (root?.fields?.totalCount === 0) root.children ??= [];
  return json;
}
