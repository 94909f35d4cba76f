import { placeOf } from "../../formats/batch/entries.js";
import type { OutputPlan } from "../../formats/results/output-plan.js";
import type { Observer } from "../../formats/results/write-group.js";
import { isJson, isTable } from "../../formats/source.js";
import { PASSED_FIELDS } from "../../schemas/batch.js";
import type { Warning } from "../../schemas/typo.js";
import { counted } from "../../wording.js";
import { warn } from "./terminal.js";

let isEncodingGuessed = false;

/** Makes the rest of the command's warnings about strange letters point to the encoding first. */
export function doubtEncoding(): void {
  isEncodingGuessed = true;
}

function adviceOf({ code, message }: Warning): string {
  if (code !== "untypeable-letters" || !isEncodingGuessed) return message;
  const doubt = "If your file does not have these letters, it is not Windows-1252: name its encoding with --encoding.";
  return message.replace(/\. (Send|No) /, (_, word) => `. ${doubt} Otherwise, ${word.toLowerCase()} `);
}

/** Shows the first warning of each kind as it comes and counts the rest, so that a large file cannot flood the terminal. */
export class WarningTally {
  private readonly repeats = new Map<string, number>();

  add(warning: Warning, place: string, count = 1): void {
    const { code } = warning;
    const seen = this.repeats.get(code);
    if (seen === undefined) warn(`${place}: ${adviceOf(warning)}`);
    this.repeats.set(code, (seen ?? -1) + count);
  }

  finish(): void {
    for (const [code, count] of this.repeats) {
      if (count > 0) warn(`${code} came up in ${counted(count, "more result")}.`);
    }
  }
}

const SPANS_LEFT_OUT = { code: "spans-left-out", message: "Only NDJSON and JSON output hold the moved spans." };
const LABELS_LEFT_OUT = {
  code: "labels-left-out",
  message: "The table has columns only for the labels that the first items have. Write NDJSON to keep them all.",
};
const KEYS_LEFT_OUT = {
  code: "keys-left-out",
  message: "A table holds only each record's id and text. To keep its other keys, write it in its own format.",
};

/** Tells a tally of each result's warnings, which most formats have no place for. */
export function observeWarnings(
  { format, input, labelColumns }: OutputPlan,
  tally: Pick<WarningTally, "add">,
): Observer {
  const losesSpans = isJson(input.format) && !isJson(format);
  const losesKeys = isTable(format) && input.isFramed && (isJson(input.format) || input.format === "yaml");
  const lostLabels =
    isTable(format) && !input.table ? PASSED_FIELDS.filter((name) => !labelColumns.includes(name)) : [];
  return (result, entry) => {
    const place = (): string => placeOf(entry) ?? `item ${result.id}`;
    if (losesKeys) tally.add(KEYS_LEFT_OUT, place());
    if (lostLabels.some((name) => name in result)) tally.add(LABELS_LEFT_OUT, place());
    // Nobody needs telling that an empty line got no typo.
    if (result.warnings.length > 0 && result.original.trim() === "") return;
    for (const warning of losesSpans && result.spans?.length ? [...result.warnings, SPANS_LEFT_OUT] : result.warnings) {
      tally.add(warning, place());
    }
  };
}
