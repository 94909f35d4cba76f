import { gapFeaturesOf, gapKindOf, holdFeaturesOf } from "../../src/engine/inspection.js";
import { type Curve, GAP_KINDS, type KeystrokeModel, QUANTILE_SCORES } from "../../src/schemas/model-keystrokes.js";
import type { Person } from "./observe.js";
import { fitCurve, fitLine, mean, median, type Sample, sum } from "./statistics.js";
import { groupBy } from "./traces.js";

/** The logarithm of a time. Its kind chooses its curve, and its features' effects shift it. */
interface Timing extends Sample {
  kind: string;
  features: string[];
}

const ROUNDS = 3;
/** An effect counts half when this many presses show it. */
const PRIOR_PRESSES = 200;
const MIDDLE = QUANTILE_SCORES.indexOf(0);

const lnMs = (milliseconds: number): number => Math.log(Math.max(1, milliseconds));

export function fitGaps(people: readonly Person[]): Pick<KeystrokeModel, "gaps" | "gapEffects" | "gapCorrelation"> {
  const bySentence = people.flatMap(({ pace, sentences }) =>
    sentences.map(({ presses }) =>
      presses.slice(1).map(({ down }, before): Timing => {
        const kind = gapKindOf(presses, before + 1);
        const features = gapFeaturesOf(presses, before + 1, kind);
        return { value: lnMs(down - presses[before].down), pace, kind, features };
      }),
    ),
  );
  const { curves, effects } = backfit(bySentence.flat());
  const scores = bySentence.map((timings) => timings.map((timing) => scoreOf(curves[timing.kind], timing)));
  const products = scores.flatMap((own) => own.slice(1).map((score, before) => score * own[before]));
  return {
    gaps: Object.fromEntries(GAP_KINDS.map((kind) => [kind, curves[kind]])) as KeystrokeModel["gaps"],
    gapEffects: effects,
    gapCorrelation: mean(products) / mean(scores.flat().map((score) => score * score)),
  };
}

export function fitHolds(people: readonly Person[]): Pick<KeystrokeModel, "hold" | "holdEffects" | "holdSpread"> {
  const byPerson = people.map(({ pace, sentences }) =>
    sentences.flatMap(({ presses }) =>
      presses.map((press) => ({ value: lnMs(press.up - press.down), pace, kind: "", features: holdFeaturesOf(press) })),
    ),
  );
  // What a person's pace does not explain of their usual hold is a trait of its own.
  const usual = byPerson.map((own) => ({ pace: own[0].pace, value: median(own.map(({ value }) => value)) }));
  const line = fitLine(usual);
  const traits = usual.map(({ pace, value }) => value - line.value - line.perPace * pace);
  for (const [index, own] of byPerson.entries()) for (const timing of own) timing.value -= traits[index];
  const { curves, effects } = backfit(byPerson.flat());
  return { hold: curves[""], holdEffects: effects, holdSpread: Math.sqrt(mean(traits.map((trait) => trait ** 2))) };
}

/** How much of the gap before a capital Shift is down for, and how long it outlasts the last capital's press. */
export function fitModifiers(people: readonly Person[]): Pick<KeystrokeModel, "modifierLead" | "modifierRelease"> {
  const [leads, releases]: Sample[][] = [[], []];
  for (const { pace, sentences } of people) {
    for (const { presses } of sentences) {
      presses.forEach(({ shift, down }, index) => {
        if (!shift) return;
        const before = presses[index - 1];
        if (before && shift.down > before.down)
          leads.push({ pace, value: lnMs(down - shift.down) - lnMs(down - before.down) });
        if (presses[index + 1]?.shift !== shift) releases.push({ pace, value: lnMs(shift.up - down) });
      });
    }
  }
  return { modifierLead: fitCurve(leads), modifierRelease: fitCurve(releases) };
}

/** Fits curves and effects in turn, each to what the others leave. The timings end up without their effects. */
function backfit(timings: Timing[]): { curves: Record<string, Curve>; effects: Record<string, number> } {
  const byKind = [...groupBy(timings, ({ kind }) => kind)];
  const byFeature = new Map<string, Timing[]>();
  for (const timing of timings) {
    for (const feature of timing.features) {
      if (!byFeature.has(feature)) byFeature.set(feature, []);
      byFeature.get(feature)?.push(timing);
    }
  }
  const fitCurves = (): Record<string, Curve> => Object.fromEntries(byKind.map(([kind, own]) => [kind, fitCurve(own)]));
  const effects = Object.fromEntries([...byFeature.keys()].sort().map((feature) => [feature, 0]));
  for (let round = 0; round < ROUNDS; round++) {
    const curves = fitCurves();
    for (const feature of Object.keys(effects)) {
      const own = byFeature.get(feature) as Timing[];
      const misses = own.map(
        ({ kind, value, pace }) => value - curves[kind].values[MIDDLE] - pace * curves[kind].perPace[MIDDLE],
      );
      const step = ((effects[feature] + median(misses)) * own.length) / (own.length + PRIOR_PRESSES) - effects[feature];
      effects[feature] += step;
      for (const timing of own) timing.value -= step;
    }
  }
  return { curves: fitCurves(), effects };
}

/** The normal score of a value on its curve, to the nearest step between quantiles. */
function scoreOf({ values, perPace }: Curve, { value, pace }: Sample): number {
  const below = sum(values.map((quantile, at) => Number(quantile + pace * perPace[at] < value)));
  const step = QUANTILE_SCORES[1] - QUANTILE_SCORES[0];
  return QUANTILE_SCORES[0] + step * (below - 0.5);
}
