import type { Span } from "../schemas/options.js";
import type { TypoError, Warning } from "../schemas/typo.js";
import { addEvidence } from "./manifest/evidence.js";
import { moveSpans } from "./manifest/move-spans.js";
import { entriesOf, writeManifest } from "./manifest/write-manifest.js";
import { totalOf } from "./placement/bursts.js";
import { placeSlips } from "./placement/place-slips.js";
import { randomStream } from "./random.js";
import { countSlots, isSwiped, prepare, type Task } from "./task.js";
import type { Typist, Workspace } from "./typist.js";
import { addShortfallWarnings, untypeableLetterWarnings } from "./warnings.js";

export interface Mistyping {
  text: string;
  errors: TypoError[];
  spans: Span[] | undefined;
  warnings: Warning[];
}

/** Evidence has a stream of its own, so that asking for it changes nothing else. */
const EVIDENCE_SALT = 0x5eed_e71d;

/** Types a text. The result depends on the arguments alone. */
export function mistype(typist: Typist, task: Task, text: string, seed: number, spans?: readonly Span[]): Mistyping {
  const workspace = prepare(typist, task, text, spans);
  const { passage, draft } = workspace;
  const warnings = untypeableLetterWarnings(typist, passage);
  makeSlips(typist, task, workspace, seed, warnings);
  if (draft.errors === 0 && !spans) return { text, errors: [], spans, warnings };
  const entries = entriesOf(draft.slips);
  const errors: TypoError[] = new Array(entries.length);
  const typed = writeManifest(passage, entries, task.offsets, errors);
  if (task.explain)
    addEvidence(typist.desk.board, passage, entries, errors, randomStream(seed, passage.fingerprint ^ EVIDENCE_SALT));
  const moved = spans && moveSpans(spans, passage, entries, errors, task.offsets);
  return { text: typed, errors, spans: moved, warnings };
}

/** Fills a prepared workspace's draft: first how many errors, then where and which. */
export function makeSlips(typist: Typist, task: Task, workspace: Workspace, seed: number, warnings: Warning[]): void {
  const { passage, draft } = workspace;
  const { bursts } = typist;
  const slots = countSlots(typist, task, workspace);
  const expected = task.count === undefined ? task.rate * passage.eligible : 0;
  const random = workspace.stream.start(seed, passage.fingerprint);
  const sizes = expected > 0 ? bursts.sizesAtRate(slots, Math.min(1, expected / slots), random) : [];
  bursts.fillTo(sizes, Math.min(slots, task.count ?? task.minErrors), random);
  const unplacedTypes =
    sizes.length > 0 ? placeSlips(workspace, bursts, sizes, task.shares, isSwiped(typist, task)) : undefined;
  const placed = draft.errors;
  const missedRate =
    task.count === undefined &&
    task.rate > 0 &&
    passage.length > 0 &&
    (slots === 0 || expected > slots || (placed < expected && placed < totalOf(sizes)));
  addShortfallWarnings(warnings, task, placed, missedRate, unplacedTypes);
}
