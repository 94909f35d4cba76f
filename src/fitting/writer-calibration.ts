import { mistype, type Typist, type TypistChoice, usualRateOf } from "../engine/index.js";
import { ANY_FAMILY, clumsinessOf, differenceOf, taskAtRate, USUAL_ODDS } from "../engine/inspection.js";
import { ln } from "../engine/portable-math.js";
import { compileTypist } from "../models/typists.js";
import type { Pair, TypingFigures } from "../schemas/calibrate.js";
import type { WholeModel } from "../schemas/model.js";
import type { HabitShares } from "../schemas/model-habits.js";
import { spellingIn } from "../schemas/model-spelling.js";
import { align } from "../scoring/align.js";
import { ERROR_TYPES } from "../vocabulary.js";
import { type Calibration, calibrationOf, shrunkRate } from "./calibration.js";
import { CROWD } from "./examples.js";
import { addShifts } from "./fit.js";
import { byPerson, learnHabits, setHabits } from "./habit-shares.js";
import { calibrateSpelling, type SpellingFit } from "./spelling/calibrate-spelling.js";
import { type MistypedWord, mistypedWords, plainWords } from "./spelling/mistyped-words.js";
import { type Separated, separateMisspellings } from "./spelling/separate-misspellings.js";
import { oddsIn, successIn } from "./spelling/usual-odds.js";
import { countOf, fitSpreads } from "./spreads.js";
import { rounded, Tally } from "./tally.js";

/** What a calibration finds, from format 2 on, beside the fingers. */
export interface WriterFindings {
  /** Undefined if misspellings were not fitted. */
  spelling: SpellingFit | undefined;
  misspellings: number;
  unexplainedWords: MistypedWord[];
  habits: HabitShares;
  /** How many people the spread was fitted to. */
  people: number;
}

/** Every word of a mistyped text is weighed, so these bound the time and the memory. */
const [MOST_WORDS, MOST_MISTYPED] = [4000, 5000];
/** Some slips always look like misspellings. A writing that has none gains them only above this share. */
const LEAST_NEW_SHARE = 0.3;
const [LEAST_PEOPLE, MOST_PEOPLE, LEAST_TEXTS_EACH] = [10, 2000, 3];
const HIGHEST_PROFILE_RATE = 0.3;
const SAMPLED_TEXTS = 500;

/** Fits a model of format 2 or later: first habits, then misspellings, and the fingers to what is left. */
export function writerCalibrationOf(choice: TypistChoice, all: readonly Pair[]): Calibration & WriterFindings {
  const typist = compileTypist(choice);
  const start = choice.model as WholeModel;
  const { rateFactor, spelling: share } = start.writings[choice.writing];
  const { shares: habits, pairs: asMeant } = learnHabits(typist, all);
  const stride = strideFor(asMeant);
  const sample = asMeant.filter((_, index) => index % stride === 0);
  const { spelling, separated } = splitErrors(typist, sample, share > 0);

  const slipFactor = rateFactor * (1 - share);
  const profileRate = start.devices[choice.device].profiles[choice.profile].rate;
  const keyboardRate = start.devices.keyboard.profiles.typical.rate;
  const usualSlips =
    choice.writing === "general"
      ? rateFactor * (profileRate - share * Math.min(profileRate, keyboardRate))
      : slipFactor * profileRate;
  // Swiped pairs are not split, so from format 3 on their count is taken to hold the misspellings too.
  const countsAll = choice.device === "swipe" && start.format > 2;
  const fingers = calibrationOf(choice, separated.pairs, countsAll ? usualRateOf(choice) : usualSlips);
  const model = fingers.model as WholeModel;
  const used = new Set(fingers.texts);
  const misspelt = separated.misspelt.flatMap(({ word, pair }) => (used.has(pair.intended) ? word : []));
  const usualMisspellings = usualRateOf(choice) - usualSlips;
  const misspellingRate = spelling ? shrunkRate(misspelt.length, fingers.characters, usualMisspellings) : 0;
  const fitted = { ...choice, model };
  const counted = model.devices[choice.device].profiles[choice.profile].rate;
  const assumedMisspellings = countsAll ? Math.min(usualMisspellings, counted / 2) : usualMisspellings;
  const misspellings = spelling ? misspellingRate : assumedMisspellings;
  setRates(fitted, slipFactor, countsAll ? counted - misspellings : counted, misspellings);
  if (spelling) setSpelling(fitted, spelling, fingers.texts);
  setHabits(fitted, habits);
  const people = setSpread(fitted, asMeant);

  const seen = tallyOf(misspelt, typist);
  const { pairs, builtIn, fitted: slips } = fingers.comparison;
  const seenRate = misspelt.length / Math.max(1, fingers.characters);
  return {
    ...fingers,
    withErrors: sample.filter(({ intended, typed }) => used.has(intended) && intended !== typed).length,
    unexplained: fingers.unexplained + separated.unexplained.length,
    stride: stride * fingers.stride,
    scale: all.length / sample.length,
    comparison: {
      pairs: blend(pairs, seen.figures(seenRate)),
      builtIn: blend(builtIn, simulatedMisspellings(typist, fingers.texts, countsAll ? 0 : usualMisspellings)),
      fitted: blend(slips, simulatedMisspellings(compileTypist(fitted), fingers.texts, misspellingRate)),
    },
    spelling,
    misspellings: misspelt.length,
    unexplainedWords: separated.unexplained,
    habits,
    people,
  };
}

