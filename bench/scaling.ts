// What ten times the input costs, on ordinary and hostile shapes. Each measure runs in a process of its own.
// Argument: one shape.
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { GCProfiler } from "node:v8";
import { batch, type TypoRequest, typo } from "../dist/index.js";
import { PROTECTIONS } from "../dist/vocabulary.js";
import { cpuSecondsOf, figuresOf, median, sized } from "./figures.js";
import { prose, times } from "./service/samples.js";
import { distinctTexts } from "./texts.js";

const SIZES = [sized(40_000, 10_000), sized(400_000, 100_000)];
/** Smaller amounts of memory are lost in the garbage collector's own steps. */
const LEAST_MB = 2;
/** These keep garbage from piling up, so that the peak is near what is needed. */
const TIGHT_HEAP = ["--expose-gc", "--max-semi-space-size=1", "--heap-growing-percent=10"];
const LEAST_MILLISECONDS = 1000;

const filled = (piece: string, size: number): string => piece.repeat(Math.ceil(size / piece.length)).slice(0, size);
const typing = (request: TypoRequest) => () => typo({ seed: 1, ...(request.count ? {} : { rate: 0.025 }), ...request });
/** Markdown's parser is linear in the number of paragraphs, but not within one, so it has a shape of its own. */
const protect = PROTECTIONS.filter((kind) => kind !== "markdown");

const SHAPES: Record<string, (size: number, index?: number) => () => unknown> = {
  text: (size, index) => typing({ text: prose(size, 10 * (index ?? 0)) }),
  "swiped text": (size, index) => typing({ text: prose(size, 10 * (index ?? 0)), device: "swipe" }),
  items(size) {
    const items = distinctTexts("sentences", size / 10);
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
  "Markdown paragraphs": (size) =>
    typing({ text: filled("Some *words* with `code` and a [link](page.md).\n\n", size), protect: ["markdown"] }),
  "count near the length": (size) => typing({ text: prose(size), count: 0.99 * size }),
  // By far the slowest shape, so it gets a fifth of the text.
  "count over the length": (size) =>
    typing({ text: prose(size / 5), count: size / 5, weights: { word: 1, transposition: 1 } }),
};

function warmedUp(shape: string): (typeof SHAPES)[string] {
  for (let warmUp = 0; warmUp < 5; warmUp++) SHAPES[shape](10_000)();
  return SHAPES[shape];
}

/** The peak of the heap and its buffers. Resident memory would not do: a small run fits in pages that are there already. */
function megabytesOf(shape: string, size: number): number {
  const runOfSize = warmedUp(shape);
  const inUse = (): number => process.memoryUsage().heapUsed + process.memoryUsage().external;
  gc?.();
  gc?.();
  const before = inUse();
  const profiler = new GCProfiler();
  profiler.start();
  runOfSize(size)();
  const last = inUse();
  const peak = profiler
    .stop()
    .statistics.reduce(
      (most, { beforeGC: { heapStatistics: heap } }) => Math.max(most, heap.usedHeapSize + heap.externalMemory),
      last,
    );
  return (peak - before) / 2 ** 20;
}

/** The sizes take turns, and each turn does the same amount of work: ten small runs for one large one. */
function timesOf(shape: string): { ratio: number; milliseconds: number } {
  const runOfSize = warmedUp(shape);
  const [small, large] = [times(10, (index) => runOfSize(SIZES[0], index)), [runOfSize(SIZES[1], 0)]];
  const timeOf = (runs: (() => unknown)[]): number => {
    const seconds = cpuSecondsOf(() => {
      for (const run of runs) run();
    });
    return (1000 * seconds) / runs.length;
  };
  const turns: number[][] = [];
  for (const start = performance.now(); turns.length < 3 || performance.now() - start < LEAST_MILLISECONDS; )
    turns.push([timeOf(small), timeOf(large)]);
  return {
    ratio: median(turns.map(([one, other]) => other / one)),
    milliseconds: median(turns.map(([, time]) => time)),
  };
}

function inNewProcess(flags: string[], ...args: string[]): string {
  return execFileSync(process.execPath, [...process.execArgv, ...flags, fileURLToPath(import.meta.url), ...args], {
    encoding: "utf8",
  });
}

const [shape, job] = process.argv.slice(2);
if (job) console.log(JSON.stringify(job === "time" ? timesOf(shape) : megabytesOf(shape, Number(job))));
else {
  const worst = { time: 0, memory: 0 };
  for (const name of shape ? [shape] : Object.keys(SHAPES)) {
    const { ratio, milliseconds }: ReturnType<typeof timesOf> = JSON.parse(inNewProcess([], name, "time"));
    const [small, large] = SIZES.map((size) => Number(inNewProcess(TIGHT_HEAP, name, String(size))));
    const memory = Math.max(large, LEAST_MB) / Math.max(small, LEAST_MB);
    const figure = `${name}: ${ratio.toFixed(1)} × the time (${Math.round(milliseconds)} ms), ${memory.toFixed(1)} × the memory (${Math.round(large)} MB)`;
    console.log(`  ${figure}`);
    Object.assign(worst, { time: Math.max(worst.time, ratio), memory: Math.max(worst.memory, memory) });
  }
  for (const [id, value] of Object.entries(worst)) figuresOf("scaling")(id, value);
}
