import { threadId } from "node:worker_threads";
import { commandLimits } from "../../config.js";
import type { Part } from "../../formats/batch/entries.js";
import { namesLabels } from "../../formats/batch/labels.js";
import { partAdmitter } from "../../formats/batch/open-batch.js";
import type { Options } from "../../formats/coerce-option.js";
import type { OutputPlan } from "../../formats/results/output-plan.js";
import { checkWritable, writeGroup } from "../../formats/results/write-group.js";
import { type Refusal, refusalOf } from "../../keyslip-error.js";
import { BatchRun } from "../../operations/batch-run.js";
import type { BatchSummary } from "../../schemas/batch.js";
import type { Warning } from "../../schemas/typo.js";
import { spellFlag } from "../flags/flags.js";
import { observeWarnings } from "../output/warning-tally.js";

export interface ThreadSetup {
  /** The batch's, with its seed. */
  options: Options;
  /** The source's options. */
  reading: Options;
  plan: OutputPlan;
}

export interface TypedPart {
  text: string;
  /** The first of each kind, and how often that kind came up. */
  warnings: { warning: Warning; place: string; count: number }[];
  thread: number;
  /** Of all that this thread has typed. */
  summary: BatchSummary;
}

/** Gives the function with which one thread parses, checks and types parts of a file. */
export function partTyper({ options, reading, plan }: ThreadSetup): (part: Part) => TypedPart | Refusal {
  const run = new BatchRun(options, commandLimits());
  const admit = partAdmitter(
    run,
    { format: plan.input.format, options: reading, spell: spellFlag },
    namesLabels(reading),
  );
  return (part) => {
    const warnings: TypedPart["warnings"] = [];
    const add = (warning: Warning, place: string): void => {
      const first = warnings.find((seen) => seen.warning.code === warning.code);
      if (first) first.count++;
      else warnings.push({ warning, place, count: 1 });
    };
    try {
      const group = admit(part);
      checkWritable(group, plan, options.variants);
      const text = [...writeGroup(run, group, plan, observeWarnings(plan, { add }))].join("");
      return { text, warnings, thread: threadId, summary: run.summary() };
    } catch (error) {
      return refusalOf(error);
    }
  };
}
