import { LRUCache } from "lru-cache";
import { OUTSIDE_A_WORD } from "../context.js";
import { SwipeDecoder } from "../devices/swipe/swipe-decoder.js";
import type { Desk, Mechanism, Strike } from "../mechanism.js";
import { Kind } from "../text/alphabet.js";
import { type Passage, State } from "../text/passage.js";
import type { WordIndex } from "../words/word-index.js";
import { wordChange } from "./whole-word.js";

/** After this many strokes in a row are read correctly, each further one is a little wilder. */
const PATIENCE = 32;
const WILDEST_NOISE = 6;

/** The keyboard reads a stroke as another word. */
export const misreadSwipe: Mechanism = {
  name: "misread-swipe",
  cause: "misread-swipe",
  type: "word",
  before: OUTSIDE_A_WORD,
  moves(symbol, desk) {
    const { words } = desk;
    if (!words || !desk.board.alphabet.isLetter(symbol)) return [];
    const decoder = decoderOf(desk, words);
    const usualNoise = desk.parameters.factor("stroke", ["noise"]);
    const strike: Strike = (passage, site, attempt) => {
      const rank = words.rankAt(passage, site);
      if (rank < 0) return undefined;
      const noise = Math.min(WILDEST_NOISE, usualNoise * Math.max(1, attempt.haste / PATIENCE));
      const misreading = decoder.misread(rank, noise, attempt.random);
      attempt.haste = misreading ? Math.max(0, attempt.haste - PATIENCE) : Math.min(attempt.haste + 1, 9 * PATIENCE);
      const changes = misreading && wordChange(passage, site, words.lexicon, misreading.rank);
      if (changes) changes[0].stroke = misreading.stroke;
      return changes;
    };
    // Strokes are continuous, so what they give can only be drawn, not listed.
    return [{ features: [], odds: 1, strike, outcomes: () => [] }];
  },
};

/**
 * Marks the words that are swiped. Other words and digits stay free to be tapped; the keyboard adds the spaces itself,
 * and punctuation is kept. Returns how many errors the passage has room for.
 */
export function markSwipedWords(passage: Passage, desk: Desk, words: WordIndex): number {
  const { states, alphabet } = passage;
  const decoder = decoderOf(desk, words);
  let room = 0;
  for (let start = 0; start < passage.length; ) {
    const end = Math.max(start + 1, passage.wordEnd(start));
    const rank = passage.isInWord(start) ? words.rankAt(passage, start) : -1;
    let isSwiped = rank >= 0 && decoder.canSwipe(rank);
    for (let site = start; site < end; site++) isSwiped &&= states[site] <= State.initial;
    if (isSwiped) room++;
    for (; start < end; start++) {
      if (states[start] !== State.free) continue;
      if (isSwiped) states[start] = State.swiped;
      else if (alphabet.kinds[passage.symbols[start]] >= Kind.digit) room++;
      else states[start] = State.frozen;
    }
  }
  return room;
}

const decoders = new LRUCache<string, SwipeDecoder>({ max: 6 });

function decoderOf({ layout, language }: Desk, words: WordIndex): SwipeDecoder {
  const key = `${layout.id} ${language}`;
  let decoder = decoders.get(key);
  if (!decoder) {
    decoder = new SwipeDecoder(layout, words.lexicon);
    decoders.set(key, decoder);
  }
  return decoder;
}
