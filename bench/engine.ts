// batch() with full manifests, beside a naive mutator. Usage: tsx bench/engine.ts [SENTENCES.txt [ITEMS]]
import { readFileSync } from "node:fs";
import alea from "seedrandom/lib/alea.js";
import { batch } from "../dist/index.js";
import { check, median } from "./service.js";

const RATE = 0.025;
const ITEMS = Number(process.argv[3] ?? 20_000);
const ROUNDS = 41;
const WARM_UP_ROUNDS = 5;
const LEAST_RATIO = 0.33;
const LEAST_SWIPED_WORDS = 20_000;

const sentences = readFileSync(process.argv[2] ?? new URL("../examples/sentences/en.txt", import.meta.url), "utf8")
  .split("\n")
  .filter(Boolean);
const items = Array.from({ length: ITEMS }, (_, index) => sentences[index % sentences.length]);
const characters = items.join("").length;
const words = items.join(" ").split(" ").length;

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

const contenders: Record<string, (seed: number) => unknown> = {
  naive: mutateNaively,
  keyboard: (seed) => batch({ items, seed, rate: RATE }),
  phone: (seed) => batch({ items, seed, rate: RATE, device: "phone" }),
  tablet: (seed) => batch({ items, seed, rate: RATE, device: "tablet" }),
  swipe: (seed) => batch({ items, seed, minErrors: 0, device: "swipe", profile: "fast" }),
};

// The contenders take turns, so that a busy moment hits them alike. The first rounds only warm up.
const times = Object.fromEntries(Object.keys(contenders).map((name) => [name, [] as number[]]));
for (let round = -WARM_UP_ROUNDS; round < ROUNDS; round++) {
  for (const [name, run] of Object.entries(contenders)) {
    if (name === "swipe" && round % 20 !== 0 && round !== -1) continue;
    const start = performance.now();
    run(round + WARM_UP_ROUNDS);
    if (round >= 0) times[name].push((performance.now() - start) / 1000);
  }
}

const speedOf = (name: string): number => characters / median(times[name]);
const describe = (name: string): string => `${name}: ${(speedOf(name) / 1e6).toFixed(1)} million characters a second`;
console.log(describe("naive"));
for (const device of ["keyboard", "phone", "tablet"]) {
  const ratio = speedOf(device) / speedOf("naive");
  check(`${describe(device)}, ${ratio.toFixed(2)} of naive`, `at least ${LEAST_RATIO}`, ratio >= LEAST_RATIO);
}
const swiped = Math.round(words / median(times.swipe));
const swipeRatio = (speedOf("swipe") / speedOf("naive")).toFixed(3);
check(
  `swipe: ${swiped} words a second, ${swipeRatio} of naive`,
  `at least ${LEAST_SWIPED_WORDS} words`,
  swiped >= LEAST_SWIPED_WORDS,
);
