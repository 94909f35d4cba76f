import { placeOf } from "../../formats/batch/entries.js";
import type { OutputPlan } from "../../formats/results/output-plan.js";
import type { Observer } from "../../formats/results/write-group.js";
import { isJson } from "../../formats/source.js";
import type { WarningTally } from "../output/warning-tally.js";

const SPANS_LEFT_OUT = { code: "spans-left-out", message: "Only NDJSON and JSON output hold the moved spans." };

/** Tells a tally of each result's warnings, which most formats have no place for. */
export function observeWarnings({ format, input }: OutputPlan, tally: Pick<WarningTally, "add">): Observer {
  const losesSpans = isJson(input.format) && !isJson(format);
  return (result, entry) => {
    // Nobody needs telling that an empty line got no typo.
    if (result.warnings.length > 0 && result.original.trim() === "") return;
    for (const warning of losesSpans && result.spans?.length ? [...result.warnings, SPANS_LEFT_OUT] : result.warnings) {
      tally.add(warning, placeOf(entry) ?? `item ${result.id}`);
    }
  };
}
