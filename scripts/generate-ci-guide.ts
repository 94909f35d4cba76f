// Runs the `console` blocks of docs/ci-gate.md, puts their real output in, and photographs the report that they make.
// Needs a build, aspell with English, and Chromium.
import { spawnSync } from "node:child_process";
import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { launchChromium } from "../test/helpers/chromium.js";

const inRepository = (path: string) => fileURLToPath(new URL(`../${path}`, import.meta.url));
const GUIDE = inRepository("docs/ci-gate.md");
const BLOCK = /(?<=```console\n\$ )((?:.*\\\n)*.*\n)[\s\S]*?(?=```)/g;

function outputOf(command: string, cwd: string): string {
  const env = { ...process.env, NO_COLOR: "1", NODE: process.execPath, CLI: inRepository("dist/cli/main.js") };
  const script = `keyslip() { "$NODE" "$CLI" "$@"; }\n${command}`;
  const { status, stdout, stderr } = spawnSync("sh", ["-c", script], { cwd, env, encoding: "utf8" });
  if (status !== (/^FAIL/m.test(stdout) ? 1 : 0)) throw new Error(`${command}ended with status ${status}:\n${stderr}`);
  return stdout;
}

async function photograph(report: string): Promise<void> {
  const browser = await launchChromium();
  try {
    const page = await browser.newPage({ viewport: { width: 1040, height: 800 }, colorScheme: "light" });
    await page.goto(pathToFileURL(report).href);
    const end = await page.locator(".failures li").nth(2).boundingBox();
    const clip = { x: 0, y: 0, width: 1040, height: end?.y ?? 800 };
    await page.screenshot({ path: inRepository("docs/images/report.png"), fullPage: true, clip });
  } finally {
    await browser.close();
  }
}

const folder = mkdtempSync(join(tmpdir(), "keyslip-guide-"));
try {
  copyFileSync(inRepository("examples/sentences/en.txt"), join(folder, "sentences.txt"));
  const guide = readFileSync(GUIDE, "utf8").replace(BLOCK, (_, command: string) => command + outputOf(command, folder));
  await photograph(join(folder, "report.html"));
  writeFileSync(GUIDE, guide);
} finally {
  rmSync(folder, { recursive: true });
}
