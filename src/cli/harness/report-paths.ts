import { type Stats, statSync } from "node:fs";
import { resolve } from "node:path";
import { KeyslipError } from "../../keyslip-error.js";
import { checkOutput, isStandardOutput } from "../output/write-output.js";

export interface ReportPaths {
  html?: string;
  json?: string;
  junit?: string;
  baseline?: string;
}

/** Refuses reports that would replace an input or each other. Returns where the table can go without spoiling one. */
export function checkReportPaths({ html, json, junit, baseline }: ReportPaths, inputs: Stats[]): NodeJS.WriteStream {
  const paths = [html, json, junit].filter((path) => path !== undefined);
  const standard = baseline === undefined ? undefined : statSync(baseline, { throwIfNoEntry: false });
  for (const path of paths) {
    for (const input of inputs) checkOutput(path, input);
    const existing = statSync(path, { throwIfNoEntry: false });
    // A failing run would otherwise make itself the standard for the next one.
    if (standard && existing?.dev === standard.dev && existing.ino === standard.ino) {
      throw new KeyslipError("output-is-input", `${path} is the baseline. To replace it, run without --baseline.`);
    }
  }
  if (new Set(paths.map((path) => (isStandardOutput(path) ? "-" : resolve(path)))).size < paths.length) {
    throw new KeyslipError("invalid-value", "--html, --json and --junit each need a file of their own.");
  }
  return paths.some(isStandardOutput) ? process.stderr : process.stdout;
}
