import { distance } from "fastest-levenshtein";
import { type SwipeDecoder, swipeDecoderOf } from "../../devices/swipe/swipe-decoder.js";
import type { StageFactory } from "../../stage.js";
import { State } from "../../text/passage.js";
import { RANK_BANDS, rankBand } from "../../words/word-index.js";
import type { ApplyMove, Mechanism } from "../mechanism.js";
import { wordChange } from "../moves.js";
import { misreadSwipe } from "./misread-swipe.js";

/** `stroke/misreading` is the chance that a misreading stays, and `stroke/CUE` multiplies it. */
export const MISREADING = { group: "stroke", usual: "misreading" } as const;

/** After this many strokes in a row give no error, each further one is a little wilder. */
const PATIENCE = 24;
const WILDEST_NOISE = 2.5;
/** A text gets no more misreadings after this many strokes in a row give none, and one more for each of its sites. */
const MOST_STROKES = 240;
/** In keys. Nine in ten of people's misreadings lie closer. */
const FARTHEST_PATH = 1.2;
/** A stroke starts with the finger at rest, so a word that starts on another key must be closer still. */
const FARTHEST_FROM_ANOTHER_KEY = 0.7;
/** Only one in twenty of people's is further off in its letters, and nobody believes those: lavadora → necesita. */
const MOST_EDITS = 4;
const PATH_BANDS = [0.15, 0.3, 0.5, 0.75, FARTHEST_PATH];

/** The keyboard reads a stroke as another word, whose path is like the intended one's. */
export const likeWordSwipe: Mechanism = {
  ...misreadSwipe,
  moves(symbol, { words, board, layout, parameters }) {
    if (!words || !board.alphabet.isLetter(symbol)) return [];
    const { lexicon } = words;
    const decoder = swipeDecoderOf(layout, lexicon);
    const usualNoise = parameters.factor("stroke", ["noise"]);
    const apply: ApplyMove = (passage, site, state) => {
      const rank = words.rankAt(passage, site);
      if (rank < 0 || state.correctStrokes > MOST_STROKES + passage.length) return undefined;
      const wilder = Math.min(WILDEST_NOISE, (usualNoise * state.correctStrokes++) / PATIENCE);
      const misreading = decoder.misread(rank, Math.max(usualNoise, wilder), state.random, true);
      const cues = misreading && cuesOfMisreading(decoder, lexicon.words, rank, misreading.rank);
      if (!cues || state.random() >= parameters.factor(MISREADING.group, [MISREADING.usual, ...cues])) return undefined;
      const changes = wordChange(passage, site, lexicon, misreading.rank);
      if (!changes) return undefined;
      changes[0].stroke = misreading.stroke;
      state.correctStrokes = 0;
      return changes;
    };
    // Strokes are continuous, so what they give can only be drawn, not listed.
    return [{ features: [], odds: 1, apply, outcomes: () => [] }];
  },
};

/** What decides whether one swipeable word is left standing for another. Undefined if they are too unlike for it. */
export function cuesOfMisreading(
  { index }: SwipeDecoder,
  spellings: readonly string[],
  rank: number,
  readRank: number,
): string[] | undefined {
  const sameStart = index.firstKey(rank) === index.firstKey(readRank);
  const sameEnd = index.lastKey(rank) === index.lastKey(readRank);
  const [word, read] = [spellings[rank], spellings[readRank]];
  const edits = distance(word, read);
  if (edits > MOST_EDITS || !(sameStart || sameEnd)) return undefined;
  const apart = index.distance(rank, readRank);
  const path = PATH_BANDS.find((band) => apart <= band);
  if (path === undefined || (!sameStart && apart > FARTHEST_FROM_ANOTHER_KEY)) return undefined;
  return [
    `path:${path}`,
    `ends:${sameStart ? (sameEnd ? "both" : "first") : "last"}`,
    `edits:${edits}`,
    `longer-by:${Math.max(-2, Math.min(1, read.length - word.length))}`,
    `length:${Math.min(word.length >> 1, 4)}`,
    `read:${RANK_BANDS[rankBand(readRank)]}`,
  ];
}

/** Says why a swiped text has too few errors: its words are unmistakable. It places none. */
export const swipeWarningStage: StageFactory = ({ device }) => {
  if (device !== "swipe") return {};
  return {
    afterFingers({ task, passage, placed, warnings, missing }) {
      if (missing === 0) return;
      const hasSwipedWords = passage.states.subarray(0, passage.length).includes(State.swiped);
      if (!hasSwipedWords || placed.count >= (task.count ?? task.minErrors)) return;
      warnings.push({
        code: "no-misreading",
        message:
          "The keyboard kept reading the swiped words correctly, as no other word has a path much like theirs. To have them tapped instead, use the device phone.",
      });
    },
  };
};
