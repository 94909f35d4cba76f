import type { Span } from "../schemas/options.js";
import type { OffsetUnit } from "../vocabulary.js";
import { markSwipedWords } from "./fingers/mechanisms/misread-swipe.js";
import { WORD_TYPE } from "./fingers/slip-table.js";
import { keepShape } from "./protection/keep-shape.js";
import type { ProtectedRange } from "./protection/protector.js";
import type { Task } from "./task.js";
import { utf16Offsets } from "./text/offsets.js";
import { protectFirstLetters, protectRanges } from "./text/protect.js";
import type { Typist, Workspace } from "./typist.js";

/** Reads a text and rules out what may not be touched. Spans must lie within the text. */
export function prepare(typist: Typist, task: Task, text: string, spans: readonly Span[] | undefined): Workspace {
  const workspace = typist.open(text);
  const { passage } = workspace;
  if (task.protector || spans) {
    protectRanges(passage, [...(task.protector?.find(text) ?? []), ...protectedSpans(text, spans ?? [], task.offsets)]);
  }
  if (task.protectsFirstLetters) protectFirstLetters(passage);
  workspace.placed.clear(task.allowOffensive ? undefined : typist.offensive);
  if (task.protector) keepShape(workspace.placed, task.protector);
  return workspace;
}

/** Words are swiped on that device, unless the task asks for errors that only tapping makes. */
export function isSwiped({ choice }: Typist, { shares }: Task): boolean {
  if (choice.device !== "swipe" || choice.mode !== "human") return false;
  return !shares || shares.every((share, type) => share === 0 || type === WORD_TYPE);
}

/** How many errors a prepared passage has room for. Swiped words are marked on the way. */
export function countSlots(typist: Typist, task: Task, { passage }: Workspace): number {
  const { setup } = typist;
  return setup.words && isSwiped(typist, task) ? markSwipedWords(passage, setup, setup.words) : passage.eligible;
}

function protectedSpans(text: string, spans: readonly Span[], unit: OffsetUnit): ProtectedRange[] {
  const wanted = spans.filter((span) => span.protect);
  if (wanted.length === 0) return [];
  const offsets = utf16Offsets(unit, text);
  return wanted.map(({ start, end }) => ({ start: offsets[start], end: offsets[end], apart: true }));
}
