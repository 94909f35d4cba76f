import type { Warning } from "../schemas/typo.js";
import { removeErrors, totalOf } from "./fingers/sampling/bursts.js";
import { placeSlips } from "./fingers/sampling/place-slips.js";
import { isSlip, type Slip } from "./fingers/slip.js";
import type { Mistake } from "./manifest/mistake.js";
import { countSlots, isSwiped, prepare } from "./prepare.js";
import type { Random } from "./random.js";
import type { Typing } from "./stage.js";
import type { Task } from "./task.js";
import type { Passage } from "./text/passage.js";
import type { Typist, Workspace } from "./typist.js";
import { addShortfallWarnings } from "./warnings.js";

/** Takes a prepared workspace through the stages and the fingers: first how many errors, then where and which. */
export function placeErrors(
  typist: Typist,
  task: Task,
  workspace: Workspace,
  seed: number,
  warnings: Warning[],
): readonly Mistake[] {
  const { stages, bursts } = typist;
  const { passage, placed, sampler } = workspace;
  const random = workspace.stream.start(seed, passage.fingerprint);
  const typing: Typing = { task, seed, passage, placed, random, warnings };

  for (const stage of stages) stage.placeExtra?.(typing);
  const extra = placed.count;
  const slots = countSlots(typist, task, workspace);
  const sizes = drawBurstSizes(typist, task, passage, slots, random);
  const wanted = totalOf(sizes);
  const goal = extra + wanted;

  for (const stage of stages) if (placed.count < goal) stage.placeShare?.(typing, goal - placed.count);
  removeErrors(sizes, placed.count - extra);
  const unplacedTypes =
    sizes.length > 0
      ? placeSlips(sampler, bursts, sizes, task, { isSwiped: isSwiped(typist, task), notices: true })
      : undefined;
  for (const stage of stages) if (placed.count < goal) stage.placeMissing?.(typing, goal - placed.count);

  const made = placed.count - extra;
  const expected = expectedErrors(task, passage);
  const missedRate =
    task.count === undefined &&
    task.rate > 0 &&
    passage.length > 0 &&
    (slots === 0 || expected > slots || (made < expected && made < wanted));
  addShortfallWarnings(warnings, task, made, missedRate, unplacedTypes);

  let mistakes: readonly Mistake[] = placed.mistakes;
  for (const stage of stages) mistakes = stage.rewrite?.(typing, mistakes) ?? mistakes;
  return mistakes;
}

/**
 * The fingers alone, with no stage: their slips in a text, in the order drawn. Without `notices`, none is rejected for
 * how it looks. The passage is only good until the typist's next text.
 */
export function drawSlips(
  typist: Typist,
  task: Task,
  text: string,
  seed: number,
  notices = true,
): { passage: Passage; slips: Slip[] } {
  const workspace = prepare(typist, task, text, undefined);
  const { passage, placed, sampler } = workspace;
  const random = workspace.stream.start(seed, passage.fingerprint);
  const sizes = drawBurstSizes(typist, task, passage, countSlots(typist, task, workspace), random);
  if (sizes.length > 0) placeSlips(sampler, typist.bursts, sizes, task, { isSwiped: isSwiped(typist, task), notices });
  return { passage, slips: placed.mistakes.filter(isSlip) };
}

function drawBurstSizes({ bursts }: Typist, task: Task, passage: Passage, slots: number, random: Random): number[] {
  const expected = expectedErrors(task, passage);
  const sizes = expected > 0 ? bursts.sizesAtRate(slots, Math.min(1, expected / slots), random) : [];
  bursts.fillTo(sizes, Math.min(slots, task.count ?? task.minErrors), random);
  return sizes;
}

function expectedErrors({ count, rate }: Task, passage: Passage): number {
  return count === undefined ? rate * passage.eligible : 0;
}
