import type { Point } from "../../schemas/typo.js";
import { drawStroke } from "../devices/swipe/draw-stroke.js";
import { SwipeBoard } from "../devices/swipe/swipe-board.js";
import { swipeDecoderOf } from "../devices/swipe/swipe-decoder.js";
import type { Random } from "../random.js";
import type { Setup } from "../setup.js";
import type { Passage } from "../text/passage.js";

/** Shares of the usual noise, tried in turn. Of two words with one path, the rarer is never read without its context. */
const NOISES = [1, 0.8, 0.6, 0.3];

/** Gives the function that swipes the word at a site so that the keyboard reads it, by rejection sampling. */
export function correctStrokes(setup: Setup, passage: Passage, random: Random): (site: number) => Point[] {
  const { layout, words, parameters } = setup;
  let board: SwipeBoard | undefined;
  return (site) => {
    if (!words) throw new Error("Only words of a lexicon are swiped");
    board ??= new SwipeBoard(layout.phone, (character) => layout.letters.has(character));
    const { centers } = board;
    const rank = words.rankAt(passage, site);
    const ideal = board.keysOf(words.lexicon.words[rank]).flatMap((key) => [centers[key].x, centers[key].y]);
    let stroke: Point[] = [];
    for (const share of NOISES) {
      stroke = drawStroke(ideal, board, share * parameters.factor("stroke", ["noise"]), random);
      if (swipeDecoderOf(layout, words.lexicon).decode(stroke) === rank) break;
    }
    return stroke;
  };
}
