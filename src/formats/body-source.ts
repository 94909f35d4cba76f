import { KeyslipError } from "../keyslip-error.js";
import { quote } from "../wording.js";
import { readContentType } from "./media-type.js";
import { decodeJson } from "./read-json.js";
import type { Query } from "./read-query.js";

/** A whole request body, already decompressed. */
export interface RequestBody {
  bytes: Uint8Array;
  /** The whole header. */
  contentType: string | undefined;
  query: Query;
  /** Set when the body was a file in a form. */
  fileName?: string;
}

/** A small body is read to estimate its work, and again to answer it. */
const decoded = new WeakMap<RequestBody, unknown>();

/** The body of a route that takes only JSON. */
export function jsonBody(body: RequestBody): unknown {
  if (!decoded.has(body)) decoded.set(body, decodeBody(body));
  return decoded.get(body);
}

function decodeBody(body: RequestBody): unknown {
  const { charset } = readContentType(body.contentType, ["json"]);
  refuseQuery(body);
  const spellCharset = () => "a charset in Content-Type";
  return decodeJson(body.bytes, { format: "json", options: { encoding: charset }, spell: spellCharset }, "The body");
}

/** A JSON request's options belong in it, so a query may hold only those named in `allowed`. */
export function refuseQuery({ query }: RequestBody, allowed: readonly string[] = []): void {
  const stray = Object.keys(query).find((name) => !allowed.includes(name));
  if (stray === undefined) return;
  const message = `The query option ${quote(stray)} is not read beside a JSON body. Put options in the body.`;
  throw new KeyslipError("unknown-field", message);
}
