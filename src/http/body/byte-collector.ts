const EMPTY: Uint8Array = new Uint8Array(0);

/** Joins chunks as they come, so that a body sent a byte at a time costs no more memory than any other. */
export class ByteCollector {
  size = 0;
  private buffer = EMPTY;

  constructor(private readonly mostBytes: number) {}

  append(chunk: Uint8Array): void {
    const size = this.size + chunk.length;
    // Most bodies are one chunk, which needs no copy.
    if (this.buffer === EMPTY) {
      this.buffer = chunk;
    } else {
      if (size > this.buffer.length) this.growTo(Math.min(2 * size, this.mostBytes));
      this.buffer.set(chunk, this.size);
    }
    this.size = size;
  }

  growTo(length: number): void {
    // Not from Node's shared pool, so that it can be handed to a worker without a copy.
    const larger = Buffer.allocUnsafeSlow(length);
    larger.set(this.buffer.subarray(0, this.size));
    this.buffer = larger;
  }

  /** Returns the bytes and forgets them. */
  take(): Uint8Array {
    const bytes = this.buffer.subarray(0, this.size);
    [this.buffer, this.size] = [EMPTY, 0];
    return bytes;
  }
}
