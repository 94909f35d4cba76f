import type { TObject } from "@sinclair/typebox";
import { KeyslipError } from "../keyslip-error.js";
import { checker } from "../schemas/checker.js";
import { FileOptions, fileFields } from "../schemas/query.js";
import { quote } from "../wording.js";
import { readContentType } from "./media-type.js";
import { decodeJson } from "./read-json.js";
import { type Options, pickOptions, type Query, readQuery } from "./read-query.js";
import type { Format, Source } from "./source.js";

/** A whole request body, already decompressed. */
export interface RequestBody {
  bytes: Uint8Array;
  /** The whole header. */
  contentType: string | undefined;
  query: Query;
}

const CHUNK_BYTES = 64 * 1024;
const checkFileOptions = checker(FileOptions);

/** The body as a source for the readers, with its query's options. */
export function bodySource(body: RequestBody, accepted: readonly Format[], querySchema: TObject): Source<Options> {
  const { format, charset, header } = readContentType(body.contentType, accepted);
  const options = { encoding: charset, header, ...readQuery(body.query, querySchema) };
  checkFileOptions(pickOptions(options, fileFields));
  return { format, chunks: slices(body.bytes), options, spell };
}

/** A JSON body. Its options belong in it, so a query may hold only those named in `allowed`. */
export function jsonBody(body: RequestBody, allowed: readonly string[] = []): unknown {
  const { charset } = readContentType(body.contentType, ["json"]);
  const stray = Object.keys(body.query).find((name) => !allowed.includes(name));
  if (stray !== undefined) {
    const message = `The query option ${quote(stray)} is not read beside a JSON body. Put options in the body.`;
    throw new KeyslipError("unknown-field", message);
  }
  const spellCharset = () => "a charset in Content-Type";
  return decodeJson(body.bytes, { format: "json", options: { encoding: charset }, spell: spellCharset }, "The body");
}

function spell(option: string, value: string | boolean): string {
  return `${option}=${value}`;
}

/** Reading a slice at a time lets a limit stop a huge body before all its rows are built. */
function* slices(bytes: Uint8Array): Generator<Uint8Array> {
  for (let start = 0; start < bytes.length; start += CHUNK_BYTES) yield bytes.subarray(start, start + CHUNK_BYTES);
}
