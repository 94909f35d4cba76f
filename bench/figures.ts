// Goals and published figures. bench/figures/PART.json holds those of the benchmark bench/PART.ts.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";

export interface Figure {
  /** What is measured, with its unit, as the docs' table names it. */
  measure: string;
  /** The goal. A figure with neither has none, and `higherIsBetter` says which way is a fall. */
  atLeast?: number;
  atMost?: number;
  higherIsBetter?: boolean;
  /** The goal is a promise to users: missing it fails the run, and nothing else does. */
  promised?: boolean;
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
  figures: Record<string, Figure>;
}

const FOLDER = new URL("figures/", import.meta.url);
const USUAL_NOISE = 0.15;

export const PARTS = readdirSync(FOLDER).map((file) => file.replace(".json", ""));

export function readPart(name: string): Part {
  return JSON.parse(readFileSync(new URL(`${name}.json`, FOLDER), "utf8"));
}

/** Gives the function that prints a figure beside its goal, and makes the benchmark fail if it has fallen. */
export function figuresOf(name: string): (id: string, value: number, detail?: string) => void {
  return (id, value, detail) => {
    const part = readPart(name);
    const figure = part.figures[id];
    if (!figure || !Number.isFinite(value)) throw new Error(`${name} has no figure "${id}" that could be ${value}.`);
    const rounded = Math.abs(value) >= 100 ? Math.round(value) : Number(value.toPrecision(3));
    const machine = process.env.BENCH_PUBLISH_FROM;
    const fault = faultOf(machine ? { ...figure, published: value } : figure, value);
    const goal = `goal: ${goalOf(figure)}${meetsGoal(figure, value) ? "" : ", missed"}`;
    console.log(
      `${figure.measure}: ${rounded} (${goal}; published: ${figure.published ?? "none"})${fault ? ` ${fault}` : ""}`,
    );
    if (detail) console.log(`  ${detail}`);
    if (fault) process.exitCode = 1;
    if (!machine) return;
    figure.published = rounded;
    const published: Part = { needs: part.needs, machine, figures: part.figures };
    writeFileSync(new URL(`${name}.json`, FOLDER), `${JSON.stringify(published, null, 2)}\n`);
  };
}

export function faultOf(figure: Figure, value: number): "FAILED" | "FALLEN" | undefined {
  const { promised, published, noise = USUAL_NOISE, higherIsBetter = figure.atLeast !== undefined } = figure;
  if (promised || published === undefined) return meetsGoal(figure, value) ? undefined : "FAILED";
  const fall = higherIsBetter ? published - value : value - published;
  return fall > noise * Math.abs(published) ? "FALLEN" : undefined;
}

export function meetsGoal({ atLeast = -Infinity, atMost = Infinity }: Figure, value: number): boolean {
  return value >= atLeast && value <= atMost;
}

export function goalOf({ atLeast, atMost }: Figure): string {
  if (atLeast !== undefined) return `at least ${atLeast}`;
  return atMost === undefined ? "none" : `at most ${atMost}`;
}

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}
