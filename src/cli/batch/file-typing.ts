import { availableParallelism } from "node:os";
import type { Part } from "../../formats/batch/entries.js";
import { type AdmittedGroup, groupsOf } from "../../formats/batch/open-batch.js";
import { type OutputPlan, planLabelColumns } from "../../formats/results/output-plan.js";
import { answerWorkbook, enclose } from "../../formats/results/write-answer.js";
import { checkWritable, writeGroup } from "../../formats/results/write-group.js";
import { countLineFeeds } from "../../formats/source.js";
import { sumOfSummaries } from "../../operations/batch-run.js";
import type { BatchSummary } from "../../schemas/batch.js";
import type { BatchFile } from "../input/open-source.js";
import { observeWarnings, WarningTally } from "../output/warning-tally.js";
import type { TypedPart } from "./part-typer.js";
import type { TypingPool } from "./typing-pool.js";

const MOST_THREADS = 8;
const BYTES_PER_THREAD = 150 * 1024 * 1024;
/** Characters of results. Less than this is typed before threads could start. */
const WORK_BEFORE_THREADS = 2_000_000;
/** A thread holds a part's whole answer, so a larger part is streamed from the main thread. */
const MOST_WORK_PER_PART = 4_000_000;

/** Types a file a part at a time, on several threads once it proves large. The answer is the same either way. */
export class FileTyping {
  readonly warnings = new WarningTally();
  private readonly threads: number;
  private readonly workBeforeThreads: number;
  private readonly byThread = new Map<number, BatchSummary>();

  constructor(
    private readonly file: BatchFile,
    private readonly plan: OutputPlan,
    threads: number | undefined,
    private readonly showProgress: (items: number) => void,
  ) {
    this.threads = threads ?? usualThreads();
    this.workBeforeThreads = threads === undefined ? WORK_BEFORE_THREADS : 0;
  }

  async *answer(): AsyncGenerator<string | Uint8Array> {
    const { file, plan } = this;
    if (plan.format === "xlsx") {
      const groups: AdmittedGroup[] = [];
      for await (const group of groupsOf(file)) groups.push(group);
      planLabelColumns(plan, groups);
      yield await answerWorkbook(file, groups, plan, observeWarnings(plan, this.warnings));
      return;
    }
    yield* enclose(this.chunks(), file.run, plan, () => this.summary());
    if (plan.format === "json" && plan.content !== "frames") yield "\n";
  }

  summary(): BatchSummary {
    return sumOfSummaries([this.file.run.summary(), ...this.byThread.values()]);
  }

  private async *chunks(): AsyncGenerator<string> {
    const { file, plan, threads } = this;
    const underWay: Promise<TypedPart>[] = [];
    let pool: TypingPool | undefined;
    let workSoFar = 0;
    try {
      for await (const part of file.input.parts) {
        const work = charactersIn(part) * Number(file.options.variants ?? 1);
        // The first items settle a table's columns, which the threads then have to know.
        const isFirst = part.firstIndex === 0;
        workSoFar += work;
        if (isFirst || threads === 1 || workSoFar <= this.workBeforeThreads || work > MOST_WORK_PER_PART) {
          yield* this.collect(underWay, 0);
          const group = file.admit(part);
          if (isFirst) planLabelColumns(plan, [group]);
          yield* this.typeHere(group);
        } else {
          pool ??= new (await import("./typing-pool.js")).TypingPool(file, plan, threads);
          underWay.push((await pool.start(part)).typed);
          yield* this.collect(underWay, 3 * threads);
        }
        this.showProgress(part.firstIndex);
      }
      yield* this.collect(underWay, 0);
    } catch (error) {
      // A fault in an earlier part comes first, as it would on one thread.
      yield* this.collect(underWay, 0);
      throw error;
    } finally {
      await pool?.close();
    }
  }

  private typeHere(group: AdmittedGroup): Iterable<string> {
    checkWritable(group, this.plan, this.file.options.variants);
    return writeGroup(this.file.run, group, this.plan, observeWarnings(this.plan, this.warnings));
  }

  /** The answers to the oldest parts, until no more than `left` are under way. */
  private async *collect(underWay: Promise<TypedPart>[], left: number): AsyncGenerator<string> {
    while (underWay.length > left) {
      const { text, warnings, thread, summary } = await (underWay.shift() as Promise<TypedPart>).catch((error) => {
        underWay.length = 0;
        throw error;
      });
      for (const { warning, place, count } of warnings) this.warnings.add(warning, place, count);
      // A thread's summary is its total so far, and it may take its parts in another order.
      if (summary.items >= (this.byThread.get(thread)?.items ?? 0)) this.byThread.set(thread, summary);
      yield text;
    }
  }
}

function usualThreads(): number {
  const byMemory = Math.floor((process.constrainedMemory() || Infinity) / BYTES_PER_THREAD) - 1;
  return Math.max(1, Math.min(availableParallelism(), MOST_THREADS, byMemory));
}

/** Each item counts a little more than its text, for the rest of its result. */
function charactersIn(part: Part): number {
  if (!("entries" in part)) return part.text.length + 10 * countLineFeeds(part.text);
  let characters = 0;
  for (const { value, cells } of part.entries) {
    for (const text of cells ?? [typeof value === "string" ? value : String(Object(value).text)])
      characters += text.length + 10;
  }
  for (const { text } of part.frames ?? []) characters += text.length;
  return characters;
}
