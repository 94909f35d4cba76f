import { readFile } from "node:fs/promises";
import { Type } from "@sinclair/typebox";
import { KeyslipError } from "../../keyslip-error.js";
import { checker } from "../../schemas/checker.js";
import { type Difference, EvaluateResponse, REPORT_FORMAT } from "../../schemas/evaluate.js";

const { fingerprint, ignore, overall, byType, byDifficulty, falseCorrections } = EvaluateResponse.properties;

// Open, so that a report with fields added later still serves.
const checkBaseline = checker(Type.Object({ fingerprint, ignore, overall, byType, byDifficulty, falseCorrections }));

export type Baseline = ReturnType<typeof checkBaseline>;

/** Reads an earlier report, and refuses it unless it scored the same typos by the same rules. */
export async function readBaseline(
  path: string,
  test: { fingerprint: string; ignore: Difference[] },
): Promise<Baseline> {
  const refuse = (why: string) => new KeyslipError("invalid-baseline", `The baseline ${path} ${why}`);
  const remedy = "Run without --baseline, and with --json, to make a new one.";
  let stored: { format?: unknown } | null;
  try {
    stored = JSON.parse(new TextDecoder().decode(await readFile(path)));
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw refuse(`${code ? `cannot be read (${code})` : "is not JSON"}. ${remedy}`);
  }
  if (typeof stored?.format !== "number") throw refuse(`is not a report of keyslip eval. ${remedy}`);
  if (stored.format !== REPORT_FORMAT) throw refuse(`has format ${stored.format}, not ${REPORT_FORMAT}. ${remedy}`);

  const baseline = checkBaseline(stored, "baseline");
  const [was, is] = [baseline, test].map(({ ignore }) => [...new Set(ignore)].sort().join(" and ") || "nothing");
  if (was !== is) throw refuse(`ignores ${was}, but this run ignores ${is}. ${remedy}`);
  if (baseline.fingerprint !== test.fingerprint) {
    throw refuse(`was made from other typos: the file, the seed or a typing option has changed. ${remedy}`);
  }
  return baseline;
}
