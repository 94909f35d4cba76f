// batch() with full manifests, beside a naive mutator and beside the release. Arguments: [SENTENCES.txt [ITEMS]]
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import alea from "seedrandom/lib/alea.js";
import { type BatchRequest, batch } from "../dist/index.js";
import { baselineCheckout } from "./baseline.js";
import { figuresOf, median } from "./figures.js";

const RATE = 0.025;
const ITEMS = Number(process.argv[3] ?? 20_000);
const ROUNDS = 21;
const WARM_UP_ROUNDS = 5;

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
const DEVICES = Object.keys(OPTIONS);
const WRITINGS = ["search", "message"] as const;

const contenders: Record<string, (seed: number) => unknown> = { naive: mutateNaively };
for (const [name, options] of Object.entries(OPTIONS)) {
  contenders[name] = (seed) => batch({ items, seed, ...options });
  contenders[`released ${name}`] = (seed) => release.batch({ items, seed, ...options });
}
for (const writing of WRITINGS) contenders[writing] = (seed) => batch({ items, seed, rate: RATE, writing });

// The contenders take turns, so that a busy moment hits them alike. The first rounds only warm up.
const times = Object.fromEntries(Object.keys(contenders).map((name) => [name, [] as number[]]));
for (let round = -WARM_UP_ROUNDS; round < ROUNDS; round++) {
  for (const [name, run] of Object.entries(contenders)) {
    if (name.endsWith("swipe") && round % 10 !== 0 && round !== -1) continue;
    const start = performance.now();
    run(round + WARM_UP_ROUNDS);
    if (round >= 0) times[name].push((performance.now() - start) / 1000);
  }
}

const record = figuresOf("engine");
const speedOf = (name: string): number => characters / median(times[name]);
for (const name of DEVICES) {
  record(name, speedOf(name) / speedOf("naive"), `${(speedOf(name) / 1e6).toFixed(2)} million characters a second`);
}
for (const writing of WRITINGS) record(writing, speedOf(writing) / speedOf("keyboard"));
const ratios = DEVICES.map((name) => speedOf(name) / speedOf(`released ${name}`));
record("release", Math.min(...ratios), DEVICES.map((name, at) => `${name} ${ratios[at].toFixed(2)}`).join(", "));
