import { Busboy } from "@fastify/busboy";
import { KeyslipError } from "../keyslip-error.js";
import type { RequestBody } from "./body-source.js";

const MOST_PARTS = 1000;

/** A multipart form as the body that it stands for: its one file, with its other fields added to the query. */
export async function readForm({ bytes, contentType = "", query }: RequestBody): Promise<RequestBody> {
  const { files, fields } = await readParts(bytes, contentType).catch((error: Error) => {
    const advice = "Let the client set Content-Type, so that it names the form's boundary.";
    throw badForm(`The body is not a valid form (${error.message}). ${advice}`);
  });
  if (files.length !== 1) {
    const count = files.length === 0 ? "no file" : `${files.length} files`;
    throw badForm(`The form has ${count}. Send exactly one (with curl, -F file=@FILE).`);
  }
  const options = new Map(Object.entries(query));
  // Browsers send the fields that were left empty.
  for (const [name, value] of fields) if (value !== "") options.set(name, [options.get(name) ?? [], value].flat());
  const [{ chunks, name, type }] = files;
  return { bytes: Buffer.concat(chunks), contentType: type, query: Object.fromEntries(options), fileName: name };
}

interface Parts {
  files: { chunks: Buffer[]; name: string; type: string }[];
  fields: [name: string, value: string][];
}

function readParts(bytes: Uint8Array, contentType: string): Promise<Parts> {
  return new Promise((resolve, reject) => {
    const parts: Parts = { files: [], fields: [] };
    const limits = { parts: MOST_PARTS, fieldSize: Infinity };
    const isPartAFile = (field?: string, _type?: string, name?: string) => name !== undefined || field === "file";
    new Busboy({ headers: { "content-type": contentType }, limits, isPartAFile })
      .on("field", (name, value) => parts.fields.push([name, value]))
      .on("file", (_field, content, name, _encoding, type) => {
        const chunks: Buffer[] = [];
        parts.files.push({ chunks, name: name ?? "", type });
        content.on("data", (chunk) => chunks.push(chunk)).on("error", reject);
      })
      .on("partsLimit", () => reject(new Error(`it has more than ${MOST_PARTS} parts`)))
      .on("error", reject)
      .on("finish", () => resolve(parts))
      .end(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length));
  });
}

function badForm(message: string): KeyslipError {
  return new KeyslipError("invalid-form", message);
}