function strideFor(pairs: readonly Pair[]): number {
  const mistyped = pairs.filter(({ intended, typed }) => intended !== typed);
  for (let stride = Math.ceil(mistyped.length / MOST_MISTYPED) || 1; ; stride = Math.ceil(stride * 1.3)) {
    const texts = pairs.filter(({ intended, typed }, index) => index % stride === 0 && intended !== typed);
    const words = new Set(texts.flatMap(({ intended }) => plainWords(intended).split(" ")));
    if (words.size <= MOST_WORDS || stride >= pairs.length) return stride;
  }
}

function splitErrors(
  typist: Typist,
  pairs: readonly Pair[],
  isMisspelt: boolean,
): { spelling: SpellingFit | undefined; separated: Separated } {
  // A swipe keyboard mends most misspellings, so pairs do not show them.
  const near = pairs.filter(({ intended, typed }) => align(intended, typed).length <= Math.max(3, intended.length / 2));
  const spelling = typist.choice.device === "swipe" ? undefined : calibrateSpelling(typist, near);
  const close = new Set(near);
  // Mending a rewrite word by word would hide it from the fingers' fit, which sets it aside. Format 2 did so.
  const isRewrite = (pair: Pair): boolean =>
    typist.choice.model.format > 2 &&
    pair.intended.includes(" ") &&
    (!close.has(pair) ||
      mistypedWords(pair.intended, pair.typed).some(({ meant, typed }) => align(meant, typed).length >= CROWD));
  // Format 2 also hid the words that nothing explains, and so lost the longer bursts of slips.
  const separated = separateMisspellings(pairs, spelling, isRewrite, typist.choice.model.format === 2);
  const errors = near.reduce((sum, { intended, typed }) => sum + mistypedWords(intended, typed).length, 0);
  return isMisspelt || separated.misspelt.length > LEAST_NEW_SHARE * errors
    ? { spelling, separated }
    : { spelling: undefined, separated: { ...separated, pairs: [...pairs], misspelt: [], unexplained: [] } };
}

