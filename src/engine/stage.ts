import type { Warning } from "../schemas/typo.js";
import type { Chance, Mistake } from "./manifest/mistake.js";
import type { PlacedErrors } from "./manifest/placed-errors.js";
import type { Random } from "./random.js";
import type { Setup } from "./setup.js";
import type { Target } from "./spelling/target.js";
import type { Task } from "./task.js";
import type { Passage } from "./text/passage.js";

/** One text on its way through the stages. */
export interface Typing {
  /** A stage may replace it, to leave the fingers less to do. */
  task: Task;
  readonly seed: number;
  readonly passage: Passage;
  /** The errors so far. A stage adds one with `placed.tryAdd`, which makes the checks that slips pass. */
  readonly placed: PlacedErrors;
  /** The text's stream, which the fingers draw from too. `randomStream(seed, salt)` gives a separate one. */
  readonly random: Random;
  readonly warnings: Warning[];
  /** What can be misspelt, once the spelling stage has looked. */
  targets: Target[] | undefined;
}

/** A step round the fingers. The hooks run in the order below, and each runs for every stage before the next does. */
export interface Stage {
  /** Returns the task for this text, before the text is read. */
  adjustTask?(task: Task, seed: number): Task;
  /** Places errors that `rate` and `count` do not count. */
  placeExtra?(typing: Typing): void;
  /** Places errors at the person's own rate, such as the words that they cannot spell. `minErrors` counts them. */
  placeOwn?(typing: Typing): void;
  /** Places some of the `wanted` errors, of which only `count` or `minErrors` asks for `forced`. The fingers place the rest. */
  placeShare?(typing: Typing, wanted: number, forced: number): void;
  /** Places up to `missing` errors that the fingers found no place for. */
  placeMissing?(typing: Typing, missing: number): void;
  /** Returns what the manifest gets in place of `mistakes`, in any order. Nothing checks them: they must not overlap. */
  rewrite?(typing: Typing, mistakes: readonly Mistake[]): readonly Mistake[];
  /** For /likely: what `placeShare` places when one error is wanted, and the `share` of all chances that it takes. */
  listShare?(typing: Typing): { chances: Chance[]; share: number };
}

/** Makes a stage for one typist. The stage serves many texts, and keeps nothing from one to the next but caches. */
export type StageFactory = (setup: Setup) => Stage;
