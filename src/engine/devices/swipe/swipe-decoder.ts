import type { Layout } from "../../../layouts/types.js";
import type { Lexicon } from "../../../lexicon/load-lexicon.js";
import type { Point } from "../../../schemas/typo.js";
import type { Random } from "../../random.js";
import { drawStroke } from "./draw-stroke.js";
import { PathIndex, surprisal } from "./path-index.js";
import { SwipeBoard } from "./swipe-board.js";

export interface Misreading {
  /** The word that the keyboard gave instead. */
  rank: number;
  /** Where the finger landed, turned and lifted. A repeated point is a pause. */
  stroke: Point[];
}

/** A phone keyboard that reads strokes as words. Words are known by their rank in the lexicon. */
export class SwipeDecoder {
  private readonly board: SwipeBoard;
  readonly index: PathIndex;

  constructor(layout: Layout, lexicon: Lexicon) {
    this.board = new SwipeBoard(layout.swipe, (character) => layout.letters.has(character));
    this.index = new PathIndex(this.board, lexicon.words);
  }

  /** False for a word of one letter, a word with a letter that the board lacks, and -1. */
  canSwipe(rank: number): boolean {
    return this.index.has(rank);
  }

  /**
   * Swipes a word once, with `noise` times the usual spreads. Undefined when the keyboard reads it correctly, or
   * reads nothing, or the word cannot be swiped. Otherwise `decode` gives the same word for the same stroke.
   * `needsLikeEnd` saves time for a caller who has no use for a word that shares neither end's key with this one.
   */
  misread(rank: number, noise: number, random: Random, needsLikeEnd = false): Misreading | undefined {
    if (!this.canSwipe(rank)) return undefined;
    const stroke = drawStroke(this.index.idealPath(rank), this.board, noise, random);
    const advantage = contextAdvantage(rank, noise, random);
    const read = this.index.bestMatch(this.board.pathOf(stroke), rank, advantage, needsLikeEnd);
    return read === rank || read < 0 ? undefined : { rank: read, stroke };
  }

  /** The word that a stroke spells with no context, or -1 for a tap or a stroke that is near no word. */
  decode(stroke: readonly Point[]): number {
    return stroke.length < 2 ? -1 : this.index.bestMatch(this.board.pathOf(stroke));
  }
}

/**
 * The words before it make the intended word less surprising: usually a little, sometimes wholly. Nothing else tells
 * apart words with one path, such as "esta" and "está". A careful writer, who looks at the suggestions, gains more.
 */
function contextAdvantage(rank: number, noise: number, random: Random): number {
  const share = random();
  return (share * share * surprisal(rank)) / noise;
}

/** A decoder takes megabytes. Typists share it, and it goes when the last of them does. */
const decoders = new WeakMap<Lexicon, WeakMap<Layout, WeakRef<SwipeDecoder>>>();

export function swipeDecoderOf(layout: Layout, lexicon: Lexicon): SwipeDecoder {
  const byLayout = decoders.get(lexicon) ?? new WeakMap<Layout, WeakRef<SwipeDecoder>>();
  let decoder = byLayout.get(layout)?.deref();
  if (!decoder) {
    decoder = new SwipeDecoder(layout, lexicon);
    decoders.set(lexicon, byLayout.set(layout, new WeakRef(decoder)));
  }
  return decoder;
}
