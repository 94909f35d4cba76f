import { jsonBody, type RequestBody } from "../formats/body-source.js";
import { namingLines } from "../formats/collect.js";
import type { Limits } from "../limits.js";
import { typo } from "../operations/typo.js";
import type { LikelyRequest } from "../schemas/likely.js";
import type { TypoRequest, TypoResponse } from "../schemas/typo.js";
import type { Format } from "./negotiate.js";

const ERRORS_PER_CHUNK = 1000;

export type Operation = "typo" | "batch" | "evaluate" | "likely" | "calibrate";

/** A request as plain data, which the main thread or a worker can answer. */
export interface Job {
  operation: Operation;
  format: Format;
  body: RequestBody;
  /** The body's value, when it has been parsed already. */
  json?: unknown;
}

export interface Answer {
  headers?: Record<string, string | number>;
  /** The whole text, or chunks that are made as they are asked for. */
  content: string | Iterable<string> | AsyncIterable<string>;
}

/**
 * Parses, runs and serialises. The casts are safe because every operation validates its request.
 * Operations but `typo` are loaded on first use, so that the service and each worker start sooner.
 */
export async function answerJob({ operation, format, body, json }: Job, limits: Limits): Promise<Answer> {
  switch (operation) {
    case "typo":
      return { content: typoJson(typo((json ?? jsonBody(body)) as TypoRequest, limits)) };
    case "likely": {
      const { likely } = await import("../operations/likely.js");
      return asJson(likely(jsonBody(body) as LikelyRequest, limits));
    }
    case "batch": {
      const { answerBatch } = await import("../formats/batch-answer.js");
      const { seed, chunks } = await answerBatch(body, format as Exclude<Format, "html">, limits);
      return { headers: { "keyslip-seed": seed }, content: chunks };
    }
    case "calibrate": {
      const { readCalibrateBody } = await import("../formats/request-body.js");
      const { calibrate } = await import("../operations/calibrate.js");
      return asJson(namingLines(calibrate, await readCalibrateBody(body, limits), limits));
    }
    case "evaluate": {
      const { readEvaluateBody } = await import("../formats/request-body.js");
      const { evaluate } = await import("../operations/evaluate.js");
      const report = namingLines(evaluate, await readEvaluateBody(body, limits), limits);
      if (format !== "html") return asJson(report);
      const { htmlReport, REPORT_CONTENT_SECURITY_POLICY } = await import("../report/html-report.js");
      return { headers: { "content-security-policy": REPORT_CONTENT_SECURITY_POLICY }, content: htmlReport(report) };
    }
  }
}

function asJson(value: object): Answer {
  return { content: JSON.stringify(value) };
}

function typoJson(response: TypoResponse): Answer["content"] {
  return response.errors.length > ERRORS_PER_CHUNK ? typoJsonInChunks(response) : JSON.stringify(response);
}

// As one string, a long text's manifest could take hundreds of megabytes.
function* typoJsonInChunks({ original, text, errors, ...rest }: TypoResponse): Iterable<string> {
  yield `${JSON.stringify({ original, text }).slice(0, -1)},"errors":[`;
  for (let start = 0; start < errors.length; start += ERRORS_PER_CHUNK) {
    yield (start > 0 ? "," : "") + JSON.stringify(errors.slice(start, start + ERRORS_PER_CHUNK)).slice(1, -1);
  }
  yield `],${JSON.stringify(rest).slice(1)}`;
}
