// Runs the `console` blocks of the guides, puts their real output in, and photographs the corrector's report.
// Needs a build, aspell with English, Meilisearch and Chromium.
import { spawnSync } from "node:child_process";
import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { launchChromium } from "../test/helpers/chromium.js";

const inRepository = (path: string): string => fileURLToPath(new URL(`../${path}`, import.meta.url));
const BLOCK = /(?<=```console\n\$ )((?:.*\\\n)*.*\n)[\s\S]*?(?=```)/g;
const ASSIGNMENT = /^[A-Z]+=/;

function rerunGuide(guide: string, cwd: string, variables: Record<string, string> = {}): void {
  const program = { NO_COLOR: "1", NODE: process.execPath, CLI: inRepository("dist/cli/main.js") };
  const env = { ...process.env, ...program, ...variables };
  let preamble = 'keyslip() { "$NODE" "$CLI" "$@"; }\n';
  const rerun = readFileSync(inRepository(guide), "utf8").replace(BLOCK, (_, command: string) => {
    const { status, stdout, stderr } = spawnSync("sh", ["-c", preamble + command], { cwd, env, encoding: "utf8" });
    if (status !== (/^FAIL/m.test(stdout) ? 1 : 0))
      throw new Error(`${command}ended with status ${status}:\n${stderr}`);
    if (ASSIGNMENT.test(command)) preamble += command;
    return command + stdout;
  });
  writeFileSync(inRepository(guide), rerun);
}

async function photograph(report: string): Promise<void> {
  const browser = await launchChromium();
  try {
    const page = await browser.newPage({ viewport: { width: 1040, height: 1100 }, colorScheme: "light" });
    await page.goto(pathToFileURL(report).href);
    await page.screenshot({ path: inRepository("docs/images/report.png") });
  } finally {
    await browser.close();
  }
}

const shop: { withShop(use: (url: string) => void): Promise<void> } = await import(
  inRepository("examples/meilisearch/shop.js")
);
const folder = mkdtempSync(join(tmpdir(), "keyslip-guide-"));
try {
  copyFileSync(inRepository("examples/sentences/en.txt"), join(folder, "sentences.txt"));
  copyFileSync(inRepository("examples/meilisearch/consultas.csv"), join(folder, "consultas.csv"));
  rerunGuide("docs/corrector.md", folder);
  await photograph(join(folder, "report.html"));
  await shop.withShop((url) => rerunGuide("docs/search.md", folder, { MEILI_URL: url }));
} finally {
  rmSync(folder, { recursive: true });
}
