import { ERROR_TYPES } from "../../../vocabulary.js";
import type { Chance, Mistake } from "../../manifest/mistake.js";
import { type Random, randomStream } from "../../random.js";
import { capitalsOf } from "../../text/capitals.js";
import type { Passage } from "../../text/passage.js";
import { differenceOf } from "../difference.js";
import { FAMILY, type Family } from "../families.js";
import { applyEdits, type Edit } from "../rules.js";
import { inCapitalsOf, isOfType, type Leaning, misspellingOf, type Target } from "../target.js";
import { MARKS } from "./kinds.js";
import { changesOf, listSeveral, listSingles, sampleSeveral, weighSeveral } from "./list.js";
import { pickFrom, type Speller, weightOfAll } from "./speller.js";
import type { Weighed, Word } from "./word.js";

/** So many draws estimate what a word's unlisted misspellings weigh. */
const UNLISTED_DRAWS = 1500;

/** One word of a text. */
export class WordTarget implements Target {
  readonly hash: number;
  private lastListed: { type: number; listed: Weighed[] } | undefined = undefined;

  constructor(
    readonly start: number,
    readonly end: number,
    readonly word: Word,
    private readonly passage: Passage,
    private readonly speller: Speller,
  ) {
    this.hash = word.hash;
  }

  weight(leaning: Leaning): number {
    const { word } = this;
    if (leaning.type !== undefined) return this.tries(leaning);
    return word.usualMarks * this.traitForMarks(leaning) + word.usualOthers * leaning.traits.misspellings;
  }

  tries(leaning: Leaning): number {
    const { word } = this;
    const { traits, type } = leaning;
    if (type === undefined)
      return word.tries[MARKS] * this.traitForMarks(leaning) + word.otherTries * traits.misspellings;
    if (!word.byType) {
      word.byType = ERROR_TYPES.map(() => 0);
      for (const each of listSingles(this.speller, word)) word.byType[typeOf(word.text, each.edits)] += each.weight;
    }
    return word.byType[type] * traits.misspellings;
  }

  draw(leaning: Leaning, random: Random): Mistake | undefined {
    const { word, speller } = this;
    const { traits, type } = leaning;
    // A rare type would take too many tries, so it is drawn from the list.
    const edits =
      type === undefined
        ? speller.attempt(word, this.traitForMarks(leaning), traits.misspellings, random)
        : pickFrom(this.listOfType(type), random() * (word.byType?.[type] ?? 0));
    const mistake = edits && mistakeOf(this.passage, this.start, word.text, edits);
    // A capital can change the type: a lost first letter passes its capital on.
    return mistake && isOfType(mistake, type) ? mistake : undefined;
  }

  list(leaning: Leaning, least: number): Chance[] {
    const { word, speller } = this;
    const { traits, type } = leaning;
    const tries = this.tries(leaning);
    const listed =
      type === undefined
        ? [...listSingles(speller, word), ...listSeveral(speller, word, (least * tries) / traits.misspellings)]
        : this.listOfType(type);
    const chances = listed.map(({ kind, edits, weight }) => ({
      mistake: mistakeOf(this.passage, this.start, word.text, edits),
      probability:
        (weight * (kind === MARKS && type === undefined ? this.traitForMarks(leaning) : traits.misspellings)) / tries,
    }));
    return chances.filter(({ mistake }) => isOfType(mistake, type));
  }

  unlisted(leaning: Leaning, least: number): number {
    const { word, speller } = this;
    if (leaning.type !== undefined) return 0;
    const scale = leaning.traits.misspellings / this.tries(leaning);
    const sampled = sampleSeveral(speller, word, UNLISTED_DRAWS, randomStream(0, word.hash));
    return scale * weightOfAll(sampled.filter(({ edits }) => scale * weighSeveral(speller, word, edits) <= least));
  }

