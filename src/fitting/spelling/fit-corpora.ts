import { Corpus, type Source } from "./corpus.js";
import { minimize, type Objective } from "./minimize.js";
import { type Freedom, Terms, Unknowns } from "./terms.js";

export interface FittedCorpora {
  /** How far each parameter moved, by layer. */
  layers: Map<string, Record<string, number>>;
  corpora: Corpus[];
  point: Float64Array;
}

/** A parameter that moves by fewer standard errors is not worth keeping. */
const LEAST_SIGNIFICANCE = 0.45;
const LEAST_SHIFT = 0.01;

/** The most probable parameters, under normal priors, for several sources that share some of their layers. The search starts `from` an earlier result. */
export function fitCorpora(
  sources: readonly (Source & Freedom)[],
  mostSteps: number,
  from?: FittedCorpora["layers"],
  leastSignificance = LEAST_SIGNIFICANCE,
): FittedCorpora {
  const unknowns = new Unknowns();
  const corpora = sources.map((source) => new Corpus(source, new Terms(unknowns, source)));
  const precisions = Float64Array.from(unknowns.list, ({ deviation }) => 1 / (deviation * deviation));
  const curvatures = curvaturesOf(corpora, precisions);
  const isDropped = new Uint8Array(precisions.length);
  const objective: Objective = (at, gradient) => {
    let cost = 0;
    for (let id = 0; id < at.length; id++) {
      gradient[id] = precisions[id] * at[id];
      cost += (gradient[id] * at[id]) / 2;
    }
    for (const corpus of corpora) {
      cost -= corpus.logLikelihood(at);
      corpus.terms.addSlopesTo(gradient, -1);
    }
    for (let id = 0; id < at.length; id++) if (isDropped[id]) gradient[id] = 0;
    return cost;
  };
  let start: Float64Array = Float64Array.from(unknowns.list, ({ layer, name }) => from?.get(layer)?.[name] ?? 0);
  for (const corpus of corpora) {
    const { isBroad } = corpus.source;
    if (!isBroad) continue;
    isDropped.set(unknowns.list.map(({ name }) => (isBroad(name) ? 0 : 1)));
    corpus.holdShareAt(undefined);
    start = minimize(objective, start, curvatures, mostSteps / 2);
    corpus.holdShareAt(start);
    isDropped.fill(0);
  }
  const first = minimize(objective, start, curvatures, mostSteps);
  first.forEach((shift, id) => {
    isDropped[id] = Math.abs(shift) * Math.sqrt(curvatures[id]) < leastSignificance ? 1 : 0;
  });
  // The parameters that stay take over the work of those that go.
  const kept = first.map((shift, id) => (isDropped[id] ? 0 : shift));
  const point = minimize(objective, kept, curvatures, mostSteps / 3);
  const layers = new Map<string, Record<string, number>>();
  unknowns.list.forEach(({ layer, name }, id) => {
    if (Math.abs(point[id]) < LEAST_SHIFT) return;
    if (!layers.has(layer)) layers.set(layer, {});
    (layers.get(layer) as Record<string, number>)[name] = Math.round(point[id] * 100) / 100;
  });
  return { layers, corpora, point };
}

/** A parameter's curvature is about the number of errors that it bears on. */
function curvaturesOf(corpora: readonly Corpus[], precisions: Float64Array): Float64Array {
  const curvatures = precisions.slice();
  for (const { terms, rows, unrecordedSlips } of corpora) {
    terms.moveTo(new Float64Array(precisions.length));
    for (const slip of unrecordedSlips) for (const term of slip.terms) terms.slopes[term] += slip.odds * rows.length;
    for (const { explanations, slips } of rows.flatMap(({ observations }) => observations)) {
      const fewest = Math.min(...explanations.map(({ later }) => later.length));
      const simplest = explanations.filter(({ later }) => later.length === fewest);
      const ways = [
        ...simplest.map(({ first, later, goesOn }) => [first, ...later, ...goesOn]),
        ...slips.map((slip) => [slip]),
      ];
      for (const option of ways.flat()) for (const term of option.terms) terms.slopes[term] += 1 / ways.length;
    }
    terms.addSlopesTo(curvatures, 1);
  }
  return curvatures;
}
