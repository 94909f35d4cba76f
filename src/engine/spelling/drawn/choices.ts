import type { Lexicon } from "../../../lexicon/lexicon.js";
import type { Entry } from "../../../lexicon/spellings.js";
import { extendHash, shiftOf } from "../../../lexicon/word-hash.js";
import { weakerOf } from "./lookup.js";
import { HASHES, LONGEST_SPELT, type Menus, moveIn, placeIn } from "./menus.js";
import { Shape } from "./move-tree.js";
import type { MoveEdit } from "./moves.js";
import { areClear } from "./several.js";

const SHIFTS = Int32Array.from({ length: LONGEST_SPELT + 1 }, (_, length) => shiftOf(length));
// Local copies, which the compiler folds into the code that uses them.
const [PREFIXES, { letters: LETTERS, swap: SWAP, split: SPLIT }] = [HASHES, Shape];

/** What `entryOf` gives when only the edits can tell. */
export const UNTOLD = -1;

/** The moves of one try at the open word. Most tries fail on their result's entry, and are never made into edits. */
export class Choices {
  /** In the order of their places. */
  readonly made = new Int32Array(3);

  constructor(
    private readonly menus: Menus,
    private readonly effects: Int32Array,
    private readonly lexicon: Lexicon,
  ) {}

  /** The entry of what the first `count` choices spell. */
  entryOf(count: number): Entry {
    const { made, effects, lexicon } = this;
    const { first, text } = this.menus;
    const end = first + text.length;
    let hash = 0;
    let copied = first;
    for (let index = 0; index < count; index++) {
      const effect = moveIn(made[index]) * 4;
      const place = placeIn(made[index]);
      const at = first + place;
      const shape = effects[effect];
      if (shape > SPLIT || at < copied) return UNTOLD;
      hash = (Math.imul(hash - PREFIXES[copied], SHIFTS[at - copied]) + PREFIXES[at]) | 0;
      if (shape === LETTERS) {
        hash = (Math.imul(hash, effects[effect + 3]) + effects[effect + 2]) | 0;
        copied = at + effects[effect + 1];
      } else if (shape === SWAP) {
        hash = extendHash(extendHash(hash, text.charCodeAt(place + 1)), text.charCodeAt(place));
        copied = at + 2;
      } else {
        const left = lexicon.entryOf(hash);
        return left && weakerOf(left, lexicon.entryOf((PREFIXES[end] - Math.imul(hash, SHIFTS[end - at])) | 0));
      }
    }
    return lexicon.entryOf((Math.imul(hash - PREFIXES[copied], SHIFTS[end - copied]) + PREFIXES[end]) | 0);
  }

  /** Undefined if there are none, or the word does not allow them together. */
  editsOf(count: number): MoveEdit[] | undefined {
    const edits: MoveEdit[] = [];
    for (let index = 0; index < count; index++) {
      const edit = this.menus.editOf(this.made[index]);
      if (!edit) return undefined;
      let at = index;
      for (; at > 0 && edits[at - 1].start > edit.start; at--) edits[at] = edits[at - 1];
      edits[at] = edit;
    }
    return count === 1 || (count > 1 && areClear(edits)) ? edits : undefined;
  }
}
