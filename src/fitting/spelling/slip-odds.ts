import type { Typist } from "../../engine/index.js";
import {
  differenceOf,
  drawSlips,
  type Passage,
  type Slip,
  SlipParameters,
  spellsAnotherWord,
  taskAtRate,
  typedTextOf,
} from "../../engine/inspection.js";
import { align } from "../../scoring/align.js";
import { valueIn } from "../../value-in.js";
import { ERROR_TYPES, type ErrorType } from "../../vocabulary.js";
import { STRIDE } from "../simulate.js";
import { plainWords } from "./mistyped-words.js";

/** Slips that a writing's parameters cannot tell apart. All slips together weigh 1 for each character. */
export interface SlipGroup {
  parameters: readonly string[];
  weight: number;
  /** False for a slip of case or punctuation, or a lost word. */
  changesWords: boolean;
  spellsWord: boolean;
}

/** Besides a slip's type and mechanism, a writing may change these cues of noticing. Format 2 leaves the place alone. */
const [MOVABLE_IN_FORMAT_2, MOVABLE] = [/^noticing\/(length|word|spells):/, /^noticing\/(length|word|spells|place):/];
/** Stand round a word, so that it is weighed as in the middle of a text. */
const [BEFORE, AFTER] = ["a ", " a"];
/** Listing a site's slips is slow, so their mix is drawn, and their whole weight is taken from a sample of sites. */
const [DRAWS, SITES] = [8000, 500];
/** Roughly the odds that a slip is followed by one at a given site of the same word. */
const SECOND_SLIP = 0.1;
/** The types that can make a word one letter shorter, as long, or one letter longer. */
const TYPES_BY_GROWTH: readonly (readonly ErrorType[])[] = [
  ["omission", "spacing"],
  ["substitution", "transposition", "accent", "spacing"],
  ["insertion", "doubling", "accent", "spacing"],
];

/** What one typist's fingers do to some texts, for a fit that tells their slips from misspellings. */
export class SlipOdds {
  readonly all: SlipGroup[];
  private readonly byResult = new Map<string, SlipGroup[]>();
  private readonly perCharacter: number;
  private readonly parameters: SlipParameters<string>;

  constructor(
    private readonly typist: Typist,
    texts: readonly string[],
  ) {
    this.parameters = new SlipParameters(typist, (name) => name);
    const textAt = (turn: number): string => texts[(turn * STRIDE) % texts.length];
    const groups = new Map<string, SlipGroup>();
    const task = { ...taskAtRate(0), count: 1 };
    let total = 0;
    for (let turn = 0; turn < DRAWS && texts.length > 0; turn++) {
      const { passage, slips } = drawSlips(typist, task, textAt(turn), turn);
      for (const slip of slips) this.add(groups, passage, slip, 1 / DRAWS);
      if (turn >= SITES || passage.length === 0) continue;
      const fresh = typist.open(passage.text).passage;
      this.list(fresh, (turn * 7919) % fresh.length, ERROR_TYPES, (slip, weight) => {
        total += weight * typist.table.survivalOf(fresh, slip);
      });
    }
    this.all = [...groups.values()];
    this.perCharacter = total / SITES || 1;
  }

  /** The slips that alone turn some words into others. */
  thatGive(meant: string, typed: string): SlipGroup[] {
    return valueIn(this.byResult, `${meant}>${typed}`, () => this.find(meant, typed));
  }

  /** The pairs of slips that do it, for words that are two edits apart. */
  thatGiveInTwo(meant: string, typed: string): SlipGroup[] {
    const edits = align(meant, typed);
    if (edits.length !== 2) return [];
    const halfway = typed.slice(0, edits[1].toAt) + meant.slice(edits[1].at);
    return this.thatGive(meant, halfway).flatMap((first) =>
      this.thatGive(halfway, typed).map((second) => ({
        ...second,
        parameters: [...first.parameters, ...second.parameters],
        weight: SECOND_SLIP * first.weight * second.weight,
      })),
    );
  }

  private find(meant: string, typed: string): SlipGroup[] {
    const { passage } = this.typist.open(BEFORE + meant + AFTER);
    const wanted = BEFORE + typed + AFTER;
    const groups = new Map<string, SlipGroup>();
    const visit = (slip: Slip, weight: number): void => {
      const growth = slip.changes.reduce((sum, { start, end, put }) => sum + put.length - (end - start), 0);
      if (growth !== typed.length - meant.length || textAfter(passage, slip) !== wanted) return;
      this.add(groups, passage, slip, (weight * this.typist.table.survivalOf(passage, slip)) / this.perCharacter);
    };
    const { start, end } = differenceOf(passage.text, wanted);
    const types = end - start <= 2 ? (TYPES_BY_GROWTH[typed.length - meant.length + 1] ?? []) : [];
    for (let site = Math.max(BEFORE.length, start - 2); site <= end; site++) this.list(passage, site, types, visit);
    if (this.typist.setup.words?.lexicon.rankOf(typed) !== -1)
      for (let site = BEFORE.length; site < BEFORE.length + meant.length; site++)
        this.list(passage, site, ["word"], visit);
    return [...groups.values()].filter(({ weight }) => weight > 0);
  }

  /** Compound slips belong to bursts, and have weights of their own kind. */
  private list(
    passage: Passage,
    site: number,
    types: readonly ErrorType[],
    visit: (slip: Slip, weight: number) => void,
  ): void {
    for (const type of types)
      this.typist.table.list(
        passage,
        site,
        ERROR_TYPES.indexOf(type),
        (slip, weight) => slip.mechanism.compound || visit(slip, weight),
      );
  }

  private add(groups: Map<string, SlipGroup>, passage: Passage, slip: Slip, weight: number): void {
    const { setup } = this.typist;
    const { name, type } = slip.mechanism;
    const parameters = [
      type,
      name,
      ...this.parameters
        .of(passage, slip)
        .filter((each) => (this.typist.choice.model.format === 2 ? MOVABLE_IN_FORMAT_2 : MOVABLE).test(each)),
    ];
    const changesWords = type !== "case" && changesWordsOf(passage, slip);
    const spellsWord = type !== "accent" && type !== "spacing" && spellsAnotherWord(passage, slip.changes, setup.words);
    const key = `${parameters.join()} ${changesWords} ${spellsWord}`;
    const group = groups.get(key) ?? { parameters, weight: 0, changesWords, spellsWord };
    group.weight += weight;
    groups.set(key, group);
  }
}

function textAfter(passage: Passage, { changes }: Slip): string {
  let text = "";
  let copied = 0;
  for (const change of changes) {
    const start = change.inserted === "after" ? change.end : change.start;
    text += passage.slice(copied, start) + typedTextOf(passage, change);
    copied = change.inserted ? start : change.end;
  }
  return text + passage.slice(copied, passage.length);
}

/** A mark inside a word is punctuation, which the sources do not record. */
function changesWordsOf(passage: Passage, slip: Slip): boolean {
  const [before, after] = [plainWords(passage.text), plainWords(textAfter(passage, slip))];
  return (
    after !== before && (slip.mechanism.type === "spacing" || after.replaceAll(" ", "") !== before.replaceAll(" ", ""))
  );
}
