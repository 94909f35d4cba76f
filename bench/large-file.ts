// Puts a generated text file through `keyslip batch`, beside a plain copy of it. Argument: its megabytes.
import { spawnSync } from "node:child_process";
import { appendFileSync, createReadStream, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import seedrandom from "seedrandom";
import { loadLexicon } from "../dist/lexicon/load-lexicon.js";
import { figuresOf } from "./figures.js";

const MEGABYTE = 1_000_000;
const CLI = fileURLToPath(new URL("../dist/cli/main.js", import.meta.url));
const COPY = "fs.createReadStream(process.argv[1]).pipe(fs.createWriteStream(process.argv[2]))";
/** Makes a process report its own peak resident memory, in KiB, on descriptor 3. */
const REPORT_PEAK = `data:text/javascript,import { writeSync } from "node:fs";
  process.on("exit", () => writeSync(3, String(process.resourceUsage().maxRSS)));`;

/** Lines of 3 to 14 English words, commoner words more often. Returns how many there are. */
function generate(path: string, megabytes: number): number {
  const words = loadLexicon("en")?.words ?? [];
  const random = seedrandom.alea("large-file");
  const word = () => words[Math.floor(words.length ** random()) - 1];
  let lines = 0;
  for (let written = 0; written < megabytes; written++) {
    let text = "";
    for (; text.length < MEGABYTE; lines++) {
      text += `${Array.from({ length: 3 + Math.floor(12 * random()) }, word).join(" ")}.\n`;
    }
    appendFileSync(path, text);
  }
  return lines;
}

function measure(args: string[]): { seconds: number; peak: number } {
  const start = performance.now();
  const { status, output } = spawnSync(process.execPath, ["--import", REPORT_PEAK, ...args], {
    stdio: ["ignore", "inherit", "inherit", "pipe"],
  });
  if (status !== 0) throw new Error(`The run ended with status ${status}.`);
  return { seconds: (performance.now() - start) / 1000, peak: (Number(output[3]) * 1024) / MEGABYTE };
}

async function countLines(path: string): Promise<number> {
  let lines = 0;
  for await (const chunk of createReadStream(path)) {
    for (let at = chunk.indexOf(10); at >= 0; at = chunk.indexOf(10, at + 1)) lines++;
  }
  return lines;
}

const megabytes = Number(process.argv[2] ?? 200);
if (!Number.isInteger(megabytes) || megabytes < 1) throw new Error("The size is a whole number of megabytes.");

const folder = mkdtempSync(join(tmpdir(), "keyslip-bench-"));
try {
  const [input, output] = [join(folder, "in.txt"), join(folder, "out.txt")];
  const lines = generate(input, megabytes);
  const copy = measure(["-e", COPY, input, output]);
  rmSync(output);
  const batch = measure([CLI, "batch", input, "--seed", "1", "-o", output]);
  const linesOut = await countLines(output);

  if (linesOut !== lines) throw new Error(`${lines} lines went in, and ${linesOut} came out.`);

  const record = figuresOf("large-file");
  record("peak", batch.peak, `on ${megabytes} MB; a plain copy takes ${Math.round(copy.peak)} MB`);
  record("time", batch.seconds / copy.seconds, `${batch.seconds.toFixed(1)} s`);
} finally {
  rmSync(folder, { recursive: true });
}
