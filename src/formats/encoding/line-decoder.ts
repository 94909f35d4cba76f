import { isAscii, isUtf8 } from "node:buffer";
import { KeyslipError } from "../../keyslip-error.js";
import { countLineFeeds, isJson, type Source } from "../source.js";
import {
  charsetNamed,
  chooseCharset,
  decode,
  HEAD_BYTES,
  lineFeedIn,
  refuseKnownBinary,
  refuseNulBytes,
  UTF_8,
  WINDOWS_1252,
} from "./charset.js";

/** Keeps memory bounded when a file has no line breaks. */
export const LONGEST_LINE_BYTES = 64 * 1024 * 1024;

// Both are matched against bytes read as Latin-1.
/** Sequences that UTF-8 is full of and Windows-1252 all but never has. `IRMÃ”` and `café »` are not among them. */
const UTF_8_SEQUENCE =
  /(?<![A-Z\xc0-\xde])[\xc2-\xd6\xd8-\xde][\x80-\xbf]|\xe2[\x80-\xbf]{2}|(?:[\xe0-\xef][\x80-\xbf]{2}){2}|\xf0\x9f/;
/** Unassigned bytes, or a word of accented letters alone, as Cyrillic or Greek would come out. */
const NOT_WESTERN = /[\x81\x8d\x8f\x90\x9d]|(?:([\xc0-\xff])(?!\1)){5}/;

/**
 * Turns bytes into text, whole lines at a time, and never repairs them. Where nothing states the charset, the first
 * line that is not ASCII chooses between UTF-8 and Windows-1252, however late it comes, and the rest must agree.
 */
export class LineDecoder {
  private readonly declared: string | undefined;
  private charset: string | undefined;
  private sniffed = false;
  private pending: Uint8Array[] = [];
  private pendingBytes = 0;
  private line = 1;
  /** The line that made Windows-1252 the guess. */
  private guessedAt: number | undefined;

  constructor(private readonly source: Omit<Source, "chunks">) {
    const { encoding } = source.options;
    this.declared = encoding === undefined ? undefined : charsetNamed(encoding);
  }

  /** The lines that this chunk completes, each with its line feed. */
  write(chunk: Uint8Array): string {
    const endsLine = chunk.includes(10) || this.pending.at(-1)?.at(-1) === 10;
    this.pending.push(chunk);
    this.pendingBytes += chunk.length;
    if (this.sniffed ? !endsLine : this.pendingBytes < HEAD_BYTES) return this.keepWaiting();
    const bytes = this.takePending();
    const end = lastLineEnd(bytes, this.newline);
    this.pending = [bytes.subarray(end)];
    this.pendingBytes = bytes.length - end;
    return this.decode(bytes.subarray(0, end));
  }

  /** All that is left. */
  end(chunk?: Uint8Array): string {
    if (chunk) this.pending.push(chunk);
    return this.decode(this.takePending());
  }

  private get newline(): Buffer {
    return lineFeedIn(this.charset ?? UTF_8);
  }

  private keepWaiting(): string {
    if (this.pendingBytes <= LONGEST_LINE_BYTES) return "";
    throw new KeyslipError("limit-exceeded", `Line ${this.line} is longer than 64 MiB. Break it into lines.`, 413);
  }

  private takePending(): Buffer {
    const [first] = this.pending;
    const bytes =
      this.pending.length === 1
        ? Buffer.from(first.buffer, first.byteOffset, first.length)
        : Buffer.concat(this.pending);
    if (this.sniffed) return bytes;
    this.sniffed = true;
    const head = bytes.subarray(0, HEAD_BYTES);
    refuseKnownBinary(head);
    const { charset, markLength } = chooseCharset(head, this.declared);
    if (!charset) refuseNulBytes(head);
    this.charset = charset ?? (isJson(this.source.format) ? UTF_8 : undefined);
    return bytes.subarray(markLength);
  }

  private decode(bytes: Buffer): string {
    if (!this.charset && !isAscii(bytes)) this.guess(bytes);
    const charset = this.charset ?? UTF_8;
    const text = this.isDoubtful(bytes) ? undefined : decode(charset, bytes);
    if (text === undefined) throw this.refusal(bytes, charset);
    this.line += countLineFeeds(text);
    return text;
  }

  private guess(bytes: Buffer): void {
    const first = this.findLine(bytes, (line) => !isAscii(line));
    this.charset = isUtf8(first.bytes) ? UTF_8 : WINDOWS_1252;
    if (this.charset === UTF_8) return;
    this.guessedAt = first.number;
    if (this.isDoubtful(bytes)) return;
    this.source.onGuessedEncoding?.();
    const other = this.source.spell("encoding", "NAME");
    this.source.notify?.(`Line ${first.number} is not UTF-8, so the input is read as Windows-1252 (or set ${other}).`);
  }

  private isDoubtful(bytes: Buffer): boolean {
    if (this.guessedAt === undefined) return false;
    const latin1 = bytes.toString("latin1");
    return UTF_8_SEQUENCE.test(latin1) || NOT_WESTERN.test(latin1);
  }

  private refusal(bytes: Buffer, charset: string): KeyslipError {
    const bad = this.findLine(bytes, (line) => this.isDoubtful(line) || decode(charset, line) === undefined);
    let cause = `Line ${bad.number} is not valid ${charset}`;
    if (this.guessedAt !== undefined) {
      cause = UTF_8_SEQUENCE.test(bad.bytes.toString("latin1"))
        ? `Line ${this.guessedAt} is not valid UTF-8, though the input has UTF-8 on line ${bad.number}`
        : `Line ${this.guessedAt} is not valid UTF-8, and line ${bad.number} does not read as Windows-1252`;
    }
    const option = this.source.spell("encoding", "NAME");
    return new KeyslipError("invalid-encoding", `${cause}. Repair it, or name the input's encoding with ${option}.`);
  }

  /** The first line that passes the test, or else the last. */
  private findLine(bytes: Buffer, test: (line: Buffer) => boolean): { bytes: Buffer; number: number } {
    for (let start = 0, number = this.line; ; number++) {
      const end = nextLineEnd(bytes, this.newline, start);
      const line = bytes.subarray(start, end);
      if (end === bytes.length || test(line)) return { bytes: line, number };
      start = end;
    }
  }
}

// In UTF-16, a line feed's two bytes count only where they are one code unit.

function nextLineEnd(bytes: Buffer, newline: Buffer, from: number): number {
  let at = bytes.indexOf(newline, from);
  while (at >= 0 && at % newline.length !== 0) at = bytes.indexOf(newline, at + 1);
  return at < 0 ? bytes.length : at + newline.length;
}

function lastLineEnd(bytes: Buffer, newline: Buffer): number {
  let at = bytes.lastIndexOf(newline);
  while (at > 0 && at % newline.length !== 0) at = bytes.lastIndexOf(newline, at - 1);
  return at < 0 ? 0 : at + newline.length;
}