/** Slips belong to the device's profile, and misspellings to the writing, so that devices can be fitted in turn. */
function setRates(
  { model, device, profile, writing }: TypistChoice,
  slipFactor: number,
  slips: number,
  misspellings: number,
): void {
  const { devices, writings } = model as WholeModel;
  const own = devices[device].profiles[profile];
  if (writing === "general") {
    // Here the profile's rate holds the misspellings too, and the factor stays, so that other profiles keep their rates.
    const { rateFactor } = writings.general;
    own.rate = rounded(Math.min(1, (slips + misspellings) / (rateFactor || 1)), 5);
    const ofKeyboard = rateFactor * devices.keyboard.profiles.typical.rate;
    writings.general.spelling = ofKeyboard > 0 ? rounded(Math.min(1, misspellings / ofKeyboard), 4) : 0;
    return;
  }
  own.rate = rounded(Math.min(slips / (slipFactor || 1), Math.max(slips, HIGHEST_PROFILE_RATE)), 5);
  const ofSlips = own.rate > 0 ? slips / own.rate : slipFactor;
  const ofMisspellings = misspellings / Math.max(devices.keyboard.profiles.typical.rate, 1e-5);
  const total = ofSlips + ofMisspellings;
  writings[writing].rateFactor = rounded(Math.min(total, 1000), 4);
  writings[writing].spelling = total > 0 ? rounded(ofMisspellings / total, 4) : 0;
}

function setSpelling(choice: TypistChoice, { shifts, newRules }: SpellingFit, texts: readonly string[]): void {
  const language = spellingIn((choice.model as WholeModel).spelling, choice.language);
  if (!language) return;
  const own = language.writings[choice.writing];
  own.basis = "calibrated";
  language.learnt.push(...newRules);
  addShifts(own.parameters, shifts);
  const clumsiness = Math.max(clumsinessOf(choice), 1e-3);
  addShifts(own.parameters, { [ANY_FAMILY]: ln(clumsiness) });
  const sample = texts.slice(0, SAMPLED_TEXTS);
  addShifts(own.parameters, successIn(compileTypist(choice), sample));
  // In `general`, a clumsier profile's rate is no larger a multiple of the misspellings, so the odds are its own.
  const odds = oddsIn(compileTypist(choice), sample) / (choice.writing === "general" ? clumsiness : 1);
  if (odds > 0) addShifts(own.parameters, { [USUAL_ODDS]: ln(odds) - (own.parameters[USUAL_ODDS] ?? 0) });
}

/** Returns how many people it was fitted to, or 0 if too few have several texts. */
function setSpread({ model, writing }: TypistChoice, pairs: readonly Pair[]): number {
  const people = byPerson(pairs)
    .filter((own) => own.length >= LEAST_TEXTS_EACH)
    .slice(0, MOST_PEOPLE);
  if (people.length < LEAST_PEOPLE) return 0;
  const { overall } = fitSpreads(
    people.map((own) => [
      countOf(own.map(({ intended, typed }) => ({ characters: intended.length, hasError: intended !== typed }))),
    ]),
  );
  (model as WholeModel).writings[writing].spread = overall;
  return people.length;
}

function tallyOf(words: readonly MistypedWord[], { setup }: Typist): Tally {
  const tally = new Tally();
  for (const { meant, typed } of words)
    tally.add([differenceOf(meant, typed).type], (setup.words?.lexicon.rankOf(typed) ?? -1) >= 0);
  return tally;
}

function simulatedMisspellings(typist: Typist, texts: readonly string[], rate: number): TypingFigures {
  const task = { ...taskAtRate(0), count: 1, spelling: 1, habits: [] };
  const words = Array.from({ length: rate > 0 && texts.length > 0 ? 4 * SAMPLED_TEXTS : 0 }, (_, seed) => {
    const text = texts[seed % texts.length];
    return mistypedWords(text, mistype(typist, task, text, seed).text);
  });
  return tallyOf(words.flat(), typist).figures(rate);
}

function blend(slips: TypingFigures, misspellings: TypingFigures): TypingFigures {
  const rate = slips.rate + misspellings.rate;
  const share = rate > 0 ? misspellings.rate / rate : 0;
  const mix = (ofSlips = 0, ofMisspellings = 0): number => rounded(ofSlips + share * (ofMisspellings - ofSlips), 4);
  return {
    rate: rounded(rate, 5),
    shares: Object.fromEntries(ERROR_TYPES.map((type) => [type, mix(slips.shares[type], misspellings.shares[type])])),
    realWordShare: mix(slips.realWordShare, misspellings.realWordShare),
    spellingShare: rounded(share, 4),
  };
}
