import { type ChildProcess, type SpawnOptions, spawn } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";

/** The built command. `npm test` builds it first. */
export const CLI = fileURLToPath(new URL("../../dist/cli/main.js", import.meta.url));

export interface CliResult {
  status: number | null;
  signal: NodeJS.Signals | null;
  stdout: string;
  stderr: string;
}

/** Starts `keyslip` with its standard input open. It is killed if it outlives the test. */
export function startCli(
  args: string[],
  options: SpawnOptions = {},
): { child: ChildProcess; done: Promise<CliResult> } {
  const env = { ...process.env, FORCE_COLOR: undefined, NO_COLOR: undefined, ...options.env };
  const child = spawn(process.execPath, [CLI, ...args], { ...options, env });
  onTestFinished(() => void child.kill("SIGKILL"));
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"] as const) {
    child[name]?.setEncoding("utf8").on("data", (text) => {
      output[name] += text;
    });
  }
  // The command may stop before it has read everything.
  child.stdin?.on("error", () => {});
  const done = new Promise<CliResult>((resolve) =>
    child.on("close", (status, signal) => resolve({ status, signal, ...output })),
  );
  return { child, done };
}

/** Runs `keyslip` to its end, with `input` on standard input. */
export function runCli(
  args: string[],
  { input, ...options }: SpawnOptions & { input?: string | Uint8Array } = {},
): Promise<CliResult> {
  const { child, done } = startCli(args, options);
  child.stdin?.end(input);
  return done;
}

/** A folder with these files, removed when the test ends. */
export function folderWith(files: Record<string, string | Uint8Array> = {}): string {
  const folder = mkdtempSync(join(tmpdir(), "keyslip-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  return folder;
}
