import type { Lexicon } from "../../lexicon/lexicon.js";
import { Tier, tierOf, zipfOf } from "../../lexicon/spellings.js";
import { hashOf, WordTable } from "../../lexicon/word-hash.js";
import type { AutocorrectModel } from "../../schemas/model-autocorrect.js";
import { valueIn } from "../../value-in.js";
import { Decoder, wordsIn } from "../decoder/decoder.js";
import { dictionaryOf, frequencyAt } from "../decoder/dictionary.js";
import { ErrorChances } from "../decoder/error-chances.js";
import type { Erring } from "../decoder/tally-errors.js";
import { exp } from "../portable-math.js";
import { bareCodeOf } from "../text/bare-code.js";
import { SURPRISE_UNIT_BITS } from "../words/letter-trigrams.js";
import type { WordIndex } from "../words/word-index.js";

const REMEMBERED_WORDS = 4000;
/** Bounds the search for a reading of gibberish, whose own letters are less likely than anything. */
const LEAST_READING = 1e-13;
/** In Zipf: about nine times. */
const FAR_RARER = 0.95;

/** Where a typed word stands. */
interface Setting {
  /** It has a capital in the middle of a sentence. */
  isName: boolean;
  /** The words before it speak for what was meant. */
  hasHeadStart: boolean;
}

/**
 * Decides, as a touch keyboard does, whether to replace a typed word and with what. A real one also sees the taps and
 * the words before, which lead it to what was meant even from far off. In their place, this one is told what was meant,
 * and weighs that against the typed letters and every word that is one edit from them.
 */
export class Corrector {
  readonly decoder: Decoder;
  private readonly words: WordIndex;
  private readonly doubted: WordTable;
  /** By what was typed and what was meant. "" stands for no correction. */
  private readonly remembered = new Map<string, string>();

  /** The typist must have a lexicon. */
  constructor(
    typist: Erring,
    private readonly model: AutocorrectModel,
  ) {
    const { rate, unlisted, unfinished, misses, bare } = model;
    this.words = typist.setup.words as WordIndex;
    // The keyboard gets the taps before the typist has seen any of them.
    const errors = new ErrorChances(typist, {
      rate,
      nextRate: rate,
      unlisted,
      unfinished,
      misses,
      bare,
      notices: false,
    });
    this.decoder = new Decoder(errors, dictionaryOf(this.words.lexicon));
    this.doubted = bareFormsOf(this.words.lexicon);
  }

  /** Whether the keyboard takes the word with this hash as meant, whatever lies near it. */
  knows(hash: number): boolean {
    const { lexicon } = this.words;
    const entry = lexicon.entryOf(hash);
    const tier = tierOf(entry);
    const rarest = tier === Tier.word ? this.model.rarestWord : this.model.rarestName;
    return (tier >= Tier.name && zipfOf(entry) >= rarest && this.doubted.indexOf(hash) < 0) || lexicon.isOwn(hash);
  }

  /**
   * What the keyboard writes for one word in small letters, or for two with a space between. Undefined if it leaves
   * them.
   */
  correctionOf(typed: string, meant: string, setting: Setting): string | undefined {
    const key = `${typed}${Number(setting.isName)}${Number(setting.hasHeadStart)}${meant}`;
    if (this.remembered.size >= REMEMBERED_WORDS) this.remembered.clear();
    return valueIn(this.remembered, key, () => this.decide(typed, meant, setting)) || undefined;
  }

  /** How likely a word is to have been meant as it stands. */
  chanceAsTyped(word: string): number {
    const { lexicon, trigrams, knowsLanguage } = this.words;
    const entry = lexicon.entryOf(hashOf(word));
    const tier = tierOf(entry);
    const trust = tier === Tier.unknown ? 0 : tier === Tier.attested ? this.model.attested : 1;
    // A vocabulary alone does not show what the language's words look like, so any letter counts as one in twenty.
    const surprise = knowsLanguage
      ? trigrams.surpriseOf(word, 0, word.length) / (1 << SURPRISE_UNIT_BITS)
      : 3 * word.length;
    return Math.max(this.model.unknown * exp(-surprise), trust * frequencyAt(zipfOf(entry)));
  }

