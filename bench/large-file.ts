// Puts a generated text file through `keyslip batch`, beside a plain copy of it, and fails if memory passes the target.
// Usage: npm run bench:large-file -- [MEGABYTES, default 1000]
import { spawnSync } from "node:child_process";
import { appendFileSync, createReadStream, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import seedrandom from "seedrandom";
import { formatTable } from "../dist/cli/format-table.js";
import { loadLexicon } from "../dist/lexicon/load-lexicon.js";

const MEGABYTE = 1_000_000;
const TARGET_MEGABYTES = 300;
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

const megabytes = Number(process.argv[2] ?? 1000);
if (!Number.isInteger(megabytes) || megabytes < 1) throw new Error("The size is a whole number of megabytes.");

const folder = mkdtempSync(join(tmpdir(), "keyslip-bench-"));
try {
  const [input, output] = [join(folder, "in.txt"), join(folder, "out.txt")];
  const lines = generate(input, megabytes);
  const copy = measure(["-e", COPY, input, output]);
  rmSync(output);
  const batch = measure([CLI, "batch", input, "--seed", "1", "-o", output]);
  const linesOut = await countLines(output);

  const rows = Object.entries({ "plain copy": copy, "keyslip batch": batch }).map(([name, { seconds, peak }]) => [
    name,
    seconds.toFixed(1),
    (megabytes / seconds).toFixed(1),
    (seconds / copy.seconds).toFixed(1),
    peak.toFixed(0),
    (peak / copy.peak).toFixed(1),
  ]);
  console.log(`${megabytes} MB, ${lines} lines in and ${linesOut} out, Node ${process.version}\n`);
  console.log(formatTable(["", "seconds", "MB/s", "× copy", "peak MB", "× copy"], rows, { right: [1, 2, 3, 4, 5] }));
  const isMet = batch.peak < TARGET_MEGABYTES && linesOut === lines;
  console.log(`Every line, in under ${TARGET_MEGABYTES} MB: ${isMet ? "met" : "MISSED"}`);
  if (!isMet) process.exitCode = 1;
} finally {
  rmSync(folder, { recursive: true });
}
