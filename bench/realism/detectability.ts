import { randomStream, scramble } from "../../src/engine/random.js";
import { hashOf } from "../../src/lexicon/word-hash.js";

const FOLDS = 5;
const BUCKETS = 1 << 20;
const PASSES = 4;
const LEARNING_RATE = 0.08;

interface Case {
  isHuman: boolean;
  fold: number;
  buckets: number[];
}

/** Something that a person or a generator typed. Samples of one `subject` are never both trained on and tested on. */
export interface Sample {
  subject: string;
  cues: string[];
}

/**
 * How well a logistic regression tells generated samples from human ones, on subjects that it has not seen: the area
 * under its ROC curve. 0.5 is chance. NaN when either side has too few.
 */
export function detectability(human: readonly Sample[], generated: readonly Sample[]): number {
  const random = randomStream(1, 0);
  const cases = [human, generated]
    .flatMap((samples) =>
      samples.map(({ subject, cues }) => ({
        isHuman: samples === human,
        fold: (scramble(hashOf(subject)) >>> 0) % FOLDS,
        buckets: [...new Set(cues)].map((cue) => scramble(hashOf(cue)) & (BUCKETS - 1)),
        place: random(),
      })),
    )
    .sort((a, b) => a.place - b.place);
  const areas = Array.from({ length: FOLDS }, (_, held) => {
    const weights = learn(cases.filter(({ fold }) => fold !== held));
    return rankArea(
      cases.filter(({ fold }) => fold === held).map((item) => ({ ...item, score: scoreOf(item, weights) })),
    );
  });
  return areas.reduce((sum, area) => sum + area, 0) / FOLDS;
}

function scoreOf({ buckets }: Case, weights: Float64Array): number {
  return buckets.reduce((sum, bucket) => sum + weights[bucket], 0);
}

/** Stochastic gradient descent, with a step that shrinks for cues that have been seen often. */
function learn(cases: readonly Case[]): Float64Array {
  const weights = new Float64Array(BUCKETS);
  const wear = new Float64Array(BUCKETS).fill(1);
  for (let pass = 0; pass < PASSES; pass++) {
    for (const item of cases) {
      const surprise = Number(item.isHuman) - 1 / (1 + Math.exp(-scoreOf(item, weights)));
      for (const bucket of item.buckets) {
        wear[bucket] += surprise * surprise;
        weights[bucket] += (LEARNING_RATE * surprise) / Math.sqrt(wear[bucket]);
      }
    }
  }
  return weights;
}

/** The Mann–Whitney statistic. Ties fall in the cases' shuffled order. */
function rankArea(cases: (Case & { score: number })[]): number {
  const ranks = cases.sort((a, b) => a.score - b.score).flatMap(({ isHuman }, rank) => (isHuman ? [rank] : []));
  const humans = ranks.length;
  return (
    (ranks.reduce((sum, rank) => sum + rank, 0) - (humans * (humans - 1)) / 2) / (humans * (cases.length - humans))
  );
}
