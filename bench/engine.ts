// batch() with full manifests, beside a naive mutator and beside the release. Arguments: [SENTENCES.txt [ITEMS]]
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import alea from "seedrandom/lib/alea.js";
import { type BatchRequest, batch } from "../dist/index.js";
import { baselineCheckout } from "./baseline.js";
import { figuresOf, median } from "./figures.js";

const RATE = 0.025;
const ITEMS = Number(process.argv[3] ?? 5000);
const ROUNDS = 101;
const ROUNDS_OF_SWIPE = 11;
const WARM_UP_ROUNDS = 10;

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
  const times = Array.from({ length: WARM_UP_ROUNDS + rounds }, (_, seed) => {
    const order = seed % 2 === 0 ? [contender, rival] : [rival, contender];
    const seconds = order.map((each) => secondsOf(each, seed));
    return { own: seconds[order.indexOf(contender)], rivals: seconds[order.indexOf(rival)] };
  }).slice(WARM_UP_ROUNDS);
  return { ratio: median(times.map(({ own, rivals }) => rivals / own)), seconds: median(times.map(({ own }) => own)) };
}

const record = figuresOf("engine");
const overRelease = new Map<string, number>();
for (const [name, options] of Object.entries(OPTIONS)) {
  const rounds = name === "swipe" ? ROUNDS_OF_SWIPE : ROUNDS;
  overRelease.set(name, race(typing(options), typing(options, release.batch), rounds).ratio);
  const { ratio, seconds } = race(typing(options), mutateNaively, rounds);
  record(name, ratio, `${(characters / seconds / 1e6).toFixed(2)} million characters a second`);
}
const details = [...overRelease].map(([name, ratio]) => `${name} ${ratio.toFixed(2)}`);
record("release", Math.min(...overRelease.values()), details.join(", "));
for (const writing of WRITINGS) record(writing, race(typing({ rate: RATE, writing }), typing(OPTIONS.keyboard)).ratio);
