import { extendHash } from "../../../lexicon/word-hash.js";
import { ERROR_TYPES } from "../../../vocabulary.js";
import { totalOf } from "../../fingers/sampling/bursts.js";
import type { Chance, Mistake } from "../../manifest/mistake.js";
import type { Random } from "../../random.js";
import type { Passage } from "../../text/passage.js";
import type { Edit } from "../rules.js";
import { type Leaning, misspellingOf, type Target } from "../target.js";
import type { Speller } from "./speller.js";
import type { WordOdds } from "./word-odds.js";

const SPACING = ERROR_TYPES.indexOf("spacing");

/** Two words with one space between them, which may be joined, or taken for another phrase. */
export class PairTarget implements Target {
  readonly hash: number;
  private readonly total: number;

  constructor(
    readonly start: number,
    readonly end: number,
    private readonly left: WordOdds,
    private readonly right: WordOdds,
    private readonly passage: Passage,
    private readonly speller: Speller,
  ) {
    this.hash = extendHash(~left.word.hash, right.word.hash);
    const isPhrase = left.phraseEnds?.includes(right.word.text);
    this.total = isPhrase ? totalOf(speller.choicesOfPair(left, right).weights) : speller.joinWeight(left, right);
  }

  weight({ traits, type }: Leaning): number {
    return type === undefined || type === SPACING ? this.total * traits.misspellings : 0;
  }

  draw(_: Leaning, random: Random): Mistake | undefined {
    const edit = this.speller.choicesOfPair(this.left, this.right).draw(random);
    return edit && this.mistakeOf(edit);
  }

  list(): Chance[] {
    const { edits, weights } = this.speller.choicesOfPair(this.left, this.right);
    return edits.map((edit, index) => ({ mistake: this.mistakeOf(edit), probability: weights[index] / this.total }));
  }

  private mistakeOf(edit: Edit): Mistake {
    return misspellingOf(this.passage, this.start, `${this.left.word.text} ${this.right.word.text}`, [edit]);
  }
}
