import type { AlignedPair, TextEdit } from "../../scripts/model/edits.js";
import { randomStream, scramble } from "../../src/engine/random.js";
import { hashOf } from "../../src/engine/words/word-hash.js";
import type { KeyRelation } from "./key-relation.js";

const FOLDS = 5;
const BUCKETS = 1 << 20;
const PASSES = 4;
const LEARNING_RATE = 0.08;

interface Case {
  isHuman: boolean;
  fold: number;
  buckets: number[];
}

/**
 * How well a logistic regression tells generated edits from human ones, on sentences that it has not seen: the area
 * under its ROC curve. 0.5 is chance. NaN when either side has too few edits.
 */
export function detectability(
  human: readonly AlignedPair[],
  generated: readonly AlignedPair[],
  relation: KeyRelation,
  isWanted: (edit: TextEdit) => boolean,
): number {
  const random = randomStream(1, 0);
  const cases = [human, generated]
    .flatMap((pairs) =>
      pairs.flatMap((pair) =>
        pair.edits.filter(isWanted).map((edit) => ({
          isHuman: pairs === human,
          fold: (scramble(hashOf(pair.intended)) >>> 0) % FOLDS,
          buckets: cuesOf(edit, pair, relation).map((cue) => scramble(hashOf(cue)) & (BUCKETS - 1)),
          place: random(),
        })),
      ),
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

function cuesOf(edit: TextEdit, { intended, edits }: AlignedPair, relation: KeyRelation): string[] {
  const { kind, at, lost, gained } = edit;
  const [left, right] = [intended.slice(0, at), intended.slice(at + lost.length)];
  const [head, tail] = [/\S*$/.exec(left.slice(-20))?.[0] ?? "", /^\S*/.exec(right)?.[0] ?? ""];
  const moved = gained[0] ?? lost[0];
  const nearest = Math.min(16, ...edits.flatMap((other) => (other === edit ? [] : Math.abs(other.at - at))));
  const shapeOf = (text = ""): string =>
    text
      .replace(/[aeiou]/g, "a")
      .replace(/(?!a)\p{Ll}/gu, "b")
      .replace(/\p{Lu}/gu, "A")
      .replace(/\d/g, "0");
  const general = [
    `nearest ${Math.ceil(Math.log2(nearest + 1))}`,
    `word ${Math.min(5, (head + lost + tail).length >> 1)}`,
    `head ${Math.min(2, head.length)}`,
    `tail ${Math.min(2, tail.length)}`,
  ];
  const particular = [
    "",
    `lost ${lost}`,
    `gained ${gained}`,
    `change ${lost} ${gained}`,
    `shapes ${shapeOf(lost)} ${shapeOf(gained)}`,
    `between ${shapeOf(left.at(-1))} ${shapeOf(right[0])}`,
    `left ${left.at(-1)}${lost || gained}`,
    `right ${lost || gained}${right[0]}`,
    `keys ${relation(lost[0], gained[0])}`,
    `left key ${relation(left.at(-1), moved)}`,
    `right key ${relation(right[0], moved)}`,
    `nearby ${(left.slice(-3) + right.slice(0, 3)).includes(moved)}`,
  ];
  return [...general, ...[...general, ...particular].map((cue) => `${kind} ${cue}`)];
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
