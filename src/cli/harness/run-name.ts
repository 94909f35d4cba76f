import { createHash } from "node:crypto";
import { basename } from "node:path";
import type { HarnessFlags } from "./harness-flags.js";

/**
 * Names a run by its file and its system, and by a hash that tells it from another with other arguments or options.
 * Arguments, paths and queries are not shown, since they may hold a key.
 */
export function runName(path: string | undefined, flags: HarnessFlags, options: object): string {
  const { command, ispell, url, body, answer } = flags;
  const hash = createHash("sha256").update(JSON.stringify([path, command, ispell, url, body, answer, options]));
  const file = path === undefined || path === "-" ? "standard input" : basename(path);
  const system = url ? new URL(url).hostname : programOf(ispell ?? command ?? "");
  return `${file} with ${system} (${hash.digest("hex").slice(0, 6)})`;
}

/** "python3 correct.py", of `KEY=1 /usr/bin/python3 correct.py --fast`. */
function programOf(command: string): string {
  const words = command.replace(/^\s*(\w+=("[^"]*"|'[^']*'|\S)*\s+)*/, "").match(/"[^"]*"|'[^']*'|\S+/g) ?? [];
  const [program = "", script = ""] = words.map((word) => basename(word.replace(/["']/g, "")));
  return /^\w[\w-]*\.\w{1,4}$/.test(script) ? `${program} ${script}` : program;
}
