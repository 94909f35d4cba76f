import { setTimeout as sleep } from "node:timers/promises";
import { counted } from "../report/figures.js";
import { quote } from "../wording.js";
import { answerPath } from "./answer-path.js";
import { type FilledRequest, requestTemplate, type TemplateFlags } from "./request-template.js";
import { type Correction, type Corrector, CorrectorError, LONGEST_ANSWER_BYTES } from "./system.js";

export interface Endpoint extends TemplateFlags {
  answer?: string;
  concurrency: number;
  retries: number;
  timeoutSeconds: number;
}

interface Reply {
  body: string;
  isJson: boolean;
}

interface Setback {
  what: string;
  isWorthRetrying: boolean;
  retryAfterSeconds?: number;
}

const FIRST_PAUSE_SECONDS = 0.25;
const BODY_QUOTED = 300;

/** One request for each text that is not blank. The first text that cannot be answered ends the run. */
export function httpCorrector(endpoint: Endpoint): Corrector {
  const requestFor = requestTemplate(endpoint);
  const pick = answerPath(endpoint.answer ?? "");
  const read = ({ body, isJson }: Reply): Correction =>
    endpoint.answer === undefined && !isJson ? body.replace(/\r?\n$/, "") : pick(parseJson(body));

  return async (texts, onProgress) => {
    const answers: Correction[] = [];
    const stops = Array.from({ length: Math.min(endpoint.concurrency, texts.length) }, () => new AbortController());
    let next = 0;
    let done = 0;
    const work = async ({ signal }: AbortController) => {
      while (next < texts.length) {
        const index = next++;
        const text = texts[index];
        answers[index] = text.trim() === "" ? text : read(await ask(requestFor(text), endpoint, signal));
        onProgress(++done / texts.length);
      }
    };
    try {
      await Promise.all(stops.map(work));
    } finally {
      for (const stop of stops) stop.abort();
    }
    return answers;
  };
}

async function ask(request: FilledRequest, { retries, timeoutSeconds }: Endpoint, stop: AbortSignal): Promise<Reply> {
  for (let attempt = 1; ; attempt++) {
    stop.throwIfAborted();
    const result = await tryOnce(request, timeoutSeconds, stop);
    if ("body" in result) return result;
    if (!result.isWorthRetrying || attempt > retries) {
      // Only the origin is named: the rest of the address may hold a key.
      throw new CorrectorError(
        `The corrector at ${request.url.origin} failed after ${counted(attempt, "attempt")}: ${result.what}`,
      );
    }
    const pause = result.retryAfterSeconds || FIRST_PAUSE_SECONDS * 2 ** (attempt - 1);
    await sleep(Math.min(pause, timeoutSeconds) * 1000, undefined, { signal: stop });
  }
}

async function tryOnce(
  { url, ...init }: FilledRequest,
  timeoutSeconds: number,
  stop: AbortSignal,
): Promise<Reply | Setback> {
  const attempt = new AbortController();
  const abort = () => attempt.abort();
  const timer = setTimeout(abort, timeoutSeconds * 1000);
  stop.addEventListener("abort", abort);
  try {
    // A redirect is not followed, so texts and keys go only where the user sent them.
    const response = await fetch(url, { ...init, redirect: "manual", signal: attempt.signal });
    const { ok, status, headers } = response;
    const bytes = await readBounded(response);
    if (ok) return { body: decode(bytes), isJson: /json\b/i.test(headers.get("content-type") ?? "") };
    const detail = status < 400 ? "Redirects are not followed." : bytes.toString("utf8", 0, BODY_QUOTED);
    return {
      what: `it answered with status ${status}. ${detail}`.trimEnd(),
      isWorthRetrying: status === 408 || status === 429 || status >= 500,
      retryAfterSeconds: Number(headers.get("retry-after")),
    };
  } catch (error) {
    if (error instanceof CorrectorError) throw error;
    const cause = ((error as Error).cause ?? error) as NodeJS.ErrnoException;
    const what = attempt.signal.aborted
      ? `no answer came for ${timeoutSeconds} s. If it is only slow, raise --timeout.`
      : `the connection failed (${cause.code ?? cause.message}).`;
    return { what, isWorthRetrying: true };
  } finally {
    clearTimeout(timer);
    stop.removeEventListener("abort", abort);
  }
}

async function readBounded(response: Response): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of response.body ?? []) {
    size += chunk.length;
    if (size > LONGEST_ANSWER_BYTES) throw new CorrectorError("The corrector's answer to one text is over 16 MiB.");
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

function decode(bytes: Buffer): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new CorrectorError("The corrector's answer is not UTF-8.");
  }
}

function parseJson(body: string): unknown {
  try {
    return JSON.parse(body);
  } catch {
    throw new CorrectorError(`The corrector's answer, ${quote(body)}, is not JSON.`);
  }
}
