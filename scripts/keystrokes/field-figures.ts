import { mean, median, quantiles, sum } from "./statistics.js";
import { groupBy, type Trace } from "./traces.js";

/** A press that changes the field, seen from the one before it. */
interface Step {
  from: string;
  to: string;
  gap: number;
  isRolledOver: boolean;
}

const BACKSPACE = "Backspace";
/** A person with fewer gaps than this has no pace to speak of. */
const FEWEST_GAPS = 100;

const isLetter = (key: string): boolean => /^[a-z]$/.test(key);
const isLeftHanded = (key: string): boolean => /[qwertasdfgzxcvb]/.test(key);
const percent = <Item>(items: readonly Item[], isCounted: (item: Item) => boolean): number =>
  100 * mean(items.map((item) => Number(isCounted(item))));

/** What a debounced or autocompleting field sees of some typing on US QWERTY. */
export function fieldFigures(traces: readonly Trace[]): Record<string, number> {
  const sentences = traces.map(({ id, keys }) => {
    const presses = keys.filter(([key]) => key === BACKSPACE || key.length === 1);
    const steps = presses.slice(1).map(([to, down], at): Step => {
      const [from, earlierDown, earlierUp] = presses[at];
      return { from, to, gap: down - earlierDown, isRolledOver: earlierUp > down };
    });
    return { id, presses, steps, runs: backspaceRuns(presses.map(([key]) => key)) };
  });
  const presses = sentences.flatMap(({ presses }) => presses);
  const steps = sentences.flatMap(({ steps }) => steps);
  const runs = sentences.flatMap(({ runs }) => runs);
  const hundreds = sum(traces.map(({ intended }) => intended.length)) / 100;
  const withinWords = steps.filter(({ from, to }) => isLetter(from) && isLetter(to));
  const [short, usual, long] = quantiles(gapsOf(steps), [0.1, 0.5, 0.9]);
  const byPerson = [...groupBy(sentences, ({ id }) => id).values()].map((own) => own.flatMap(({ steps }) => steps));
  const paces = byPerson.filter((own) => own.length >= FEWEST_GAPS).map((own) => medianGap(own));
  const [quick, slow] = quantiles(paces, [0.1, 0.9]);
  return {
    "Presses per 100 characters": presses.length / hundreds,
    "Backspaces per 100 characters": sum(runs) / hundreds,
    "Sentences with a Backspace, %": percent(sentences, ({ runs }) => runs.length > 0),
    "Runs of one Backspace, %": percent(runs, (length) => length === 1),
    "Runs of four or more, %": percent(runs, (length) => length >= 4),
    "10th percentile of gaps, ms": short,
    "Median gap, ms": usual,
    "90th percentile of gaps, ms": long,
    "Gaps over 300 ms, %": percent(steps, ({ gap }) => gap > 300),
    "Gaps over a second, %": percent(steps, ({ gap }) => gap > 1000),
    "Gap within a word, ms": medianGap(withinWords),
    "Gap between hands, ms": medianGap(withinWords, ({ from, to }) => isLeftHanded(from) !== isLeftHanded(to)),
    "Gap before a word, ms": medianGap(steps, ({ from, to }) => from === " " && isLetter(to)),
    "Gap before a capital, ms": medianGap(steps, ({ to }) => /^[A-Z]$/.test(to)),
    "Gap before a first Backspace, ms": medianGap(steps, ({ from, to }) => from !== BACKSPACE && to === BACKSPACE),
    "Hold, ms": median(presses.map(([, down, up]) => up - down)),
    "Overlapping presses, %": percent(steps, ({ isRolledOver }) => isRolledOver),
    "Slow people's gap over quick people's": slow / quick,
  };
}

function gapsOf(steps: readonly Step[]): number[] {
  return steps.map(({ gap }) => gap);
}

function medianGap(steps: readonly Step[], isCounted: (step: Step) => boolean = () => true): number {
  return median(gapsOf(steps.filter(isCounted)));
}

function backspaceRuns(keys: readonly string[]): number[] {
  const runs: number[] = [];
  keys.forEach((key, at) => {
    if (key === BACKSPACE) runs.push(keys[at - 1] === BACKSPACE ? (runs.pop() as number) + 1 : 1);
  });
  return runs;
}
