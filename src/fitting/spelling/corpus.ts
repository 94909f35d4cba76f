import type { Typist } from "../../engine/index.js";
import {
  Aspect,
  anotherChangeParameters,
  type SpellingEdit as Edit,
  type Editor,
  isSpellable,
  mostChangesIn,
  rankOfResult,
  takesMoreChanges,
  type Word,
  type WordIndex,
  wordCues,
} from "../../engine/inspection.js";
import type { Pair } from "../../schemas/calibrate.js";
import { EditOptions } from "./edit-options.js";
import { explanationsOf } from "./explain-word.js";
import {
  addAnotherChange,
  addRow,
  addSharePrior,
  addUnrecordedPrior,
  type Explanation,
  type Observation,
  type Row,
  type SharePrior,
  type Slips,
} from "./likelihood.js";
import { type MistypedWord, mistypedWords, plainWords } from "./mistyped-words.js";
import { type SlipGroup, SlipOdds } from "./slip-odds.js";
import { type Option, OptionSum, type Terms } from "./terms.js";

/** People's writing of one kind, in one language. */
export interface Source {
  pairs: readonly Pair[];
  typist: Typist;
  editor: Editor;
  words: WordIndex;
  /** False where whoever corrected the text missed the errors that spell another word. */
  recordsRealWords: boolean;
}

interface WordSums {
  recorded: OptionSum[];
  letters: OptionSum[];
}

/**
 * These families have most of a word's edits, and little of its weight. One edit in STRIDE stands for the rest, but for
 * those that spell a word or that somebody made.
 */
const SAMPLED = new Set(["vowel-added", "consonant-added", "other-consonant", "reorder"]);
const STRIDE = 7;
/**
 * A lost or swapped letter looks the same whether a finger or the memory failed, and the rules, having more parameters,
 * would claim them all. So this share of the errors that only such rules and a slip can explain is held to be slips.
 */
const SLIPS_AMONG_THE_AMBIGUOUS = 0.75;
/** The weight of that assumption, against 1 for the data. */
const FIRMNESS = 4;

/** A source, compiled so that its likelihood is quick to work out again and again. */
export class Corpus {
  readonly rows: Row[] = [];
  readonly unexplained: MistypedWord[] = [];
  readonly explained = new Map<Observation, MistypedWord>();
  readonly unrecordedSlips: Option[];
  private readonly options: EditOptions;
  private readonly slipOdds: SlipOdds;
  private readonly slips: Slips;
  private readonly sums: OptionSum[] = [];
  private readonly byResult = new Map<string, Observation>();
  private readonly byWord = new Map<string, WordSums>();
  private readonly byPair = new Map<string, OptionSum>();
  private readonly madeEdits = new Set<string>();
  /** Those with one edit that shows what its writer knew: a sound, an accent, a double letter. */
  private readonly telling = new Set<readonly Explanation[]>();
  private readonly sharePrior: SharePrior;
  /** The nearest that the model comes to an unexplained word is a misspelling of several changes. */
  private readonly furtherChanges: Option[];
  private sampled = 0;

