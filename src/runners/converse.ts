import { type ChildProcess, spawn, spawnSync } from "node:child_process";
import { Readable } from "node:stream";
import { cleanUpOnStop } from "../clean-up-on-stop.js";
import { counted, whole } from "../report/figures.js";
import { CorrectorError, LONGEST_ANSWER_BYTES } from "./system.js";

export interface Program {
  /** Run by the shell. Texts reach it only through its standard input. */
  command: string;
  /** The longest wait for its next answer, and for it to end. */
  timeoutSeconds: number;
}

export interface Conversation {
  /** Each of these asks for one answer. */
  lines: readonly string[];
  /** Takes a line of output and says whether it completes an answer. It may throw a CorrectorError. */
  hear(line: string): boolean;
  onProgress(done: number): void;
}

const STDERR_KEPT = 2000;
/** How long to keep reading after the command ends, when something that it started still holds its output open. */
const LINGER_MS = 500;
const IS_WINDOWS = process.platform === "win32";

/** Feeds a program its lines while reading its answers, so it may answer at once or only when its input ends. */
export async function converse({ command, timeoutSeconds }: Program, conversation: Conversation): Promise<void> {
  const { lines, hear, onProgress } = conversation;
  // In a process group of its own, so that whatever it starts can be ended with it.
  const child = spawn(command, { shell: true, detached: !IS_WINDOWS });
  const endChild = cleanUpOnStop(() => endGroup(child));
  const timers: NodeJS.Timeout[] = [];
  let stderr = "";
  let answers = 0;
  const progress = () => `after answering ${whole(answers)} of ${counted(lines.length, "line")}`;

  try {
    await new Promise<void>((resolve, reject) => {
      const fail = (what: string) => reject(new CorrectorError(`The corrector ${what}`));
      const watchdog = setTimeout(() => {
        const waitingFor = answers < lines.length ? "no answer came" : "it did not end";
        fail(`hung ${progress()}: ${waitingFor} for ${timeoutSeconds} s. If it is only slow, raise --timeout.`);
      }, timeoutSeconds * 1000);
      timers.push(watchdog);
      const read = lineReader((line) => {
        if (!hear(line)) return;
        if (++answers > lines.length) throw new CorrectorError(tooMany(lines.length));
        watchdog.refresh();
        onProgress(answers / lines.length);
      });
      const take = (chunk?: Buffer) => {
        try {
          read(chunk);
        } catch (error) {
          child.stdout.destroy();
          reject(error);
        }
      };
      const conclude = () => {
        if (child.signalCode) fail(`was killed by ${child.signalCode} ${progress()}.`);
        if (child.exitCode !== 0) fail(`exited with status ${child.exitCode} ${progress()}.`);
        take();
        if (answers < lines.length) fail(`returned too few lines: it ended ${progress()}.`);
        resolve();
      };

      child.on("error", (error) => fail(`could not be started: ${error.message}`));
      child.on("close", conclude);
      child.on("exit", (status) => {
        timers.push(setInterval(() => (status !== 0 || answers === lines.length) && conclude(), LINGER_MS));
      });
      child.stdout.on("data", take);
      child.stderr.setEncoding("utf8").on("data", (text: string) => {
        stderr = (stderr + text).slice(-STDERR_KEPT);
      });
      // A program that stops reading is judged by its status and its answers.
      child.stdin.on("error", () => {});
      Readable.from(terminated(lines)).pipe(child.stdin);
    });
  } catch (error) {
    if (!(error instanceof CorrectorError) || stderr.trim() === "") throw error;
    throw new CorrectorError(`${error.message}\nIts standard error ends:\n${stderr.trimEnd()}`);
  } finally {
    for (const timer of timers) clearTimeout(timer);
    endChild();
  }
}

function tooMany(expected: number): string {
  return `The corrector returned too many lines: more answers than the ${counted(expected, "line")} that it was sent. Anything else belongs on standard error.`;
}

function* terminated(lines: readonly string[]): Generator<string> {
  for (const line of lines) yield `${line}\n`;
}

/** Returns a function that takes chunks of output, and nothing at its end. */
function lineReader(onLine: (line: string) => void): (chunk?: Buffer) => void {
  const decoder = new TextDecoder("utf-8", { fatal: true });
  let pending = "";
  return (chunk) => {
    let text: string;
    try {
      text = decoder.decode(chunk, { stream: chunk !== undefined });
    } catch {
      throw new CorrectorError(
        "The corrector wrote bytes that are not UTF-8. Give aspell --encoding=utf-8, hunspell -i utf-8, or Python -X utf8.",
      );
    }
    const parts = text.split("\n");
    parts[0] = pending + parts[0];
    pending = parts.pop() as string;
    if (!chunk && pending !== "") parts.push(pending);
    for (const line of parts) onLine(line.endsWith("\r") ? line.slice(0, -1) : line);
    if (pending.length > LONGEST_ANSWER_BYTES) throw new CorrectorError("The corrector wrote a line without an end.");
  };
}

/** Ends the child and all that it started. */
function endGroup(child: ChildProcess): void {
  for (const stream of child.stdio) stream?.destroy();
  if (child.pid === undefined) return;
  try {
    if (!IS_WINDOWS) process.kill(-child.pid, "SIGKILL");
    else if (child.exitCode === null) spawnSync("taskkill", ["/pid", String(child.pid), "/t", "/f"]);
  } catch {
    // The whole group has ended already.
  }
}
