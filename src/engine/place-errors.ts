import type { Warning } from "../schemas/typo.js";
import { type Bursts, removeErrors, totalOf } from "./fingers/sampling/bursts.js";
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

/** The task as the stages change it for the person who has this seed. */
export function adjustedTask({ stages }: Typist, asked: Task, seed: number): Task {
  let task = asked;
  for (const stage of stages) task = stage.adjustTask?.(task, seed) ?? task;
  return task;
}

/** Starts on a prepared workspace, with the errors that `rate` and `count` do not count. */
export function startTyping(
  typist: Typist,
  task: Task,
  workspace: Workspace,
  seed: number,
  warnings: Warning[],
): Typing {
  const { passage, placed } = workspace;
  const random = workspace.stream.start(seed, passage.fingerprint);
  const typing: Typing = { task, seed, passage, placed, random, warnings, targets: undefined };
  for (const stage of typist.stages) stage.placeExtra?.(typing);
  return typing;
}

/** What the manifest gets for these mistakes, once every stage has had its say. */
export function finishTyping({ stages }: Typist, typing: Typing, placed: readonly Mistake[]): readonly Mistake[] {
  let mistakes = placed;
  for (const stage of stages) mistakes = stage.rewrite?.(typing, mistakes) ?? mistakes;
  return mistakes;
}

/** Takes a text through the stages and the fingers: first how many errors, then where and which. */
export function placeErrors(typist: Typist, typing: Typing, workspace: Workspace): void {
  const { stages, bursts } = typist;
  const { task, passage, placed, random, warnings } = typing;
  const { sampler } = workspace;
  const extra = placed.count;
  const slots = countSlots(typist, task, workspace);
  for (const stage of stages) stage.placeOwn?.(typing);
  const own = placed.count - extra;
  const expected = expectedErrors(typing.task, passage);
  const sizes = drawBurstSizes(bursts, expected, slots, random);
  const drawn = totalOf(sizes);
  bursts.fillTo(sizes, Math.min(slots, task.count ?? typing.task.minErrors) - own, random);
  const wanted = totalOf(sizes);
  const goal = extra + own + wanted;

  for (const stage of stages) if (placed.count < goal) stage.placeShare?.(typing, goal - placed.count, wanted - drawn);
  removeErrors(sizes, placed.count - extra - own);
  const unplacedTypes =
    sizes.length > 0
      ? placeSlips(sampler, bursts, sizes, typing.task, { isSwiped: isSwiped(typist, task), notices: true })
      : undefined;
  for (const stage of stages) if (placed.count < goal) stage.placeMissing?.(typing, goal - placed.count);

  const made = placed.count - extra;
  const missedRate =
    task.count === undefined &&
    task.rate > 0 &&
    passage.length > 0 &&
    (slots === 0 || expected > slots || (made < expected && made < wanted));
  addShortfallWarnings(warnings, task, made, missedRate, unplacedTypes);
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
  const slots = countSlots(typist, task, workspace);
  const sizes = drawBurstSizes(typist.bursts, expectedErrors(task, passage), slots, random);
  typist.bursts.fillTo(sizes, Math.min(slots, task.count ?? task.minErrors), random);
  if (sizes.length > 0) placeSlips(sampler, typist.bursts, sizes, task, { isSwiped: isSwiped(typist, task), notices });
  return { passage, slips: placed.mistakes.filter(isSlip) };
}

function drawBurstSizes(bursts: Bursts, expected: number, slots: number, random: Random): number[] {
  return expected > 0 ? bursts.sizesAtRate(slots, Math.min(1, expected / slots), random) : [];
}

function expectedErrors({ count, rate }: Task, passage: Passage): number {
  return count === undefined ? rate * passage.eligible : 0;
}
