// Goals and published figures. bench/figures/PART.json holds those of the benchmark bench/PART.ts.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename } from "node:path";

export interface Figure {
  /** What is measured, with its unit, as the docs' table names it. */
  measure: string;
  /** The goal. Missing it fails the run. */
  atLeast?: number;
  atMost?: number;
  /** Set by hand on a goal that is not met yet. The run then fails only if the figure gets worse. */
  knownMiss?: boolean;
  /** For a figure with no goal: which way is a fall. */
  higherIsBetter?: boolean;
  /** It varies too much between machines or runs to be compared with the published figure. Only its goal counts. */
  varies?: boolean;
  /** The share by which a run may be worse than the published figure. */
  noise?: number;
  /** Written by `npm run bench -- --publish`. */
  published?: number;
}

export interface Part {
  /** The argument that it cannot run without. `npm run bench` then runs it only by name. */
  needs?: string;
  /** Where the published figures were measured. */
  machine?: string;
  /** The files that their texts came from, if they were not generated. */
  texts?: string;
  figures: Record<string, Figure>;
}

const FOLDER = new URL("figures/", import.meta.url);
const USUAL_NOISE = 0.15;

export const PARTS = readdirSync(FOLDER).map((file) => file.replace(".json", ""));

export function readPart(name: string): Part {
  return JSON.parse(readFileSync(new URL(`${name}.json`, FOLDER), "utf8"));
}

/** Gives the function that prints a figure beside its goal, and fails the run if it is missed or has fallen. */
export function figuresOf(name: string): (id: string, value: number, detail?: string) => void {
  return (id, value, detail) => {
    const part = readPart(name);
    const figure = part.figures[id];
    if (!figure || !Number.isFinite(value)) throw new Error(`${name} has no figure "${id}" that could be ${value}.`);
    const rounded = Math.abs(value) >= 100 ? Math.round(value) : Number(value.toPrecision(3));
    const machine = process.env.BENCH_PUBLISH_FROM;
    const fault = faultOf(figure, value);
    const goal = `goal: ${goalOf(figure)}${meetsGoal(figure, value) ? "" : ", missed"}`;
    console.log(
      `${figure.measure}: ${rounded} (${goal}; published: ${figure.published ?? "none"})${fault ? ` ${fault}` : ""}`,
    );
    if (detail) console.log(`  ${detail}`);
    if (fault) process.exitCode = 1;
    if (!machine) return;
    figure.published = rounded;
    const published: Part = { needs: part.needs, machine, texts: textFiles(name), figures: part.figures };
    writeFileSync(new URL(`${name}.json`, FOLDER), `${JSON.stringify(published, null, 2)}\n`);
  };
}

/** Only the engine's races read `--queries` and `--sentences`. The other parts need more texts than a file holds. */
function textFiles(name: string): string | undefined {
  const files = name === "engine" ? [process.env.BENCH_QUERIES, process.env.BENCH_SENTENCES] : [];
  return files.flatMap((file) => (file ? `\`${basename(file)}\`` : [])).join(" and ") || undefined;
}

export function faultOf(figure: Figure, value: number): "FAILED" | "FALLEN" | undefined {
  const { published, noise = USUAL_NOISE, higherIsBetter = figure.atLeast !== undefined } = figure;
  if (!figure.knownMiss && !meetsGoal(figure, value)) return "FAILED";
  if (published === undefined || figure.varies) return undefined;
  const fall = higherIsBetter ? published - value : value - published;
  return fall > noise * Math.abs(published) ? "FALLEN" : undefined;
}

function meetsGoal({ atLeast = -Infinity, atMost = Infinity }: Figure, value: number): boolean {
  return value >= atLeast && value <= atMost;
}

function goalOf({ atLeast, atMost }: Figure): string {
  if (atLeast !== undefined) return `at least ${atLeast}`;
  return atMost === undefined ? "none" : `at most ${atMost}`;
}

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

/** A benchmark's size: `full`, or `quick` under `--quick`. */
export function sized(full: number, quick: number): number {
  return process.env.BENCH_QUICK ? quick : full;
}

/** The CPU time of all this process's threads, which a busy machine disturbs less than it does the clock. */
export function cpuSecondsOf(work: () => unknown): number {
  const start = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1e6;
}
