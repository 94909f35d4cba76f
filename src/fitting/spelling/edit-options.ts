import {
  ASPECTS,
  CUES,
  cueParameters,
  type SpellingEdit as Edit,
  type Editor,
  editCues,
  neighborParameters,
  pairCues,
  ruleParameters,
  Word,
  type WordIndex,
} from "../../engine/inspection.js";
import type { Option, Terms } from "./terms.js";

/** Turns a language's edits into the options of a fit. */
export class EditOptions {
  private readonly byText = new Map<string, Word>();

  constructor(
    private readonly editor: Editor,
    private readonly words: WordIndex,
    private readonly terms: Terms,
  ) {}

  wordOf(text: string): Word {
    const word = this.byText.get(text) ?? new Word(text, this.words, this.editor.orthography.vowels);
    this.byText.set(text, word);
    return word;
  }

  editsOf(word: Word): Edit[] {
    const edits: Edit[] = [];
    for (let place = 0; place <= word.length; place++)
      for (const aspect of ASPECTS.keys()) edits.push(...this.editor.editsAt(word, place, aspect));
    return edits;
  }

  /** Undefined for an edit that nobody makes. */
  of(word: Word, edit: Edit, odds = 1): Option | undefined {
    const cues = editCues(word, edit, this.words);
    return cues && { odds, terms: this.termsOf(edit, word.at(edit.start - 1), word.at(edit.end), cues) };
  }

  ofPair(leftText: string, rightText: string): Map<Edit, Option> {
    const [left, right] = [this.wordOf(leftText), this.wordOf(rightText)];
    return new Map(
      this.editor.editsOfPair(leftText, rightText).map((edit) => {
        const cues = pairCues(left, right, edit, this.words);
        return [edit, { odds: 1, terms: this.termsOf(edit, left.at(left.length - 1), right.at(0), cues) }];
      }),
    );
  }

  /** The keys of terms are numbers, as building millions of names would take most of the time. */
  private termsOf({ rule }: Edit, before: string, after: string, cues: readonly number[]): number[] {
    const { terms } = this;
    const ofRule = rule.index << 11;
    return [
      terms.idOf(ofRule | before.charCodeAt(0), () => [
        ...ruleParameters(rule),
        ...neighborParameters(rule, "before", before),
      ]),
      terms.idOf(ofRule | 1024 | after.charCodeAt(0), () => neighborParameters(rule, "after", after)),
      ...cues.map((cue) =>
        terms.idOf(-1 - rule.family.index * CUES.length - cue, () => cueParameters(rule.family, cue)),
      ),
    ];
  }
}
