import { isUtf8 } from "node:buffer";
import { jsonBody, type RequestBody } from "../formats/body-source.js";
import { readContentType } from "../formats/media-type.js";
import { parseJson } from "../formats/read-json.js";
import { SMALL_BODY_BYTES } from "./body-reader.js";
import type { Job, Operation } from "./job.js";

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

const WORK_PER_BYTE: Record<Operation, number> = { typo: 1, batch: 1, evaluate: 2, likely: 100, calibrate: Infinity };
const WORK_PER_RESULT = 50;
const DISTINCT_FACTOR = 10;
const SWIPE_FACTOR = 10;
const SETUP_OPTIONS = ["model", "layout", "language", "device", "profile", "mode"];
const [LINE_FEED, OPEN_OBJECT] = Buffer.from("\n{");
const PLAIN_JSON = /^application\/json(; ?charset=utf-8)?$/i;
const utf8 = new TextDecoder();

const UNBOUNDED: Estimate = { work: Infinity, setups: [], isSlowToStart: true };

/** Looks at a small body before it is validated, and leaves its parsed value in `job.json`. */
export function estimate(job: Job): Estimate {
  const { operation, body } = job;
  if (body.bytes.length > SMALL_BODY_BYTES || operation === "calibrate") return UNBOUNDED;
  const takesFiles = operation === "batch" || operation === "evaluate";
  if (takesFiles && !isJson(body.contentType)) return estimateFile(job);

  // A batch's query may say how to write the answer; the route itself judges that.
  job.json = parseSmallBody(takesFiles ? { ...body, query: {} } : body);
  const request = fieldsOf(job.json);
  const items = Array.isArray(request.items) ? request.items : [];
  const setups = new Set<string>();
  let [swipes, hasInlineModel] = [false, false];
  for (const options of items.length > 0 ? items.map(fieldsOf) : [request]) {
    const option = (name: string): unknown => options[name] ?? request[name];
    swipes ||= option("device") === "swipe" && operation !== "evaluate";
    hasInlineModel ||= typeof option("model") === "object";
    setups.add(SETUP_OPTIONS.reduce((key, name) => `${key}/${textOf(option(name))}`, ""));
  }
  const work = workOf(job, items.length, request) * (swipes ? SWIPE_FACTOR : 1);
  return { work, setups: [...setups], isSlowToStart: swipes || hasInlineModel };
}

// A file's rows are not looked into, and they may bring options of their own.
function estimateFile(job: Job): Estimate {
  const { bytes, query } = job.body;
  const lines = bytes.reduce((count, byte) => count + Number(byte === LINE_FEED), 1);
  const work = workOf(job, lines, query) * (query.device === "swipe" ? SWIPE_FACTOR : 1);
  return { work, setups: [], isSlowToStart: true };
}

// `count`, `minErrors` and `rate` need no term: a text has at most one error a character.
function workOf({ operation, body }: Job, items: number, { variants, distinct }: Fields): number {
  const repeats = Math.max(1, Number(textOf(variants)) || 1) * (distinct ? DISTINCT_FACTOR : 1);
  return (body.bytes.length * WORK_PER_BYTE[operation] + items * WORK_PER_RESULT) * repeats;
}

// Nearly every request is plain UTF-8, and sniffing for other encodings would cost as much as typing a sentence.
function parseSmallBody(body: RequestBody): unknown {
  const { bytes, contentType = "", query } = body;
  const isPlain = PLAIN_JSON.test(contentType) && bytes[0] === OPEN_OBJECT && bytes[1] !== 0 && isUtf8(bytes);
  return isPlain && Object.keys(query).length === 0 ? parseJson(utf8.decode(bytes), "The body") : jsonBody(body);
}

function isJson(contentType: string | undefined): boolean {
  try {
    return readContentType(contentType, ["json"]).format === "json";
  } catch {
    return false;
  }
}

function fieldsOf(value: unknown): Fields {
  return typeof value === "object" && value !== null ? (value as Fields) : {};
}

function textOf(value: unknown): string {
  return typeof value === "string" || typeof value === "number" ? `${value}` : "";
}