  constructor(
    private readonly source: Source,
    readonly terms: Terms,
  ) {
    this.options = new EditOptions(source.editor, source.words, terms);
    const mistyped = source.pairs.flatMap(({ intended, typed }) => {
      const words = intended === typed ? [] : mistypedWords(intended, typed).filter((word) => this.isOnRecord(word));
      return words.length > 0 ? { intended, words } : [];
    });
    this.slipOdds = new SlipOdds(
      source.typist,
      mistyped.map(({ intended }) => intended),
    );
    const groups = [true, false].map((wanted) =>
      this.slipOdds.all.filter((group) => this.recordsSlips(group) === wanted),
    );
    const options = groups.map((each) => each.map((group) => this.optionOfSlips(group)));
    const [recorded, unrecorded] = options.map((each) => this.sumOf(each));
    this.unrecordedSlips = options[1];
    const [seen, unseen] = groups.map((each) => each.reduce((sum, { weight }) => sum + weight, 0));
    this.slips = { recorded, unrecorded, usualUnrecordedShare: unseen / (seen + unseen) || 0 };
    const observed = mistyped.map(({ words }) => words.flatMap((word) => this.observe(word) ?? []));
    for (const [observation, { meant }] of this.explained)
      if (isSpellable(meant)) observation.letters = this.sumsOf(meant).letters;
    mistyped.forEach(({ intended }, index) => {
      if (observed[index].length > 0) this.rows.push(this.rowOf(intended, observed[index]));
    });
    const all = observed.flat();
    const areAmbiguous = all.filter((each) => each.slips.length > 0 && !this.telling.has(each.explanations));
    const slips = SLIPS_AMONG_THE_AMBIGUOUS * areAmbiguous.length;
    this.sharePrior = { slips: FIRMNESS * slips, misspellings: FIRMNESS * (all.length - slips) };
    this.furtherChanges = this.unexplained
      .filter(({ meant }) => isSpellable(meant))
      .flatMap(({ meant }) =>
        [1, 2]
          .slice(0, mostChangesIn(meant) - 1)
          .map((changes) => this.goesOn(this.options.wordOf(meant), Aspect.letters, changes)),
      );
  }

  /** Leaves the slopes in `terms`. */
  logLikelihood(point: Float64Array, credit?: Parameters<typeof addRow>[3]): number {
    const { terms } = this;
    terms.moveTo(point);
    for (const sum of this.sums) sum.weigh(terms);
    let total = 0;
    for (const row of this.rows) total += addRow(row, this.slips, terms, credit);
    total += addSharePrior(this.rows, this.slips, this.sharePrior);
    total += addUnrecordedPrior(this.slips, this.rows.length);
    for (const odds of this.furtherChanges) total += addAnotherChange(odds, terms);
    for (const sum of this.sums) sum.passSlopeTo(terms);
    return total;
  }

