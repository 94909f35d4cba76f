import { HABITS, type Habit } from "../../vocabulary.js";
import { type Change, textChange, typedTextOf } from "../manifest/mistake.js";
import type { Setup } from "../setup.js";
import type { Stage, StageFactory, Typing } from "../stage.js";
import { FIRST_TYPEABLE } from "../text/alphabet.js";
import { inCaseOf } from "../text/capitals.js";
import { PhraseList } from "../words/phrase-list.js";
import { CharacterHabits, isApostrophe } from "./habits.js";
import { curledQuotes, lostFinalMark, stretchedLetters } from "./message-habits.js";

/** These change how a text looks, and not how it is spelt. */
export const STYLE_HABITS: readonly Habit[] = [
  "no-capitals",
  "no-opening-marks",
  "chat-spelling",
  "no-final-mark",
  "curly-quotes",
  "stretched-letters",
];

/** Applies the task's habits wherever they can apply, and keeps later errors from contradicting them. */
export const habitStage: StageFactory = (setup) => new HabitStage(setup);

class HabitStage implements Stage {
  private readonly characterHabits: CharacterHabits;
  /** For each symbol, a bit for each of HABITS that changes it. Most have none, and cost a text nothing. */
  private bitsOfSymbols: Uint16Array | undefined = undefined;
  private abbreviations: PhraseList | undefined = undefined;

  constructor(private readonly setup: Setup) {
    this.characterHabits = new CharacterHabits(setup);
  }

  beforeErrors(typing: Typing): void {
    const { task, passage } = typing;
    const { habits } = task;
    if (!habits?.length) return;
    if (habits.includes("chat-spelling")) this.abbreviate(typing, habits);
    this.rewriteCharacters(typing, habits);
    if (habits.includes("no-final-mark")) {
      // Nobody opens a question with ¿ and leaves it unclosed, unless they are asked to.
      const closesWhatItOpens = task.areHabitsDrawn && !habits.includes("no-opening-marks");
      lostFinalMark(passage, closesWhatItOpens).some((change) => place(typing, ["no-final-mark"], change));
    }
    if (habits.includes("curly-quotes"))
      for (const change of curledQuotes(passage)) place(typing, ["curly-quotes"], change);
    if (habits.includes("stretched-letters"))
      for (const change of stretchedLetters(typing)) place(typing, ["stretched-letters"], change);
  }

  private abbreviate(typing: Typing, habits: readonly Habit[]): void {
    const { task, passage, warnings } = typing;
    const { orthography, language } = this.setup;
    if (!orthography) {
      const message = `chat-spelling has no abbreviations for the language ${language}. Send your own as misspellings.`;
      const wasAskedFor = !task.areHabitsDrawn || task.habitShares;
      if (wasAskedFor) warnings.push({ code: "habit-not-met", message });
      return;
    }
    this.abbreviations ??= new PhraseList(orthography.chat);
    for (const { start, end, alternatives } of this.abbreviations.find(passage)) {
      const original = passage.slice(start, end).normalize();
      const written = habits.includes("no-capitals") ? alternatives[0] : inCaseOf(original, alternatives[0]);
      place(typing, ["chat-spelling"], textChange(passage, "word", start, end, written));
    }
  }

  private rewriteCharacters(typing: Typing, habits: readonly Habit[]): void {
    const { passage, placed } = typing;
    const { characterHabits } = this;
    this.bitsOfSymbols ??= this.findBits();
    const bits = this.bitsOfSymbols;
    let wanted = 0;
    for (const habit of habits) wanted |= 1 << HABITS.indexOf(habit);
    for (let site = 0; site < passage.length; site++) {
      // The characters that the board lacks share a few symbols, so each must be looked at.
      const symbol = passage.symbols[site];
      if (symbol >= FIRST_TYPEABLE && (bits[symbol] & wanted) === 0) continue;
      const character = passage.slice(site, site + 1);
      // An apostrophe outside a word is a quotation mark.
      if (isApostrophe(character) && !passage.isInWord(site)) continue;
      const rewriting = characterHabits.rewriteAt(habits, passage, site);
      if (rewriting)
        place(typing, rewriting.habits, textChange(passage, rewriting.type, site, site + 1, rewriting.put));
    }
    placed.forbid((change) => {
      if (!change.characters && !change.put.some((symbol) => bits[symbol] & wanted)) return false;
      return [...typedTextOf(passage, change)].some((character) => characterHabits.rewrite(habits, character));
    });
  }

  private findBits(): Uint16Array {
    return Uint16Array.from(this.setup.board.alphabet.characters, (character) =>
      HABITS.reduce(
        (bits, habit, index) => bits | (character && this.characterHabits.rewrite([habit], character) ? 1 << index : 0),
        0,
      ),
    );
  }
}

function place({ task, placed }: Typing, habits: readonly Habit[], change: Change): boolean {
  const isStyle = task.areHabitsDrawn && habits.every((habit) => STYLE_HABITS.includes(habit));
  return placed.tryAdd({
    cause: isStyle ? "style" : "habit",
    onTop: true,
    rule: () => habits.join(", "),
    changes: [change],
  });
}
