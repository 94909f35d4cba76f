// A few plain words to put under each name in a chart.
import type { Difficulty } from "../schemas/report-parts.js";
import type { ErrorType } from "../vocabulary.js";

const TYPES: Record<ErrorType, string> = {
  substitution: "a wrong letter",
  transposition: "letters out of order",
  insertion: "an extra letter",
  omission: "a letter left out",
  doubling: "a letter typed twice",
  case: "a wrong capital or small letter",
  spacing: "a space lost, added or moved",
  accent: "an accent lost, added or changed",
  word: "a word dropped, added or replaced",
};

const DIFFICULTIES: Record<Difficulty, string> = {
  "real-word": "spells another word",
  "first-letter": "starts with a wrong letter",
  "multiple-edits": "two or more edits away",
  "split-or-joined": "a space added or lost",
  "short-word": "four letters or fewer",
  plain: "none of these difficulties",
};

const CAUSES = {
  "accent-added": "an accent where none belongs",
  "accent-changed": "the wrong accent",
  "accent-dropped": "the accent's key or long press was skipped",
  "accent-moved": "the accent on another vowel",
  apostrophe: "unsure where the apostrophe goes",
  "backspace-hit": "a tap landed on Backspace",
  "borrowed-letter": "a letter from nearby crept in",
  "caps-lock": "Caps Lock was on",
  "common-word": "a commoner word came out",
  compound: "unsure if it is one word or two",
  "dead-key": "the accent stands apart from its letter",
  "double-letter": "unsure if a letter is double",
  "double-tap": "one tap counted as two",
  "dropped-word": "a short word was skipped",
  "enter-reach": "a key clipped on the way to Enter",
  habit: "this person always writes it so",
  "half-remembered": "the spelling is half remembered",
  "hand-drift": "several taps missed the same way",
  "hand-race": "the next key went down first",
  "hand-shift": "a hand sat one key off",
  homophone: "another word that sounds the same",
  "key-bounce": "a key registered twice",
  "learnt-rule": "a misspelling learnt from your data",
  "letter-exchange": "two distant letters traded places",
  listed: "a misspelling from your list",
  "mirror-key": "the same finger of the other hand",
  "misread-swipe": "a swipe was read as another word",
  "missed-key": "a key was not pressed",
  "missed-tap": "a tap did not register",
  "moved-letter": "a letter came early or late",
  "neighbor-key": "the key next to the right one",
  random: "a letter picked at random",
  "repeated-letters": "two letters typed again",
  "resting-finger": "a resting finger typed a key",
  "shift-early": "Shift went down too soon",
  "shift-held": "Shift was held too long",
  "shift-hit": "a tap landed on Shift",
  "shift-missed": "Shift was not pressed",
  "silent-letter": "a letter that is not heard",
  "skipped-letters": "a jump ahead in the word",
  "sound-alike": "spelt as it sounds",
  "space-doubled": "two spaces for one",
  "space-early": "the space came a letter early",
  "space-late": "the space came a letter late",
  "space-missed": "the space bar was missed",
  "space-stray": "a space where none belongs",
  "stray-key": "an extra key was pressed",
  "two-keys": "one finger pressed two keys",
  unknown: "a real typo, whose cause is not known",
  "unsure-accent": "the accent is not known or not bothered with",
  "word-ending": "the wrong ending came out",
  "word-form": "another form of the word",
  "wrong-double": "the wrong letter was doubled",
  "wrong-layout": "another layout was switched on",
  "wrong-letter": "another letter came to mind",
  "wrong-level": "the right key, with the wrong Shift or AltGr",
  "wrong-mark": "a similar punctuation mark",
  "wrong-vowel": "one vowel for another",
};

const CAPTIONS = new Map<string, string>(Object.entries({ ...TYPES, ...DIFFICULTIES, ...CAUSES }));

/** For a type, a difficulty or a cause. Causes are an open set, so there may be none. */
export function captionOf(name: string): string | undefined {
  return CAPTIONS.get(name);
}

/** The ways in which reports group their errors, with what each tells. */
export const GROUPINGS = {
  byType: { noun: "type", meaning: "A type says what happened to the text." },
  byDifficulty: {
    noun: "difficulty",
    meaning: "A difficulty says what makes an error hard. An error can have several.",
  },
  byDevice: { noun: "device", meaning: "What the text was typed on." },
  byCause: { noun: "cause", meaning: "A cause says what the typist did, or did not know." },
} as const;
export type Grouping = keyof typeof GROUPINGS;