  private rowOf(text: string, observations: Observation[]): Row {
    const misspellings: OptionSum[] = [];
    for (const run of text.split(/[^\p{L}\p{M}\p{N}'’ ]| {2,}/u)) {
      const words = plainWords(run).split(" ");
      words.forEach((word, index) => {
        if (!isSpellable(word)) return;
        misspellings.push(...this.sumsOf(word).recorded);
        if (index > 0 && isSpellable(words[index - 1])) misspellings.push(this.sumOfPair(words[index - 1], word));
      });
    }
    return { characters: text.length, misspellings, observations };
  }

  private recordsSlips({ changesWords, spellsWord }: SlipGroup): boolean {
    return changesWords && (this.source.recordsRealWords || !spellsWord);
  }

  private isOnRecord({ meant, typed }: MistypedWord): boolean {
    const { words, recordsRealWords } = this.source;
    return recordsRealWords || words.lexicon.rankOf(typed) < 0 || skeletonOf(meant) === skeletonOf(typed);
  }

  private observe(mistyped: MistypedWord): Observation | undefined {
    const { meant, typed } = mistyped;
    const [key, parts] = [`${meant}>${typed}`, meant.split(" ")];
    const observation = this.byResult.get(key) ?? {
      explanations: parts.every(isSpellable) ? this.explain(parts, typed) : [],
      letters: [],
      slips: this.slipOdds
        .thatGive(meant, typed)
        .flatMap((group) => (this.recordsSlips(group) ? this.optionOfSlips(group) : [])),
    };
    this.byResult.set(key, observation);
    if (observation.explanations.length + observation.slips.length === 0) return void this.unexplained.push(mistyped);
    this.explained.set(observation, mistyped);
    return observation;
  }

  private explain(parts: readonly string[], typed: string): Explanation[] {
    if (parts.length > 2) return [];
    if (parts.length === 2) {
      const options = this.options.ofPair(parts[0], parts[1]);
      return explanationsOf(parts.join(" "), typed, [...options.keys()])
        .filter((edits) => edits.length === 1)
        .map(([edit]) => ({ first: options.get(edit) as Option, later: [], goesOn: [] }));
    }
    const word = this.options.wordOf(parts[0]);
    const sets = explanationsOf(word.text, typed, this.options.editsOf(word));
    const explanations = sets.flatMap((edits) => {
      const [first, ...later] = edits.flatMap((edit) => this.options.of(word, edit) ?? []);
      if (!first || later.length + 1 < edits.length || !this.isRecorded(word, edits[0])) return [];
      for (const edit of edits) this.madeEdits.add(keyOf(word, edit));
      if (!takesMoreChanges(word, edits[0])) return later.length > 0 ? [] : { first, later, goesOn: [] };
      const { aspect } = edits[0].rule.family;
      const goesOn = edits
        .slice(0, mostChangesIn(word.text) - 1)
        .map((_, index) => this.goesOn(word, aspect, index + 1));
      return { first, later, goesOn };
    });
    if (sets.some(([{ rule }, second]) => !second && rule.family.cause !== "half-remembered"))
      this.telling.add(explanations);
    return explanations;
  }

  private goesOn(word: Word, aspect: number, changes: number): Option {
    const names = anotherChangeParameters(wordCues(word), aspect, changes);
    return { terms: [this.terms.idOf(names.join(), () => names)], odds: 1 };
  }

  private sumsOf(text: string): WordSums {
    const known = this.byWord.get(text);
    if (known) return known;
    const word = this.options.wordOf(text);
    const [letters, hiddenLetters, others]: Option[][] = [[], [], []];
    for (const edit of this.options.editsOf(word)) {
      const isSampled =
        SAMPLED.has(edit.rule.family.name) &&
        rankOfResult(word, edit, this.source.words) < 0 &&
        !this.madeEdits.has(keyOf(word, edit));
      if (isSampled && this.sampled++ % STRIDE > 0) continue;
      const option = this.options.of(word, edit, isSampled ? STRIDE : 1);
      if (!option) continue;
      const isRecorded = this.isRecorded(word, edit);
      if (edit.rule.family.aspect === Aspect.letters) (isRecorded ? letters : hiddenLetters).push(option);
      else if (isRecorded) others.push(option);
    }
    const [lettersSum, hiddenSum, othersSum] = [letters, hiddenLetters, others].map((options) => this.sumOf(options));
    const sums = { recorded: [lettersSum, othersSum], letters: [lettersSum, hiddenSum] };
    this.byWord.set(text, sums);
    return sums;
  }

  private isRecorded(word: Word, edit: Edit): boolean {
    const { recordsRealWords, words } = this.source;
    if (recordsRealWords || rankOfResult(word, edit, words) < 0) return true;
    return skeletonOf(word.text.slice(edit.start, edit.end)) === skeletonOf(edit.put);
  }

  private sumOfPair(left: string, right: string): OptionSum {
    const key = `${left} ${right}`;
    if (!this.byPair.has(key)) this.byPair.set(key, this.sumOf([...this.options.ofPair(left, right).values()]));
    return this.byPair.get(key) as OptionSum;
  }

  private sumOf(options: readonly Option[]): OptionSum {
    const sum = new OptionSum(options);
    this.sums.push(sum);
    return sum;
  }

  private optionOfSlips({ parameters, weight }: SlipGroup): Option {
    return { terms: parameters.map((name) => this.terms.idOf(name, () => [name])), odds: weight };
  }
}

function keyOf({ text }: Word, { start, rule }: Edit): string {
  return `${text} ${start} ${rule.index}`;
}

/** Accents, apostrophes and spaces are corrected even where other real words go unseen. */
function skeletonOf(text: string): string {
  return text.normalize("NFD").replace(/[\u0300-\u036f' ]/g, "");
}
