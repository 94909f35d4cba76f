import { HABITS, type Habit } from "../../vocabulary.js";
import type { StageFactory } from "../stage.js";
import type { Task } from "../task.js";
import { factAbout, keyOf, personOf, Question } from "./person.js";
import { clumsinessOf } from "./rates.js";
import { Population } from "./traits.js";

/** Text with more errors than this is no longer typing, however careless the person. */
const HIGHEST_RATE = 0.4;

type Own = Pick<Task, "traits" | "typeFactors" | "habits">;

/** Gives a task the person's own rate, mix of slips and habits. */
export const personStage: StageFactory = (setup) => {
  const { model, writing, mode } = setup;
  if (mode !== "human" || !model.people || !model.writings) return {};
  const { spread, habits: habitShares } = model.writings[writing];
  // People differ most in how well they proofread, so they differ less where many slips get through.
  const population = new Population(model.people, spread, 1 - 1 / Math.sqrt(Math.max(1, clumsinessOf(setup))));
  const commonHabits = HABITS.filter((habit) => habitShares?.[habit]);

  const ownOf = (key: number, isNamed: boolean): Own => {
    // A stranger types one text, in which bursts already repeat a type of slip, so strangers have the average mix.
    const typeFactors = isNamed ? population.typeFactorsOf(key) : undefined;
    const has = (habit: Habit): boolean =>
      factAbout(key, Question.habits + HABITS.indexOf(habit)) < (habitShares?.[habit] ?? 0);
    const habits = commonHabits.length > 0 ? commonHabits.filter(has) : undefined;
    return { traits: population.traitsOf(key, typeFactors), typeFactors, habits };
  };

  return {
    adjustTask(task, seed) {
      const isNamed = task.person !== undefined;
      if (!isNamed && !task.ownRate && commonHabits.length === 0) return task;
      const { traits, typeFactors, habits } = ownOf(keyOf(personOf(task, seed)), isNamed);
      const rate = task.ownRate ? Math.min(Math.max(task.rate, HIGHEST_RATE), task.rate * traits.slips) : task.rate;
      return { ...task, rate, traits, typeFactors, habits: task.habits ?? habits };
    },
  };
};
