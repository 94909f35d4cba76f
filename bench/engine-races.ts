// One process of bench/engine.ts. It prints its figures as JSON.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import alea from "seedrandom/lib/alea.js";
import { type BatchRequest, batch } from "../dist/index.js";
import { baselineCheckout } from "./baseline.js";
import { median } from "./figures.js";

const RATE = 0.025;
const ITEMS = Number(process.argv[3] ?? 5000);
const ROUNDS = 31;
const ROUNDS_OF_SWIPE = 3;

const sentences = readFileSync(process.argv[2] ?? new URL("../examples/sentences/en.txt", import.meta.url), "utf8")
  .split("\n")
  .filter(Boolean);
const items = Array.from({ length: ITEMS }, (_, index) => sentences[index % sentences.length]);
const characters = items.join("").length;

/** One generator a sentence, one draw a character, and no manifest. */
function mutateNaively(seed: number): string[] {
  return items.map((text, index) => {
    const random = alea(`${seed}:${index}`);
    let typed = "";
    let copied = 0;
    for (let place = 0; place < text.length; place++) {
      if (random() >= RATE) continue;
      typed += text.slice(copied, place) + String.fromCharCode(97 + Math.floor(random() * 26));
      copied = place + 1;
    }
    return typed + text.slice(copied);
  });
}

const release: { batch: typeof batch } = await import(pathToFileURL(`${baselineCheckout()}/dist/index.js`).href);
const OPTIONS = {
  keyboard: { rate: RATE },
  phone: { rate: RATE, device: "phone" },
  swipe: { minErrors: 0, device: "swipe", profile: "fast" },
} satisfies Record<string, Partial<BatchRequest>>;
const WRITINGS = ["search", "message"] as const;

type Contender = (seed: number) => unknown;
const typing =
  (options: Partial<BatchRequest>, run = batch): Contender =>
  (seed) =>
    run({ items, seed, ...options });

function secondsOf(contender: Contender, seed: number): number {
  const start = performance.now();
  contender(seed);
  return (performance.now() - start) / 1000;
}

/** They take turns, and swap places each round, so that a busy moment and each other's garbage hit them alike. */
function race(contender: Contender, rival: Contender, rounds = ROUNDS): { ratio: number; seconds: number } {
  const warmUpRounds = Math.ceil(rounds / 3);
  const times = Array.from({ length: warmUpRounds + rounds }, (_, seed) => {
    const order = seed % 2 === 0 ? [contender, rival] : [rival, contender];
    const seconds = order.map((each) => secondsOf(each, seed));
    return { own: seconds[order.indexOf(contender)], rivals: seconds[order.indexOf(rival)] };
  }).slice(warmUpRounds);
  return { ratio: median(times.map(({ own, rivals }) => rivals / own)), seconds: median(times.map(({ own }) => own)) };
}

const figures: Record<string, number> = {};
for (const [name, options] of Object.entries(OPTIONS)) {
  const rounds = name === "swipe" ? ROUNDS_OF_SWIPE : ROUNDS;
  figures[`${name} over release`] = race(typing(options), typing(options, release.batch), rounds).ratio;
  const { ratio, seconds } = race(typing(options), mutateNaively, rounds);
  figures[name] = ratio;
  figures[`${name} speed`] = characters / seconds;
}
for (const writing of WRITINGS)
  figures[writing] = race(typing({ rate: RATE, writing }), typing(OPTIONS.keyboard)).ratio;
console.log(JSON.stringify(figures));
