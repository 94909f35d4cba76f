// What the service's benchmarks share.
import { execFileSync } from "node:child_process";
import type { TestServer } from "../test/helpers/server.js";

export const SENTENCE = "The quick brown fox jumps over the lazy dog.";

/** The process's resident memory, worker threads included. */
export function residentMb({ process: { pid } }: TestServer): number {
  return Math.round(Number(execFileSync("ps", ["-o", "rss=", "-p", String(pid)])) / 1024);
}

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

/** Prints a figure beside its target, and makes the benchmark fail if it is missed. */
export function check(figure: string, target: string, isMet: boolean): void {
  console.log(`${figure} (target: ${target})${isMet ? "" : " MISSED"}`);
  if (!isMet) process.exitCode = 1;
}
