import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { commandSystem } from "../../../src/runners/command.js";
import { ispellSystem } from "../../../src/runners/ispell.js";
import { answersOf } from "../../helpers/answers.js";
import { folderWith, runCli, startCli } from "../../helpers/cli.js";
import { until } from "../../helpers/server.js";

const PRELUDE = `const fs = require("node:fs");
const all = () => fs.readFileSync(0, "utf8");
const eachLine = (handle) => require("node:readline").createInterface({ input: process.stdin }).on("line", handle);
`;

/** A Node program with this source, and the folder that it is in. */
function program(source, timeoutSeconds = 30) {
  const folder = folderWith({ "corrector.cjs": PRELUDE + source });
  return { command: `"${process.execPath}" "${join(folder, "corrector.cjs")}"`, timeoutSeconds, folder };
}

const ask = (source, texts, isRanked = false) =>
  answersOf(commandSystem(program(source), "correcting", isRanked), texts);

describe("a command", () => {
  it.each([
    ["line by line", "eachLine((line) => console.log(line.toUpperCase()))"],
    ["only when its input ends", "process.stdout.write(all().toUpperCase())"],
    [
      "with CRLF and no last line break",
      "process.stdout.write(all().toUpperCase().trim().replaceAll('\\n', '\\r\\n'))",
    ],
    ["while flooding standard error", "eachLine((line) => { console.error(line); console.log(line.toUpperCase()) })"],
  ])("may answer %s, with far more text than a pipe holds", async (_, source) => {
    const texts = Array.from({ length: 3000 }, (_, index) => `año ${index} 👍 ${"é".repeat(200)}`);
    expect(await ask(source, texts)).toEqual(texts.map((text) => text.toUpperCase()));
  });

  it("gets a text with line breaks as several lines, and shell syntax as text", async () => {
    const texts = ["a\r\nb\rc", "", "$(exit 1) `x` \u2028 ;"];
    const source = "process.stdout.write(all().replace(/([^\\n]*)\\n/g, '<$1>\\n'))";
    expect(await ask(source, texts)).toEqual(["<a>\r\n<b>\r<c>", "<>", `<${texts[2]}>`]);
  });

  it("may give ranked lists", async () => {
    const source = "eachLine((line) => console.log(JSON.stringify(line === 'none' ? [] : [line + 1, line + 2])))";
    expect(await ask(source, ["a", "none", "b\nnone"], true)).toEqual([["a1", "a2"], [], ["b1\nnone", "b2\nnone"]]);
    await expect(ask("console.log('cat')", ["a"], true)).rejects.toThrow("is not the JSON list that --ranked needs");
  });
});

