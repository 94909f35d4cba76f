import { mistype, type Typist, type TypistChoice, usualRateOf } from "../engine/index.js";
import { habitSharesOf, STYLE_HABITS, taskAtRate, totalOf } from "../engine/inspection.js";
import { exp, ln } from "../engine/portable-math.js";
import { manifestOf } from "../models/built-in.js";
import type { Pair } from "../schemas/calibrate.js";
import type { HabitShares } from "../schemas/model-habits.js";
import { valueIn } from "../value-in.js";
import type { Habit } from "../vocabulary.js";
import { STRIDE } from "./simulate.js";
import { differOnlyInMarks, mistypedWords } from "./spelling/mistyped-words.js";
import { rounded } from "./tally.js";

/** How often a habit shows where it could: in someone who has it, and by chance in someone who has not. */
const [WITH_HABIT, BY_CHANCE] = [0.97, 0.1];
/** A habit that shows less often than this is left to the errors. */
const LEAST_SIGHTINGS = 5;
const LEAST_SHARE = 0.02;
/** Single texts can hardly tell a rare habit from errors, so without named people a writing gains none below this. */
const LEAST_NEW_SHARE = 0.1;
/** A capital or a mark is seldom lost by chance. Format 2 was released without this. */
const STYLE_BY_CHANCE = 0.01;
/** With fewer places for a habit than this, the pairs cannot show that nobody has it. */
const LEAST_PLACES = 30;
const ROUNDS = 50;
/** Errors are taken to look like a habit this much more often than the model's do, but in half its places at most. */
const [MARGIN, MOST_BY_CHANCE] = [1.3, 0.5];
const [CONTROLS, LONGEST_CONTROL] = [3000, 300];

const STRETCH = /([A-Za-z\u00c0-\u052f])\1{2,20}/g;

type Count = (text: string) => number;

/** These habits add something, so what they leave is counted. The others show in the places that are gone. */
const SIGNS: Partial<Record<Habit, Count>> = {
  "curly-quotes": (text) => text.match(/[‘’“”]/g)?.length ?? 0,
  "stretched-letters": (text) => text.match(STRETCH)?.length ?? 0,
};

/** A pair with no `person` counts as a person of its own. */
export function byPerson(pairs: readonly Pair[]): Pair[][] {
  const people = new Map<string | Pair, Pair[]>();
  for (const pair of pairs) {
    const key = pair.person === undefined ? pair : String(pair.person);
    valueIn(people, key, () => []).push(pair);
  }
  return [...people.values()];
}

/**
 * The share of people who have each habit, by expectation maximisation. In the pairs that come back, whoever has a
 * habit also intends it, so that it is not counted again as an error.
 */
export function learnHabits(typist: Typist, pairs: readonly Pair[]): { shares: HabitShares; pairs: Pair[] } {
  const apply = (habits: readonly Habit[], text: string): ReturnType<typeof mistype> =>
    mistype(typist, { ...taskAtRate(0), spelling: 0, habits }, text, 0);
  const people = byPerson(pairs).map((own) => ({ pairs: own, habits: [] as Habit[] }));
  const { model } = typist.choice;
  const shares: HabitShares = {};
  const starting = model.habits && habitSharesOf(typist.choice);
  let controls: Controls | undefined;
  for (const habit of manifestOf(model).habits) {
    const sight = (some: readonly Pair[]): Sightings =>
      sightingsIn(some, SIGNS[habit], (text) => apply([habit], text).errors.length);
    const sighted = people.map((person) => ({ person, ...sight(person.pairs) })).filter(({ open }) => open > 0);
    const [open, shown] = [totalOf(sighted.map((each) => each.open)), totalOf(sighted.map((each) => each.shown))];
    let byChance = starting && STYLE_HABITS.includes(habit) ? STYLE_BY_CHANCE : BY_CHANCE;
    if (starting && shown >= LEAST_SIGHTINGS) {
      // Errors look like the habit as often as the model's own do, for each word with wrong letters.
      controls ??= controlsFor(typist, pairs);
      const expected = controls.scale * sight(controls.pairs).shown;
      byChance = Math.max(byChance, Math.min(MOST_BY_CHANCE, (MARGIN * expected) / open));
    }
    const tested = sighted.map((each) => ({ ...each, against: oddsAgainst(each.open, each.shown, byChance) }));
    const chanceOf = ({ against }: (typeof tested)[number]): number => share / (share + (1 - share) * against);
    let share = 0.5;
    for (let round = 0; round < ROUNDS; round++)
      share = tested.reduce((sum, entry) => sum + chanceOf(entry), 0) / tested.length;
    const likeliest = tested.filter((entry) => chanceOf(entry) > 0.5);
    const isNew = starting && !starting[habit] && people.length === pairs.length;
    if (
      !(share >= (isNew ? LEAST_NEW_SHARE : LEAST_SHARE)) ||
      totalOf(likeliest.map((each) => each.shown)) < LEAST_SIGHTINGS
    ) {
      if (open < LEAST_PLACES && starting?.[habit]) shares[habit] = starting[habit];
      continue;
    }
    shares[habit] = rounded(share, 2);
    // Format 2 gave the habit to all the likeliest, and so lost the errors that only looked like it.
    for (const { person } of starting ? sharedOut(tested, chanceOf) : likeliest) person.habits.push(habit);
  }
  const asMeant = people.flatMap(({ pairs: own, habits }) => {
    if (habits.length === 0) return own;
    // Which letter is stretched is the person's whim, so it is undone in what they typed.
    const fixed = habits.filter((habit) => habit !== "stretched-letters");
    return own.map((pair) => ({
      ...pair,
      intended: apply(fixed, pair.intended).text,
      typed: apply(fixed, fixed.length < habits.length ? unstretched(pair) : pair.typed).text,
    }));
  });
  return { shares, pairs: asMeant };
}

