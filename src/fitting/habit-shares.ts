import { mistype, type Typist } from "../engine/index.js";
import { taskAtRate } from "../engine/inspection.js";
import { exp, ln } from "../engine/portable-math.js";
import type { Pair } from "../schemas/calibrate.js";
import { HABITS, type Habit } from "../vocabulary.js";
import { rounded } from "./tally.js";

export type HabitShares = Partial<Record<Habit, number>>;

/** How often a habit shows where it could: in someone who has it, and by chance in someone who has not. */
const [WITH_HABIT, BY_CHANCE] = [0.97, 0.1];
/** A habit that shows less often than this is left to the errors. */
const LEAST_SIGHTINGS = 5;
const LEAST_SHARE = 0.02;
const ROUNDS = 50;

/** A pair with no `person` counts as a person of its own. */
export function byPerson(pairs: readonly Pair[]): Pair[][] {
  const people = new Map<string | Pair, Pair[]>();
  for (const pair of pairs) {
    const key = pair.person === undefined ? pair : String(pair.person);
    const own = people.get(key) ?? [];
    own.push(pair);
    people.set(key, own);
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
  const shares: HabitShares = {};
  for (const habit of HABITS) {
    const places = (text: string): number => apply([habit], text).errors.length;
    const tested = people.flatMap((person) => {
      let [open, shown] = [0, 0];
      for (const { intended, typed } of person.pairs) {
        const count = places(intended);
        open += count;
        if (count > 0 && typed !== intended) shown += Math.max(0, count - places(typed));
      }
      return open > 0 ? { person, shown, against: oddsAgainst(open, shown) } : [];
    });
    const chanceOf = ({ against }: (typeof tested)[number]): number => share / (share + (1 - share) * against);
    let share = 0.5;
    for (let round = 0; round < ROUNDS; round++)
      share = tested.reduce((sum, entry) => sum + chanceOf(entry), 0) / tested.length;
    const holders = tested.filter((entry) => chanceOf(entry) > 0.5);
    if (!(share >= LEAST_SHARE) || holders.reduce((sum, { shown }) => sum + shown, 0) < LEAST_SIGHTINGS) continue;
    shares[habit] = rounded(share, 2);
    for (const { person } of holders) person.habits.push(habit);
  }
  const asMeant = people.flatMap(({ pairs: own, habits }) =>
    habits.length === 0
      ? own
      : own.map((pair) => ({
          ...pair,
          intended: apply(habits, pair.intended).text,
          typed: apply(habits, pair.typed).text,
        })),
  );
  return { shares, pairs: asMeant };
}

function oddsAgainst(open: number, shown: number): number {
  const logOdds = shown * ln(BY_CHANCE / WITH_HABIT) + (open - shown) * ln((1 - BY_CHANCE) / (1 - WITH_HABIT));
  return exp(Math.max(-30, Math.min(30, logOdds)));
}
