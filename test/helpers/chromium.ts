import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { type Browser, chromium } from "playwright-core";

const NAMES = ["chromium", "chromium-browser", "google-chrome"];

/** The program that CHROMIUM names, or the first Chromium on PATH. */
export function chromiumPath(names = NAMES): string {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const candidates = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const executablePath = process.env.CHROMIUM || candidates.find((path) => existsSync(path));
  if (!executablePath)
    throw new Error(`None of ${names.join(", ")} is on PATH. Install one, or set CHROMIUM to its path.`);
  return executablePath;
}

/** The headless shell is the same engine without the browser round it, and opens pages in half the time. */
export function launchChromium(): Promise<Browser> {
  // In a locale without UTF-8, a download whose name has an accent is saved as "download".
  const env = { ...process.env, LC_ALL: "C.UTF-8" };
  return chromium.launch({ executablePath: chromiumPath(["chromium-headless-shell", ...NAMES]), env });
}
