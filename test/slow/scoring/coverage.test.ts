// A 95% interval should hold the truth in about 95 of 100 studies. Each study here has 20 variants of each text.
import { expect, it } from "vitest";
import { randomStream } from "../../../src/engine/random.js";
import { compare, evaluate, score } from "../../../src/index.js";

const STUDIES = 400;
const VARIANTS = 20;

/** A text's chance of success is u² for A and √u for B, of a uniform u. So variants of one text go together. */
const TRUTH = { a: 1 / 3, b: 2 / 3 };

function study(random, texts, isWeighted) {
  return Array.from({ length: texts }, (_, index) => {
    const ease = random();
    const name = Math.floor(random() * 1e9);
    const pair = { original: `lamp ${name}`, text: `lanp ${name}`, weight: isWeighted ? 1 / (1 + index) ** 0.5 : 1 };
    return Array.from({ length: VARIANTS }, () => ({ ...pair, a: random() < ease ** 2, b: random() < ease ** 0.5 }));
  }).flat();
}

function scored(trials, side) {
  const items = trials.map(({ original, text, weight, [side]: answer }) => {
    return { original, text, weight, answer, cleanAnswer: true, expected: true };
  });
  return score({ items, outcomes: true });
}

function evaluated(trials, side) {
  const items = trials.map(({ original, text, [side]: isFixed }) => ({
    original,
    text,
    corrected: isFixed ? original : text,
  }));
  return evaluate({ items, outcomes: true });
}

function coverages(seed, texts, isWeighted, intervalsOf) {
  const random = randomStream(seed, 0);
  const covered = {};
  for (let count = 0; count < STUDIES; count++) {
    for (const [name, [[low, high], truth]] of Object.entries(intervalsOf(study(random, texts, isWeighted)))) {
      covered[name] = (covered[name] ?? 0) + Number(low <= truth && truth <= high) / STUDIES;
    }
  }
  return covered;
}

function expectAbout95(covered) {
  for (const [name, share] of Object.entries(covered)) {
    expect.soft(share, name).toBeGreaterThanOrEqual(0.92);
    expect.soft(share, name).toBeLessThanOrEqual(0.98);
  }
}

it.each([
  [15, false],
  [40, false],
  [40, true],
])("score and compare cover the truth, with %i texts (weighted: %s)", (texts, isWeighted) => {
  const covered = coverages(texts, texts, isWeighted, (trials) => {
    const [a, b] = [scored(trials, "a"), scored(trials, "b")];
    return {
      hitRate: [a.mistyped.interval, TRUTH.a],
      loss: [b.loss.interval, 1 - TRUTH.b],
      difference: [compare({ a, b }).difference.interval, TRUTH.b - TRUTH.a],
    };
  });
  expectAbout95(covered);
});

it("evaluate and compare cover the truth", () => {
  const covered = coverages(1, 30, false, (trials) => {
    const [a, b] = [evaluated(trials, "a"), evaluated(trials, "b")];
    return {
      fixRate: [a.overall.interval, TRUTH.a],
      difference: [compare({ a, b }).difference.interval, TRUTH.b - TRUTH.a],
    };
  });
  expectAbout95(covered);
});
