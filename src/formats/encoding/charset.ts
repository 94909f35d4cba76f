import { isUtf8 } from "node:buffer";
import { KeyslipError } from "../../keyslip-error.js";
import { quote } from "../../wording.js";

export interface Charset {
  name: string;
  /** The bytes of a line feed. Their length is that of a code unit. */
  newline: Buffer;
  /** Decodes whole lines, or returns undefined if they are not valid. */
  decode(bytes: Buffer): string | undefined;
}

const LINE_FEED = Buffer.from("\n");

export const UTF_8: Charset = {
  name: "UTF-8",
  newline: LINE_FEED,
  decode: (bytes) => (isUtf8(bytes) ? bytes.toString("utf8") : undefined),
};

export const UTF_16LE: Charset = { name: "UTF-16LE", newline: Buffer.from([10, 0]), decode: decodeUtf16 };

export const UTF_16BE: Charset = {
  name: "UTF-16BE",
  newline: Buffer.from([0, 10]),
  decode: (bytes) => (bytes.length % 2 === 0 ? decodeUtf16(Buffer.from(bytes).swap16()) : undefined),
};

// Bytes 0x80 to 0x9F. Some versions of Node decode them as Latin-1's control characters.
const WINDOWS_1252_PUNCTUATION = "€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ";

export const WINDOWS_1252: Charset = {
  name: "Windows-1252",
  newline: LINE_FEED,
  decode: (bytes) =>
    bytes.toString("latin1").replace(/[\x80-\x9f]/g, (byte) => WINDOWS_1252_PUNCTUATION[byte.charCodeAt(0) - 0x80]),
};

function decodeUtf16(bytes: Buffer): string | undefined {
  const text = bytes.toString("utf16le");
  return bytes.length % 2 === 0 && text.isWellFormed() ? text : undefined;
}

/** The charset that a label of the WHATWG Encoding Standard stands for. */
export function charsetNamed(label: string): Charset {
  let decoder: InstanceType<typeof TextDecoder>;
  try {
    // Python and Java spell some labels their own way.
    const standard = label.replace(/^utf[-_]8[-_]sig$/i, "utf-8").replace(/^latin[-_]1$/i, "latin1");
    decoder = new TextDecoder(standard, { fatal: true, ignoreBOM: true });
  } catch {
    const message = `Unknown encoding ${quote(label)}. Use a name such as utf-8, utf-16, windows-1252 or iso-8859-2.`;
    throw new KeyslipError("unsupported-encoding", message, 415);
  }
  const own = [UTF_8, UTF_16LE, UTF_16BE, WINDOWS_1252].find(({ name }) => name.toLowerCase() === decoder.encoding);
  return own ?? { name: decoder.encoding, newline: LINE_FEED, decode: (bytes) => decodeWith(decoder.encoding, bytes) };
}

function decodeWith(encoding: string, bytes: Buffer): string | undefined {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}