describe("keyslip eval, with a corrector that has started a process of its own,", () => {
  /** Starts a helper that would run for a minute with the command's output open, and notes both process ids. */
  const START_HELPER = `
    const helper = require("node:child_process").spawn(process.execPath, ["-e", "setTimeout(() => {}, 6e4)"], { stdio: ["ignore", 1, 2] });
    helper.unref();
    fs.writeFileSync(__dirname + "/draft", JSON.stringify([process.pid, helper.pid]));
    fs.renameSync(__dirname + "/draft", __dirname + "/pids");`;
  const HANG = "setTimeout(() => {}, 6e4)";

  function isRunning(pid) {
    try {
      process.kill(pid, 0);
      // In a container, nothing may collect an orphan that has ended.
      return !existsSync("/proc/self") || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, "utf8"));
    } catch {
      return false;
    }
  }

  async function expectAllEnded(folder) {
    const pids = JSON.parse(readFileSync(join(folder, "pids"), "utf8"));
    await expect.poll(() => pids.filter(isRunning), { timeout: 10_000 }).toEqual([]);
  }

  // The time-out must outlast the program's start on a busy machine.
  const evaluate = (command, flag = "--command") =>
    runCli(["eval", flag, command, "--timeout", "6"], { input: "some text\nmore text\n" });

  it.each([
    ["hangs", HANG, /hung after answering 0 of 2 lines: no answer came for 6 s/],
    ["never ends", `process.stdout.write(all()); ${HANG}`, /hung after answering 2 of 2 lines: it did not end/],
    ["ignores SIGTERM", `process.on("SIGTERM", () => {}); ${HANG}`, /hung after answering 0 of 2/],
    [
      "dies",
      "console.log('a'); console.error('no model'); process.exitCode = 7",
      /status 7 after answering 1 of 2.*no model/s,
    ],
    ["dies after its answers", "process.stdout.write(all()); process.exitCode = 1", /status 1 after answering 2 of 2/],
    ["is killed", "process.kill(process.pid, 'SIGKILL')", /killed by SIGKILL|status 137/],
    // The helper holds the output open, and might still answer.
    ["gives too few lines", "console.log('a')", /hung after answering 1 of 2 lines/],
    ["greets", "console.log('Loading'); process.stdout.write(all())", /too many lines/],
    ["chatters", "setInterval(() => console.log('y'), 1)", /too many lines/],
    ["writes an endless line", "setInterval(() => process.stdout.write('y'.repeat(1e6)), 1)", /a line without an end/],
    ["writes Latin-1", `process.stdout.write(Buffer.from('ñ\\nb\\n', 'latin1')); ${HANG}`, /not UTF-8/],
  ])("ends with status 3 and leaves no process when it %s", async (_, source, message) => {
    const { command, folder } = program(START_HELPER + source);
    expect(await evaluate(command)).toMatchObject({ status: 3, stdout: "", stderr: expect.stringMatching(message) });
    await expectAllEnded(folder);
  });

  it("does the same when it is no ispell program", async () => {
    const { command, folder } = program(`${START_HELPER} console.log("Loading"); ${HANG}`);
    const stderr = expect.stringContaining("not the ispell pipe protocol");
    expect(await evaluate(command, "--ispell")).toMatchObject({ status: 3, stderr });
    await expectAllEnded(folder);
  });

  it("leaves no process when it succeeds", async () => {
    const { command, folder } = program(`${START_HELPER} process.stdout.write(all())`);
    expect((await evaluate(command)).status).toBe(0);
    await expectAllEnded(folder);
  });

  it("leaves no process when it is interrupted", async () => {
    const { command, folder } = program(START_HELPER + HANG);
    const { child, done } = startCli(["eval", "--command", command]);
    child.stdin.end("some text\n");
    await until(() => existsSync(join(folder, "pids")));
    child.kill("SIGINT");
    expect((await done).signal).toBe("SIGINT");
    await expectAllEnded(folder);
  });
});

describe("the ispell protocol", () => {
  const checker = (length) => `
    const known = { cst: "cat, cut", dgo: "dog, do go", ñino: "niño" };
    console.log("@(#) A spellchecker");
    eachLine((line) => {
      if (line[0] !== "^" || Buffer.byteLength(line) > 8000) process.exit(9);
      for (const { 0: word, index } of line.matchAll(/\\p{L}+/gu)) {
        const offset = ${length}(line.slice(0, index));
        console.log(known[word] ? ["&", word, 2, offset + ":", known[word]].join(" ") : word === "zz" ? "# zz " + offset : "*");
      }
      console.log();
    })`;
  const check = (source, texts) => answersOf(ispellSystem(program(source)), texts);

  it.each([
    ["characters", "((text) => [...text].length)"],
    ["bytes", "Buffer.byteLength"],
  ])("finds each flagged word when offsets count %s", async (_, length) => {
    const long = "ééé ".repeat(3000);
    const texts = ["👍👍👍 acsta cst zz", "*cst\n#ñino\t@", "", `${long}ñino`, "cst dgo"];
    expect(await check(checker(length), texts)).toEqual([
      ["👍👍👍 acsta cat zz", "👍👍👍 acsta cut zz"],
      ["*cat\n#niño\t@", "*cut\n#niño\t@"],
      [""],
      [`${long}niño`],
      ["cat dog", "cat do go", "cut dog", "cut do go"],
    ]);
  });

  it.each([
    ["process.stdout.write(all())", "not the ispell pipe protocol"],
    ["console.log('@(#)\\n& other 1 1: another\\n')", "not in the line that it was sent"],
    ["console.log('@(#)\\n*')", "too few lines"],
  ])("refuses %s", async (source, message) => {
    await expect(check(source, ["cst"])).rejects.toThrow(message);
  });
});
