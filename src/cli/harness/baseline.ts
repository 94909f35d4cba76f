import { readFile } from "node:fs/promises";
import { KeyslipError } from "../../keyslip-error.js";
import { FORMAT_OF, type ReportKind, reportKind } from "../../operations/compare.js";

/** What a run needs of its baseline. */
export interface BaselineRules<Baseline> {
  kind: ReportKind;
  fingerprint: string;
  /** Checks the fields that the gate uses. */
  check(stored: unknown, path: string): Baseline;
  /** How the baseline was scored differently from this run, if it was. */
  mismatch(baseline: Baseline): string | undefined;
}

const COMMAND_OF: Record<ReportKind, string> = { evaluate: "keyslip eval", score: "keyslip score" };

/** Reads an earlier report, and refuses it unless it scored the same typos by the same rules. */
export async function readBaseline<Baseline extends { fingerprint: string }>(
  path: string,
  { kind, fingerprint, check, mismatch }: BaselineRules<Baseline>,
): Promise<Baseline> {
  const remedy = "Run without --baseline, and with --json, to make a new one.";
  const refuse = (why: string) => new KeyslipError("invalid-baseline", `The baseline ${path} ${why}. ${remedy}`);
  let stored: { format?: unknown } | null;
  try {
    stored = JSON.parse(new TextDecoder().decode(await readFile(path)));
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw refuse(code ? `cannot be read (${code})` : "is not JSON");
  }
  if (reportKind(stored) !== kind) throw refuse(`is not a report of ${COMMAND_OF[kind]}`);
  if (stored?.format !== FORMAT_OF[kind]) throw refuse(`has format ${stored?.format}, not ${FORMAT_OF[kind]}`);

  const baseline = check(stored, "baseline");
  if (baseline.fingerprint !== fingerprint) {
    throw refuse("was made from other typos: the file, the seed or a typing option has changed");
  }
  const difference = mismatch(baseline);
  if (difference) throw refuse(difference);
  return baseline;
}
