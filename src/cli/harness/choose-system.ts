import { KeyslipError } from "../../keyslip-error.js";
import { commandSystem } from "../../runners/command.js";
import { httpSystem } from "../../runners/http.js";
import { ispellSystem } from "../../runners/ispell.js";
import type { Purpose, System } from "../../runners/system.js";
import type { HarnessFlags } from "./harness-flags.js";

export function chooseSystem(flags: HarnessFlags, purpose: Purpose): System {
  const { command, ispell, url, timeout: timeoutSeconds, maxRetryWait: maxRetryWaitSeconds } = flags;
  if (command?.trim()) return commandSystem({ command, timeoutSeconds }, purpose, flags.ranked === true);
  if (ispell?.trim()) return ispellSystem({ command: ispell, timeoutSeconds });
  if (url) return httpSystem({ ...flags, url, timeoutSeconds, maxRetryWaitSeconds }, purpose);
  if (purpose === "finding") {
    throw new KeyslipError("no-system", "Name the system to score with --command or --url. See --help.");
  }
  throw new KeyslipError("no-corrector", "Name the corrector to score with --command, --ispell or --url. See --help.");
}
