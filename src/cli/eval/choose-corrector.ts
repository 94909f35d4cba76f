import { KeyslipError } from "../../keyslip-error.js";
import { commandCorrector } from "../../runners/command.js";
import { httpCorrector } from "../../runners/http.js";
import { ispellCorrector } from "../../runners/ispell.js";
import type { Corrector } from "../../runners/system.js";
import type { EvalFlags } from "./eval-flags.js";

export function chooseCorrector(flags: EvalFlags): Corrector {
  const { command, ispell, url, timeout: timeoutSeconds } = flags;
  if (command?.trim()) return commandCorrector({ command, timeoutSeconds }, flags.ranked === true);
  if (ispell?.trim()) return ispellCorrector({ command: ispell, timeoutSeconds });
  if (url) return httpCorrector({ ...flags, url, timeoutSeconds });
  throw new KeyslipError("no-corrector", "Name the corrector to score with --command, --ispell or --url. See --help.");
}
