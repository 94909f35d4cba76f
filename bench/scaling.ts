// What ten times the input costs, on ordinary and hostile shapes. Each size of each shape runs in a process of its own.
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { batch, type TypoRequest, typo } from "../dist/index.js";
import { PROTECTIONS } from "../dist/vocabulary.js";
import { check, median, SENTENCE } from "./service.js";

const SIZES = [100_000, 1_000_000];
const MOST_GROWTH = 12;
/** Smaller amounts of memory are lost in the garbage collector's own steps. */
const LEAST_MB = 16;

const filled = (piece: string, size: number): string => piece.repeat(Math.ceil(size / piece.length)).slice(0, size);
const prose = (size: number): string => filled(`${SENTENCE} `, size);
const typing = (request: TypoRequest) => () => typo({ seed: 1, ...(request.count ? {} : { rate: 0.025 }), ...request });
const protect = [...PROTECTIONS];

const SHAPES: Record<string, (size: number) => () => unknown> = {
  text: (size) => typing({ text: prose(size) }),
  "swiped text": (size) => typing({ text: prose(size), device: "swipe" }),
  items(size) {
    const items = Array.from({ length: size / 10 }, () => SENTENCE);
    return () => batch({ items, seed: 1 });
  },
  spans: (size) =>
    typing({
      text: prose(size),
      spans: Array.from({ length: size / 10 }, (_, index) => ({
        start: 10 * index,
        end: size - (index % 7),
        protect: index > size / 20,
      })),
    }),
  "keep phrases": (size) =>
    typing({ text: prose(size), keep: Array.from({ length: size / 20 }, (_, index) => `quick brown ${index}`) }),
  "one endless word": (size) => typing({ text: filled("abcdefg", size), protect }),
  "one endless word, swiped": (size) => typing({ text: filled("abcdefg", size), device: "swipe" }),
  "combining marks": (size) =>
    typing({ text: filled(`word e${"\u0301".repeat(size / 100)} `, size), protect, keep: ["word"] }),
  "near-miss URLs": (size) => typing({ text: filled("http:/a.b.c-www.a@a@", size), protect }),
  "near-miss placeholders": (size) => typing({ text: filled("{{a %( ${ <a `", size), protect }),
  "count near the length": (size) => typing({ text: prose(size), count: 0.99 * size }),
  "count over the length": (size) => typing({ text: prose(size), count: size, weights: { word: 1, transposition: 1 } }),
};

interface Cost {
  milliseconds: number;
  megabytes: number;
}

function measure(shape: string, size: number): Cost {
  for (let warmUp = 0; warmUp < 5; warmUp++) SHAPES[shape](10_000)();
  const before = process.resourceUsage().maxRSS;
  const run = SHAPES[shape](size);
  const timeOnce = (): number => {
    const start = performance.now();
    run();
    return performance.now() - start;
  };
  const first = timeOnce();
  const megabytes = (process.resourceUsage().maxRSS - before) / 1024;
  // Repeated runs pay their share of garbage collection, which one short run escapes.
  const repeats = first > 2000 ? 1 : Math.min(30, Math.ceil(500 / first));
  const meanTime = (): number => Array.from({ length: repeats }, timeOnce).reduce((sum, time) => sum + time) / repeats;
  return { milliseconds: median(first > 2000 ? [first] : [meanTime(), meanTime(), meanTime()]), megabytes };
}

const [shape, size] = process.argv.slice(2);
if (size) console.log(JSON.stringify(measure(shape, Number(size))));
else {
  for (const name of shape ? [shape] : Object.keys(SHAPES)) {
    const [small, large] = SIZES.map(
      (size): Cost =>
        JSON.parse(
          execFileSync(process.execPath, [...process.execArgv, fileURLToPath(import.meta.url), name, String(size)], {
            encoding: "utf8",
          }),
        ),
    );
    const time = large.milliseconds / small.milliseconds;
    const memory = Math.max(large.megabytes, LEAST_MB) / Math.max(small.megabytes, LEAST_MB);
    const figure = `${name}: ${time.toFixed(1)} × the time (${Math.round(large.milliseconds)} ms), ${memory.toFixed(1)} × the memory (${Math.round(large.megabytes)} MB)`;
    check(figure, `at most ${MOST_GROWTH}`, time <= MOST_GROWTH && memory <= MOST_GROWTH);
  }
}
