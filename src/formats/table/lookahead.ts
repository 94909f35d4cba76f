const SAMPLE_CHARACTERS = 64 * 1024;
/** Where the sample ends even in the middle of a line. */
const LONGEST_SAMPLE = 2 * 1024 * 1024;

/** Blocks of whole lines, whose start can be looked at before it is read. */
export class Lookahead {
  private held = "";

  constructor(private readonly blocks: AsyncIterator<string>) {}

  /** The next lines: always the same ones, however the input was cut into chunks. */
  async sample(): Promise<{ text: string; isCut: boolean }> {
    while (this.held.length <= SAMPLE_CHARACTERS) {
      const { done, value } = await this.blocks.next();
      if (done) return { text: this.held, isCut: false };
      this.held += value;
    }
    const end = this.held.indexOf("\n", SAMPLE_CHARACTERS) + 1;
    return { text: this.held.slice(0, Math.min(end || Infinity, LONGEST_SAMPLE)), isCut: true };
  }

  async next(): Promise<string | undefined> {
    const { held } = this;
    this.held = "";
    return held || (await this.blocks.next()).value;
  }

  putBack(text: string): void {
    this.held = text + this.held;
  }

  /** Skips lines that are in the sample. */
  skipLines(count: number): void {
    for (let line = 0; line < count; line++) this.held = this.held.slice(this.held.indexOf("\n") + 1);
  }

  async close(): Promise<void> {
    await this.blocks.return?.();
  }
}
