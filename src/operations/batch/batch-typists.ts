import type { Typist, TypistChoice } from "../../engine/index.js";
import type { Settings } from "../settings.js";
import { dropDiscarded, typistKeyOf, typistOf } from "../typist-cache.js";

/** A typist takes about a megabyte, so a batch holds no more than this. Any further ones use the shared cache. */
const MOST_HELD = 160;

/** Holds a batch's typists until it ends. Items that cycle through more than the shared cache keeps would miss it every time. */
export class BatchTypists {
  private readonly byKey = new Map<string, Typist>();
  private last: { choice: TypistChoice; typist: Typist } | undefined;

  of(settings: Settings): Typist {
    if (this.last?.choice === settings.choice) return this.last.typist;
    const key = typistKeyOf(settings);
    if (!this.byKey.has(key)) dropDiscarded(this.byKey);
    const typist = this.byKey.get(key) ?? typistOf(settings);
    if (this.byKey.size < MOST_HELD) this.byKey.set(key, typist);
    this.last = { choice: settings.choice, typist };
    return typist;
  }
}
