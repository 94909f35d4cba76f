import type { Readable } from "node:stream";
import { execa, execaSync } from "execa";
import { cleanUpOnStop } from "../clean-up-on-stop.js";

export interface ProcessGroup {
  stdout: Readable;
  /** Settles when the command itself ends: with how it failed, or with undefined for status 0. */
  ended: Promise<string | undefined>;
  /** The end of its standard error so far. */
  stderr(): string;
  /** Ends the command and all that it started. This also happens if keyslip is stopped first. */
  kill(): void;
}

const STDERR_KEPT = 2000;
const IS_WINDOWS = process.platform === "win32";

/** Starts a shell command in a process group of its own, since execa alone would end only the shell. */
export function startProcessGroup(command: string, input: Readable, env?: NodeJS.ProcessEnv): ProcessGroup {
  const child = execa(command, { shell: true, detached: !IS_WINDOWS, buffer: false, reject: false, env });
  // A program that stops reading is judged by its status and its answers.
  input.pipe(child.stdin).on("error", () => {});
  let stderr = "";
  child.stderr.setEncoding("utf8").on("data", (text: string) => {
    stderr = (stderr + text).slice(-STDERR_KEPT);
  });

  // execa's own promise also waits for the streams, which something that the command started may hold open.
  const ended = new Promise<string | undefined>((resolve) => {
    child.on("exit", (status, signal) => {
      if (signal) resolve(`was killed by ${signal}`);
      else resolve(status === 0 ? undefined : `exited with status ${status}`);
    });
    void child.then(({ code }) => resolve(`could not be started (${code})`));
  });

  const kill = cleanUpOnStop(() => {
    for (const stream of [input, child.stdin, child.stdout, child.stderr]) stream.destroy();
    if (child.pid === undefined) return;
    try {
      if (!IS_WINDOWS) process.kill(-child.pid, "SIGKILL");
      else if (child.exitCode === null) execaSync("taskkill", ["/pid", String(child.pid), "/t", "/f"]);
    } catch {
      // The whole group has ended already.
    }
  });
  return { stdout: child.stdout, ended, stderr: () => stderr, kill };
}
