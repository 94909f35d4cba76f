import { distance } from "fastest-levenshtein";
import { LRUCache } from "lru-cache";
import { OUTSIDE_A_WORD } from "../context.js";
import type { Desk, Mechanism, Move } from "../mechanism.js";
import { sharedPrefixLength } from "../words/rivals.js";
import { RANK_BANDS, rankBand, type WordIndex } from "../words/word-index.js";
import { rankOfWordAt, wordChange } from "./whole-word.js";

/** The right stem with the wrong ending: calls → call, need → needed. */
export const wordEnding = rivalMechanism(
  "word-ending",
  (words, rank) => words.rivals.formsOf(rank),
  (words, word, rival) => {
    const stem = sharedPrefixLength(word, rival);
    const [lost, gained] = [word.slice(stem), rival.slice(stem)];
    const rarest = Math.min(...[lost, gained].map((ending) => (ending ? words.rivals.shareEndingIn(ending) : 1)));
    const use = rarest > 0.03 ? "common" : rarest > 0.005 ? "known" : "odd";
    const features = [`lengths:${lost.length}>${gained.length}`, `stem:${Math.min(stem, 6)}`, `endings:${use}`];
    return use === "common" ? [...features, `-${lost}>-${gained}`] : features;
  },
);

/** A common word that looks alike, or does the same job, takes over: than → that, had → have. */
export const commonWord = rivalMechanism(
  "common-word",
  (words, rank) => words.rivals.lookalikesOf(rank),
  (_, word, rival) => {
    const [letters, rivalLetters] = [[...word], [...rival]];
    const edits = distance(word, rival);
    const ending = sharedPrefixLength(letters.toReversed().join(""), rivalLetters.toReversed().join(""));
    return [
      `edits:${edits}`,
      `edits:${edits},length:${Math.min(word.length, 6)}`,
      `same-start:${Math.min(sharedPrefixLength(word, rival), 3)}`,
      `same-end:${Math.min(ending, 2)}`,
      `longer-by:${Math.max(-2, Math.min(2, rival.length - word.length))}`,
      `new-letters:${Math.min(rivalLetters.filter((letter) => !word.includes(letter)).length, 2)}`,
    ];
  },
);

/** A rival's odds against the intended word, before any parameter. */
const RIVAL_ODDS = 0.02;
const REMEMBERED_WORDS = 10_000;

/** The intended word competes with its rivals, and each wins in proportion to its odds. */
function rivalMechanism(
  name: string,
  rivalsOf: (words: WordIndex, rank: number) => readonly number[],
  likeness: (words: WordIndex, word: string, rival: string) => string[],
): Mechanism {
  const moveOf = new WeakMap<Desk, Move>();

  function rivalMove({ parameters }: Desk, words: WordIndex): Move {
    const spellings = words.lexicon.words;
    const featuresOf = (rank: number, rival: number): string[] => [
      `word:${RANK_BANDS[rankBand(rank)]}`,
      `rival:${RANK_BANDS[rankBand(rival)]}`,
      rival < rank ? "commoner" : "rarer",
      ...likeness(words, spellings[rank], spellings[rival]),
    ];
    const chances = new LRUCache<number, number[]>({
      max: REMEMBERED_WORDS,
      memoMethod(rank) {
        const odds = rivalsOf(words, rank).map(
          (rival) => RIVAL_ODDS * parameters.factor(name, featuresOf(rank, rival)),
        );
        const total = odds.reduce((sum, value) => sum + value, 1);
        return odds.map((value) => value / total);
      },
    });
    return {
      features: [],
      odds: 1,
      strike(passage, site, { random }) {
        const rank = rankOfWordAt(passage, site, words);
        if (rank < 0) return undefined;
        const rivalChances = chances.get(rank) ?? chances.memo(rank);
        let rest = random();
        for (let index = 0; index < rivalChances.length; index++) {
          rest -= rivalChances[index];
          if (rest < 0) return wordChange(passage, site, spellings[rivalsOf(words, rank)[index]]);
        }
        return undefined;
      },
      outcomes(passage, site) {
        const rank = rankOfWordAt(passage, site, words);
        if (rank < 0) return [];
        return rivalsOf(words, rank).flatMap((rival, index) => {
          const changes = wordChange(passage, site, spellings[rival]);
          return changes ? [{ chance: chances.memo(rank)[index], changes }] : [];
        });
      },
      featuresOf(passage, [{ start, put }]) {
        const typed = String.fromCharCode(...put.map((symbol) => passage.alphabet.codes[symbol]));
        return featuresOf(rankOfWordAt(passage, start, words), words.lexicon.rankOf(typed));
      },
    };
  }

  return {
    name,
    cause: name,
    type: "word",
    before: OUTSIDE_A_WORD,
    moves(symbol, desk) {
      if (!desk.words || !desk.board.alphabet.isLetter(symbol)) return [];
      const shared = moveOf.get(desk) ?? rivalMove(desk, desk.words);
      moveOf.set(desk, shared);
      return [shared];
    },
  };
}
