import { KeyslipError } from "../../keyslip-error.js";
import { commandCorrector } from "./command-corrector.js";
import type { Corrector } from "./corrector.js";
import type { EvalFlags } from "./eval-flags.js";
import { httpCorrector } from "./http-corrector.js";
import { ispellCorrector } from "./ispell-corrector.js";

export function chooseCorrector(flags: EvalFlags): Corrector {
  const { command, ispell, url, timeout: timeoutSeconds } = flags;
  if (command?.trim()) return commandCorrector({ command, timeoutSeconds }, flags.ranked === true);
  if (ispell?.trim()) return ispellCorrector({ command: ispell, timeoutSeconds });
  if (url) return httpCorrector({ ...flags, url, timeoutSeconds });
  throw new KeyslipError("no-corrector", "Name the corrector to score with --command, --ispell or --url. See --help.");
}
