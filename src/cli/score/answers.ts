import { rankIn, wantedValues } from "../../scoring/answers/hits.js";
import type { Ask } from "../harness/ask.js";
import type { Trial } from "../harness/trials.js";

/** A system's answers by text. No text is asked twice, since a call may cost money. */
export class Answers {
  readonly #byText = new Map<string, string[]>();

  constructor(
    private readonly ask: Ask,
    private readonly k: number,
  ) {}

  has(text: string): boolean {
    return this.#byText.has(text);
  }

  /** Asks for those that are not known yet, in one run of the system. */
  async fetch(texts: Iterable<string>, doing: string): Promise<void> {
    const unknown = new Set<string>();
    for (const text of texts) if (!this.has(text)) unknown.add(text);
    if (unknown.size === 0) return;
    const asked = [...unknown];
    await this.ask(asked, doing, (answer, index) => {
      this.#byText.set(asked[index], typeof answer === "string" ? [answer] : answer);
    });
  }

  /** The text must have been fetched. */
  of(text: string): string[] {
    return this.#byText.get(text) as string[];
  }

  /** Whether the answer to a text is a hit for a trial. The trial's clean text must have been fetched too. */
  isHit(text: string, { original, expected }: Pick<Trial, "original" | "expected">): boolean {
    return rankIn(this.of(text), wantedValues(expected, this.of(original))) <= this.k;
  }
}
