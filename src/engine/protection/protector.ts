import type { Protection } from "../../vocabulary.js";
import { findCodes } from "./find-codes.js";
import { findEmails } from "./find-emails.js";
import { findHtml } from "./find-html.js";
import { findMarkdown } from "./find-markdown.js";
import { findNonProse } from "./find-non-prose.js";
import { findNumbers } from "./find-numbers.js";
import { findPlaceholders } from "./find-placeholders.js";
import { findUrls } from "./find-urls.js";
import { PhraseFinder } from "./phrase-finder.js";
import type { Range } from "./range.js";
import { skeletonOf } from "./skeleton.js";

/** In UTF-16 units, on grapheme boundaries. */
export interface ProtectedRange {
  start: number;
  end: number;
  /** Nothing may be glued on to it. */
  apart: boolean;
}

interface Scanner {
  kind: Protection;
  find(skeleton: string): Range[];
  apart: boolean;
}

// What these find decides seeded output: model "1" is frozen with them. Each but `markdown` takes linear time.
const SCANNERS: Scanner[] = [
  { kind: "urls", find: findUrls, apart: true },
  { kind: "emails", find: findEmails, apart: true },
  { kind: "numbers", find: findNumbers, apart: true },
  { kind: "placeholders", find: findPlaceholders, apart: true },
  { kind: "markup", find: findHtml, apart: false },
  { kind: "markup", find: findMarkdown, apart: false },
  { kind: "codes", find: findCodes, apart: true },
  { kind: "markdown", find: findNonProse, apart: false },
];

/** Finds what `protect` and `keep` ask to be left alone, but for first letters, which are the engine's. */
export class Protector {
  private readonly scanners: Scanner[];
  private readonly phrases: PhraseFinder | undefined;

  /** Given another protector for `keep`, it shares that one's phrases, which are slow to compile. */
  constructor(
    readonly kinds: readonly Protection[],
    keep: readonly string[] | Protector,
  ) {
    this.scanners = SCANNERS.filter(({ kind }) => kinds.includes(kind));
    if (keep instanceof Protector) this.phrases = keep.phrases;
    else if (keep.length > 0) this.phrases = new PhraseFinder(keep);
  }

  /** The ranges come in no order, and may overlap. */
  find(text: string): ProtectedRange[] {
    if (this.scanners.length === 0 && !this.phrases) return [];
    const skeleton = skeletonOf(text);
    const found: ProtectedRange[] = [];
    const add = (ranges: Range[], apart: boolean): void => {
      for (const [start, end] of ranges) {
        found.push({ start: skeleton.offsetOf(start), end: skeleton.offsetOf(end), apart });
      }
    };
    for (const { find, apart } of this.scanners) add(find(skeleton.text), apart);
    if (this.phrases) add(this.phrases.find(text, skeleton), true);
    return found;
  }
}
