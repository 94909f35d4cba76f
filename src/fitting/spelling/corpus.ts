import type { Typist } from "../../engine/index.js";
import type { SpellingEdit } from "../../engine/inspection.js";
import type { Pair } from "../../schemas/calibrate.js";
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
  /** False where whoever corrected the text missed the errors that spell another word. */
  recordsRealWords: boolean;
  optionsIn: Rulebook["optionsIn"];
  /** Finding them takes long, so a fit that reads a source again passes the last corpus's. */
  slipOdds?: SlipOdds;
  /**
   * For a start that is a fitted model already: the few parameters that move first, to find how many errors are slips.
   * Without them that share is assumed, and no word is taken for two slips.
   */
  isBroad?(name: string): boolean;
}

/** A language's rules of spelling, as one format has them. */
export interface Rulebook {
  /** Undefined for a word that the rules cannot work on. */
  editsOf(word: string): SpellingEdit[] | undefined;
  /** `sumOf` packs options, and has the corpus weigh them at each step. */
  optionsIn(terms: Terms, sumOf: (options: readonly Option[]) => OptionSum): SpellingOptions;
}

export interface WordSums {
  /** The word's misspellings, as far as the source records them. */
  recorded: OptionSum[];
  /** What each further change of a misspelling is drawn from, where the model has such changes. */
  letters: OptionSum[];
}

/** What one format's rules can do to words, as the options of a fit. */
export interface SpellingOptions {
  /** Of the errors that could be either a slip or a mere lapse of memory, the share that is held to be slips. */
  readonly slipsAmongTheAmbiguous: number;
  isSpellable(word: string): boolean;
  /** How one word, or two, can become `typed`. It is telling if one edit shows what its writer knew, as a sound does. */
  explain(parts: readonly string[], typed: string): { explanations: Explanation[]; isTelling: boolean };
  /** Asked once for each word, after every error has been explained. */
  sumsOf(word: string): WordSums;
  ofPair(left: string, right: string): Option[];
  /** The odds that a word which nothing explains went on to more changes. */
  furtherChangesIn(word: string): Option[];
}

/**
 * A lost or swapped letter looks the same whether a finger or the memory failed, and the rules, having more parameters,
 * would claim them all. So the fingers' share is assumed, with this weight against 1 for the data.
 */
const FIRMNESS = 4;

/** A source, compiled so that its likelihood is quick to work out again and again. */
export class Corpus {
  readonly rows: Row[] = [];
  readonly unexplained: MistypedWord[] = [];
  readonly explained = new Map<Observation, MistypedWord>();
  readonly unrecordedSlips: Option[];
  private readonly options: SpellingOptions;
  readonly slipOdds: SlipOdds;
  private readonly slips: Slips;
  private readonly sums: OptionSum[] = [];
  private readonly byResult = new Map<string, Observation>();
  private readonly byWord = new Map<string, WordSums>();
  private readonly byPair = new Map<string, OptionSum>();
  private readonly telling = new Set<readonly Explanation[]>();
  private sharePrior: SharePrior;
  /** The nearest that the model comes to an unexplained word is a misspelling of several changes. */
  private readonly furtherChanges: Option[];

  constructor(
    readonly source: Source,
    readonly terms: Terms,
  ) {
    this.options = source.optionsIn(terms, (options) => this.sumOf(options));
    const mistyped = source.pairs.flatMap(({ intended, typed }) => {
      const words = intended === typed ? [] : mistypedWords(intended, typed);
      return words.length > 0 ? { intended, words } : [];
    });
    this.slipOdds =
      source.slipOdds ??
      new SlipOdds(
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
      if (this.options.isSpellable(meant)) observation.letters = this.sumsOf(meant).letters;
    mistyped.forEach(({ intended }, index) => {
      if (observed[index].length > 0) this.rows.push(this.rowOf(intended, observed[index]));
    });
    const all = observed.flat();
    const areAmbiguous = all.filter((each) => each.slips.length > 0 && !this.telling.has(each.explanations));
    const slips = this.options.slipsAmongTheAmbiguous * areAmbiguous.length;
    this.sharePrior = { slips: FIRMNESS * slips, misspellings: FIRMNESS * (all.length - slips) };
    this.furtherChanges = this.unexplained.flatMap(({ meant }) =>
      this.options.isSpellable(meant) ? this.options.furtherChangesIn(meant) : [],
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

  /** Holds the fingers' share where the point has it, or with no point lets it go. */
  holdShareAt(point: Float64Array | undefined): void {
    const prior = { slips: 0, misspellings: 0 };
    if (point)
      this.logLikelihood(point, (_, share) => {
        prior.slips += FIRMNESS * (1 - share);
        prior.misspellings += FIRMNESS * share;
      });
    this.sharePrior = prior;
  }

  private rowOf(text: string, observations: Observation[]): Row {
    const misspellings: OptionSum[] = [];
    for (const run of text.split(/[^\p{L}\p{M}\p{N}'’ ]| {2,}/u)) {
      const words = plainWords(run).split(" ");
      words.forEach((word, index) => {
        if (!this.options.isSpellable(word)) return;
        misspellings.push(...this.sumsOf(word).recorded);
        if (index > 0 && this.options.isSpellable(words[index - 1]))
          misspellings.push(this.sumOfPair(words[index - 1], word));
      });
    }
    return { characters: text.length, misspellings, observations };
  }

  private recordsSlips({ changesWords, spellsWord }: SlipGroup): boolean {
    return changesWords && (this.source.recordsRealWords || !spellsWord);
  }

  private observe(mistyped: MistypedWord): Observation | undefined {
    const { meant, typed } = mistyped;
    const [key, parts] = [`${meant}>${typed}`, meant.split(" ")];
    const observation = this.byResult.get(key) ?? {
      explanations: this.explain(parts, typed),
      letters: [],
      slips: [
        ...this.slipOdds.thatGive(meant, typed),
        ...(this.source.isBroad ? this.slipOdds.thatGiveInTwo(meant, typed) : []),
      ].flatMap((group) => (this.recordsSlips(group) ? this.optionOfSlips(group) : [])),
    };
    this.byResult.set(key, observation);
    if (observation.explanations.length + observation.slips.length === 0) return void this.unexplained.push(mistyped);
    this.explained.set(observation, mistyped);
    return observation;
  }

  private explain(parts: readonly string[], typed: string): Explanation[] {
    if (parts.length > 2 || !parts.every((part) => this.options.isSpellable(part))) return [];
    const { explanations, isTelling } = this.options.explain(parts, typed);
    if (isTelling) this.telling.add(explanations);
    return explanations;
  }

  private sumsOf(word: string): WordSums {
    const sums = this.byWord.get(word) ?? this.options.sumsOf(word);
    this.byWord.set(word, sums);
    return sums;
  }

  private sumOfPair(left: string, right: string): OptionSum {
    const key = `${left} ${right}`;
    if (!this.byPair.has(key)) this.byPair.set(key, this.sumOf(this.options.ofPair(left, right)));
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
