import { execFile } from "node:child_process";
import { cpSync, existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { afterAll } from "vitest";
import { ROOT } from "./server.js";

/** A new folder outside the checkout, removed after the file's tests. Call it at the top level of a test file. */
export function scratchFolder(name: string): string {
  const folder = mkdtempSync(join(tmpdir(), `keyslip-${name}-`));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Runs a program to its end and returns its standard output. A failure shows all its output. */
export async function runIn(cwd: string, [program, ...args]: string[], env: NodeJS.ProcessEnv = {}): Promise<string> {
  // npm passes its own project's folder down to scripts, where a nested npm would take it up.
  const inherited = Object.entries(process.env).filter(([name]) => !/^(npm_config_local_prefix|NODE_ENV)$/.test(name));
  const options = { cwd, env: { ...Object.fromEntries(inherited), ...env }, maxBuffer: 64 * 1024 * 1024 };
  const { stdout } = await promisify(execFile)(program, args, options).catch((error) => {
    throw new Error(`${error.message}\n${error.stdout}`);
  });
  return stdout;
}

/** Copies what a fresh clone would hold, with uncommitted changes. */
export async function copyCheckout(destination: string): Promise<void> {
  const files = await runIn(ROOT, ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]);
  for (const file of files.split("\0")) {
    if (file !== "" && existsSync(join(ROOT, file))) cpSync(join(ROOT, file), join(destination, file));
  }
}