  /** How sure a person is of accents says nothing of their apostrophes. */
  private traitForMarks({ traits }: Leaning): number {
    return this.word.marksAreAccents ? traits.accents : traits.misspellings;
  }

  /** Several changes would leave a substitution, whatever type was asked for. */
  private listOfType(type: number): Weighed[] {
    const { speller, word } = this;
    if (this.lastListed?.type === type) return this.lastListed.listed;
    const isOfIt = (edits: readonly Edit[]): boolean => typeOf(word.text, edits) === type;
    const changes = changesOf(speller, word).filter(({ edit }) => isOfIt([edit]));
    const listed = listSingles(speller, word, changes).filter(({ edits }) => isOfIt(edits));
    this.lastListed = { type, listed };
    return listed;
  }
}

/** Two words with one space between them, which may be joined, or taken for another phrase. */
export class PairTarget implements Target {
  readonly start: number;
  readonly end: number;
  readonly hash: number;
  private readonly total: number;

  constructor(
    private readonly left: WordTarget,
    private readonly right: WordTarget,
    private readonly passage: Passage,
    private readonly speller: Speller,
  ) {
    this.start = left.start;
    this.end = right.end;
    this.hash = (Math.imul(~left.hash, 0x2c1b3c6d) + right.hash) | 0;
    this.total = speller.weighPair(left.word, right.word);
  }

  weight(leaning: Leaning): number {
    return (leaning.type === undefined ? this.total : weightOfAll(this.listed(leaning))) * leaning.traits.misspellings;
  }

  draw(leaning: Leaning, random: Random): Mistake | undefined {
    const listed = this.listed(leaning);
    const edits = pickFrom(listed, random() * weightOfAll(listed));
    return edits && this.mistakeOf(edits);
  }

  list(leaning: Leaning): Chance[] {
    const listed = this.listed(leaning);
    const total = weightOfAll(listed);
    return listed.map(({ edits, weight }) => ({ mistake: this.mistakeOf(edits), probability: weight / total }));
  }

  private listed({ type }: Leaning): Weighed[] {
    return this.speller
      .listPair(this.left.word, this.right.word)
      .filter(({ edits, weight }) => weight > 0 && (type === undefined || edits[0].rule.type === type));
  }

  private mistakeOf(edits: readonly Edit[]): Mistake {
    return mistakeOf(this.passage, this.start, `${this.left.word.text} ${this.right.word.text}`, edits);
  }
}

function mistakeOf(passage: Passage, start: number, meant: string, edits: readonly Edit[]): Mistake {
  return misspellingOf(passage, start, meant, edits, causeOf(meant, edits), capitalsAt(passage, start, meant));
}

/** Changes with different causes have only one thing in common: the writer does not remember the word well. */
function causeOf(meant: string, edits: readonly Edit[]): Family["cause"] {
  const { cause } = edits[0].rule.family;
  if (edits.length === 1) return cause;
  if (differenceOf(meant, applyEdits(meant, edits)).type === "accent") return FAMILY["accent-lost"].cause;
  return edits.every(({ rule }) => rule.family.cause === cause) ? cause : FAMILY.reorder.cause;
}

/** A capital that stands alone cannot tell how the text is written, so the start of the next word does. */
function capitalsAt(passage: Passage, start: number, meant: string): typeof inCapitalsOf {
  const { alphabet } = passage;
  const isAmongCapitals =
    meant.length === 1 && [start + 2, start + 3].every((site) => alphabet.isUpper(passage.at(site)));
  return isAmongCapitals ? (_, __, small) => capitalsOf(small) : inCapitalsOf;
}

/** A rule of fixed letters has one type wherever it applies. */
function typeOf(meant: string, edits: readonly Edit[]): number {
  const { type, from, to } = edits[0].rule;
  return from !== to || ERROR_TYPES[type] === "word"
    ? type
    : ERROR_TYPES.indexOf(differenceOf(meant, applyEdits(meant, edits)).type);
}