  private decide(typed: string, meant: string, { isName, hasHeadStart }: Setting): string {
    const { capitalized, together, headStart, outweighs } = this.model;
    const words = wordsIn(typed);
    let asTyped = (isName ? capitalized : 1) * (words.length > 1 ? together : 1);
    for (const word of words) asTyped *= this.chanceAsTyped(word);
    const frequency = this.frequencyOfReading(typed, meant);
    const isKnown = words.every((word) => this.knows(hashOf(word)));
    // Aligning the two is the slow part, and can only lower the frequency.
    if (isKnown && frequency <= outweighs * asTyped) return "";
    const asMeant = frequency && frequency * this.decoder.errors.chanceOf(typed, meant);
    if (isKnown) return asMeant > outweighs * asTyped ? meant : "";
    const least = Math.max(LEAST_READING, asTyped);
    const inContext = hasHeadStart ? headStart * asMeant : asMeant;
    const rival = typed.length < 2 ? undefined : this.bestReading(typed, Math.max(least, inContext));
    const text = rival ?? (inContext > least ? meant : typed);
    // Finishing a word that people do write as it stands is a suggestion, which the typist would have to pick.
    const finishes = text.startsWith(typed) && text.length > typed.length + 1;
    return text === typed || (finishes && this.words.lexicon.frequencyOf(typed) >= this.model.rarestWord) ? "" : text;
  }

  /** The frequency of the words, or 0 if the keyboard would never offer them. */
  private frequencyOfReading(typed: string, reading: string): number {
    if (reading === typed || isFarFetchedSplit(typed, reading)) return 0;
    let frequency = reading.includes(" ") ? this.model.together : 1;
    for (const word of wordsIn(reading)) {
      const entry = this.words.lexicon.entryOf(hashOf(word));
      if (tierOf(entry) < Tier.name) return 0;
      frequency *= frequencyAt(zipfOf(entry));
    }
    return frequency;
  }

  private bestReading(typed: string, least: number): string | undefined {
    const options = { limit: 1, least, edits: 1, together: this.model.together };
    const [best] = this.decoder.decode(typed, options);
    if (!best || !isFarFetchedSplit(typed, best.text)) return best?.text;
    return this.decoder.decode(typed, { ...options, splits: false })[0]?.text;
  }

  /** A keyboard writes a name that it suggests with its capital. */
  isName(word: string): boolean {
    return this.words.lexicon.isName(word);
  }
}

/** Words such as `musica` and `cant`, which are far rarer than the same letters with an accent or an apostrophe. */
function bareFormsOf(lexicon: Lexicon): WordTable {
  const forms = lexicon.words.flatMap((word) => {
    const bare = /^[a-z]*$/.test(word) ? word : withoutAccents(word);
    const isFarRarer = bare !== word && lexicon.frequencyOf(word) - lexicon.frequencyOf(bare) > FAR_RARER;
    return isFarRarer && lexicon.isWord(bare) ? bare : [];
  });
  return new WordTable([...new Set(forms)]);
}

/** A keyboard splits a word only where the space was missed or another key was hit for it, and all else is right. */
function isFarFetchedSplit(typed: string, reading: string): boolean {
  const parts = wordsIn(reading);
  if (parts.length <= wordsIn(typed).length) return false;
  const [first, second, third] = parts.map(withoutAccents);
  const plain = withoutAccents(typed);
  const between = plain.length - first.length - second.length;
  return third !== undefined || !plain.startsWith(first) || !plain.endsWith(second) || between < 0 || between > 1;
}

function withoutAccents(word: string): string {
  return String.fromCharCode(...Array.from(word.replaceAll("'", ""), (letter) => bareCodeOf(letter.charCodeAt(0))));
}
