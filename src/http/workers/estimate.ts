import { jsonBody, type RequestBody } from "../../formats/body-source.js";
import { KeyslipError } from "../../keyslip-error.js";
import { SMALL_BODY_BYTES } from "../body/body-reader.js";

/** A rough upper bound on what a job costs. It decides only where the job runs, never its answer. */
export interface Estimate {
  /** In units of typing one character at the highest rate, with its share of the answer. */
  work: number;
  /** The different combinations of options that need their own compiled tables. */
  setups: string[];
  /** Whether even a little of this work can take long: it builds a swipe index or checks and compiles a model. */
  isSlowToStart: boolean;
}

type Fields = Record<string, unknown>;

const WORK_PER_RESULT = 50;
const DISTINCT_FACTOR = 10;
const SWIPE_FACTOR = 10;
const SETUP_OPTIONS = ["model", "layout", "language", "device", "profile", "mode"];
const LINE_FEED = 10;

const UNBOUNDED: Estimate = { work: Infinity, setups: [], isSlowToStart: true };

/** Looks at a small body before it is validated. */
export function estimate(body: RequestBody, workPerByte: number): Estimate {
  if (body.bytes.length > SMALL_BODY_BYTES || workPerByte === Infinity || hidesItsWork(body)) return UNBOUNDED;
  const textWork = body.bytes.length * workPerByte;
  const request = peekAtJson(body);
  if (request?.field !== undefined) return UNBOUNDED;
  // A JSON list takes its options from the query, as a file does.
  return request && !Array.isArray(request) ? estimateJson(request, textWork) : estimateFile(body, textWork);
}

/** A form holds options, a workbook is compressed, a JSONPath can search for long, and a table can choose devices. */
function hidesItsWork({ bytes, contentType = "", query }: RequestBody): boolean {
  const isZip = bytes[0] === 0x50 && bytes[1] === 0x4b;
  return (
    isZip || /^\s*multipart\//i.test(contentType) || query.field !== undefined || query.optionColumns !== undefined
  );
}

function peekAtJson(body: RequestBody): Fields | undefined {
  try {
    return fieldsOf(jsonBody({ ...body, query: {} }));
  } catch (error) {
    // The route reads it as a file, or says what is wrong with it.
    if (error instanceof KeyslipError) return undefined;
    throw error;
  }
}

function estimateJson(request: Fields, textWork: number): Estimate {
  const items = Array.isArray(request.items) ? request.items : [];
  const setups = new Set<string>();
  let [swipes, hasInlineModel] = [false, false];
  for (const options of items.length > 0 ? items.map(fieldsOf) : [request]) {
    const option = (name: string): unknown => options[name] ?? request[name];
    swipes ||= option("device") === "swipe";
    hasInlineModel ||= typeof option("model") === "object";
    setups.add(SETUP_OPTIONS.reduce((key, name) => `${key}/${textOf(option(name))}`, ""));
  }
  const work = workOf(textWork, items.length, request) * (swipes ? SWIPE_FACTOR : 1);
  return { work, setups: [...setups], isSlowToStart: swipes || hasInlineModel };
}

// A file's rows are not looked into, and they may bring options of their own.
function estimateFile({ bytes, query }: RequestBody, textWork: number): Estimate {
  const lines = bytes.reduce((count, byte) => count + Number(byte === LINE_FEED), 1);
  const work = workOf(textWork, lines, query) * (query.device === "swipe" ? SWIPE_FACTOR : 1);
  return { work, setups: [], isSlowToStart: true };
}

// `count`, `minErrors` and `rate` need no term: a text has at most one error a character.
function workOf(textWork: number, items: number, { variants, distinct }: Fields): number {
  const repeats = Math.max(1, Number(textOf(variants)) || 1) * (distinct ? DISTINCT_FACTOR : 1);
  return (textWork + items * WORK_PER_RESULT) * repeats;
}

function fieldsOf(value: unknown): Fields {
  return typeof value === "object" && value !== null ? (value as Fields) : {};
}

function textOf(value: unknown): string {
  return typeof value === "string" || typeof value === "number" ? `${value}` : "";
}