/** As many of the entries as their chances add up to. */
function sharedOut<Entry>(entries: readonly Entry[], chanceOf: (entry: Entry) => number): Entry[] {
  let owed = 0.5;
  return entries.filter((entry) => {
    owed += chanceOf(entry);
    return owed >= 1 && owed-- > 0;
  });
}

/** The places that are open to a habit, and those of them at which it shows. */
interface Sightings {
  open: number;
  shown: number;
}

function sightingsIn(pairs: readonly Pair[], signs: Count | undefined, places: Count): Sightings {
  let [open, shown] = [0, 0];
  for (const { intended, typed } of pairs) {
    const count = places(intended);
    open += count;
    if (count > 0 && typed !== intended)
      shown += Math.max(0, signs ? Math.min(count, signs(typed) - signs(intended)) : count - places(typed));
  }
  return { open, shown };
}

interface Controls {
  /** A sample of the intended texts, as the starting model's people would type them if they had no habits. */
  pairs: Pair[];
  /** How many times more errors the user's pairs have. */
  scale: number;
}

function controlsFor(typist: Typist, given: readonly Pair[]): Controls {
  const task = { ...taskAtRate(usualRateOf(typist.choice)), ownRate: true, habits: [] };
  const pairs = Array.from({ length: Math.min(CONTROLS, 5 * given.length) }, (_, seed) => {
    const intended = given[(seed * STRIDE) % given.length].intended.slice(0, LONGEST_CONTROL);
    return { intended, typed: mistype(typist, task, intended, seed).text };
  });
  return { pairs, scale: countWrongWords(given) / Math.max(1, countWrongWords(pairs)) };
}

/** Few habits change a word's letters, so this counts errors with next to no regard to them. */
function countWrongWords(pairs: readonly Pair[]): number {
  return pairs
    .flatMap((pair) => (pair.intended === pair.typed ? [] : mistypedWords(pair.intended, unstretched(pair))))
    .filter(({ meant, typed }) => !differOnlyInMarks(meant, typed)).length;
}

/** Each run of three or more of a letter becomes as long as it is after the same character in the intended text. */
function unstretched({ intended, typed }: Pair): string {
  return typed.replace(STRETCH, (run, letter, index) => {
    let meant = run;
    while (meant.length > 1 && !intended.includes((typed[index - 1] ?? "") + meant)) meant = meant.slice(1);
    return meant.length > 1 ? meant : letter;
  });
}

function oddsAgainst(open: number, shown: number, byChance: number): number {
  const logOdds = shown * ln(byChance / WITH_HABIT) + (open - shown) * ln((1 - byChance) / (1 - WITH_HABIT));
  return exp(Math.max(-30, Math.min(30, logOdds)));
}

/** From format 3 on, the shares belong to the pairs' language, so that languages can be fitted in turn. */
export function setHabits({ model, writing, language }: TypistChoice, shares: HabitShares): void {
  if (model.habits) {
    model.habits.writings[writing] ??= { shares: {}, languages: {} };
    const writers = model.habits.writings[writing];
    const nobody = Object.fromEntries(Object.keys(writers.shares).map((habit) => [habit, 0]));
    writers.languages[language] = { ...nobody, ...shares };
  } else if (model.writings) model.writings[writing].habits = shares;
}
