import { describe, expect, it } from "vitest";
import { Proposal } from "../../src/engine/fingers/proposal.js";
import { AliasTables } from "../../src/engine/fingers/sampling/alias-tables.js";
import { ANY_TYPE } from "../../src/engine/fingers/slip-table.js";
import { RandomStream, randomStream } from "../../src/engine/random.js";
import { hashOf } from "../../src/lexicon/word-hash.js";
import { builtInModel } from "../../src/models/built-in.js";
import { chooseTypist, compileTypist } from "../../src/models/typists.js";

const typistOn = (device, layout = "es", language = "es") =>
  compileTypist(chooseTypist(builtInModel("1"), { device, layout, language }));

describe("alias tables", () => {
  it("give each outcome its share, and stay whole as others are added", () => {
    const tables = new AliasTables();
    const random = randomStream(1, 0);
    const added = Array.from({ length: 40 }, (_, round) => {
      const weights = Array.from({ length: 1 + 3 * round }, () => random() ** 6 + 1e-9);
      const outcomes = weights.map((_, index) => 127 - index);
      return { weights, outcomes, handle: tables.add(outcomes, weights) };
    });
    const steps = 100_000;
    for (const { weights, outcomes, handle } of added) {
      const shares = new Float64Array(128);
      for (let step = 0; step < steps; step++) shares[tables.draw(handle, (step + 0.5) / steps)] += 1 / steps;
      const total = weights.reduce((sum, weight) => sum + weight);
      const gaps = outcomes.map((outcome, index) => Math.abs(shares[outcome] - weights[index] / total));
      expect(Math.max(...gaps)).toBeLessThan(2e-4);
    }
  });

  it("refuse what they cannot pack", () => {
    expect(() => new AliasTables().add([], [])).toThrow(RangeError);
    expect(() => new AliasTables().add([128], [1])).toThrow(RangeError);
  });
});

describe("a random stream", () => {
  it("is the same when reused, however far it ran before", () => {
    const stream = new RandomStream();
    Array.from({ length: 1000 }, stream.start(7, 1));
    expect(Array.from({ length: 1000 }, stream.start(8, 2))).toEqual(Array.from({ length: 1000 }, randomStream(8, 2)));
  });

  // Pairs fall on a grid of 64 cells. With 63 degrees of freedom, chance exceeds 115 once in 10,000 times.
  it.each([
    ["next draws", (seed, draw) => [numberOf(seed, 0, draw), numberOf(seed, 0, draw + 1)]],
    ["next seeds", (seed, draw) => [numberOf(2 * seed, 0, draw), numberOf(2 * seed + 1, 0, draw)]],
    ["seeds 2^32 apart", (seed, draw) => [numberOf(seed, 0, draw), numberOf(seed + 2 ** 32, 0, draw)]],
    ["next salts", (seed, draw) => [numberOf(5, 2 * seed, draw), numberOf(5, 2 * seed + 1, draw)]],
  ])("has unrelated numbers for %s, on both sides of where the generator takes over", (_, pairOf) => {
    for (const draw of [0, 255, 256]) {
      const cells = new Array(64).fill(0);
      for (let seed = 0; seed < 3200; seed++) {
        const [first, second] = pairOf(seed, draw);
        cells[Math.floor(first * 8) * 8 + Math.floor(second * 8)]++;
      }
      expect(cells.reduce((sum, count) => sum + (count - 50) ** 2 / 50, 0)).toBeLessThan(115);
    }
  });

  function numberOf(seed, salt, draw) {
    const random = randomStream(seed, salt);
    for (let skipped = 0; skipped < draw; skipped++) random();
    return random();
  }
});

it.each(["keyboard", "tablet"])("noticing sees a plain move on a %s alike before and after it is made", (device) => {
  const typist = typistOn(device);
  const { passage } = typist.open("¿Llegó Ana? Sí, aa las 11.");
  const fieldsOf = ({ put, length, ...rest }) => ({ ...rest, put: put.slice(0, length) });
  const shapes = new Set();
  for (let site = 0; site < passage.length; site++) {
    typist.table.list(passage, site, ANY_TYPE, ({ move: { plain }, changes }) => {
      if (!plain) return;
      const proposed = new Proposal();
      proposed.setPlain(passage, site, plain.edit, plain.symbol);
      expect(fieldsOf(proposed)).toEqual(fieldsOf(new Proposal().setChanges(passage, changes)));
      shapes.add(plain.edit);
    });
  }
  expect(shapes.size).toBe(6);
});

it("a word's hash is the same from any site in it", () => {
  const { passage } = typistOn("keyboard", "us", "en").open("'Don’t' stop");
  for (let site = 1; site <= 6; site++) {
    const word = passage.wordAround(site, site);
    expect([word.start, word.end, word.withTail(word.head)]).toEqual([1, 6, hashOf("don't")]);
  }
});
