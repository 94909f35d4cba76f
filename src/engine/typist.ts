import type { Span } from "../schemas/options.js";
import type { Board } from "./devices/board.js";
import { Keyboard } from "./devices/keyboard.js";
import { TouchScreen } from "./devices/touch-screen.js";
import type { Mechanism } from "./fingers/mechanism.js";
import { RANDOM_EDITS } from "./fingers/mechanisms/random-edit.js";
import { Bursts } from "./fingers/sampling/bursts.js";
import { SamplingTables } from "./fingers/sampling/sampling-tables.js";
import { SlipSampler } from "./fingers/sampling/slip-sampler.js";
import { SlipTable } from "./fingers/slip-table.js";
import { PlacedErrors } from "./manifest/placed-errors.js";
import { Parameters } from "./parameters.js";
import { findSiteSyntax } from "./protection/find-site-syntax.js";
import { findEntityMarks, keepShape, typingBrackets } from "./protection/keep-shape.js";
import { RandomStream } from "./random.js";
import type { Setup, TypistChoice } from "./setup.js";
import type { Stage, StageFactory } from "./stage.js";
import type { Task } from "./task.js";
import { Passage } from "./text/passage.js";
import { protectedSpans, protectFirstLetters, protectRanges } from "./text/protect.js";
import { OffensiveFilter } from "./words/offensive-filter.js";
import { wordIndexOf } from "./words/word-index.js";

/** What the model's manifest adds to a choice. */
export interface TypistParts {
  /** The sets of parameters that add up. */
  layers: readonly Readonly<Record<string, number>>[];
  /** The device's. Those that have no parameter are left off. */
  mechanisms: readonly Mechanism[];
  /** Whether ’ is typed with the key of ' on a board that lacks it, as editors with smart quotes do. */
  smartApostrophes: boolean;
  stages: readonly StageFactory[];
  offensiveWords: readonly string[];
}

/** The arrays that typing one text needs. */
export interface Workspace {
  passage: Passage;
  placed: PlacedErrors;
  stream: RandomStream;
  sampler: SlipSampler;
}

/** Texts up to this long share one workspace: allocating typed arrays costs more than typing a sentence. */
const SHORT_TEXT = 1024;

/** A model compiled for one device, profile, writing, layout and language. */
export class Typist {
  readonly setup: Setup;
  readonly stages: readonly Stage[];
  readonly table: SlipTable;
  readonly bursts: Bursts;
  readonly offensive: OffensiveFilter;
  private readonly tables: SamplingTables;
  private readonly smartApostrophes: boolean;
  private readonly shortWorkspace: Workspace;

  constructor(
    readonly choice: TypistChoice,
    { layers, mechanisms, smartApostrophes, stages, offensiveWords }: TypistParts,
  ) {
    const { mode, layout, lexicon } = choice;
    const parameters = new Parameters(mode === "human" ? layers : []);
    this.setup = { ...choice, board: boardOf(choice), words: lexicon && wordIndexOf(lexicon), parameters };
    const switchedOn = mechanisms.filter(({ name }) => parameters.has(name));
    this.table = new SlipTable(this.setup, mode === "human" ? switchedOn : RANDOM_EDITS);
    this.tables = new SamplingTables(this.table);
    this.bursts = new Bursts(parameters);
    this.offensive = new OffensiveFilter(offensiveWords, layout);
    this.stages = stages.map((makeStage) => makeStage(this.setup, this.table));
    this.smartApostrophes = smartApostrophes;
    this.shortWorkspace = this.newWorkspace(SHORT_TEXT);
  }

  /** A workspace that holds the text. It is only good until the next call. */
  open(text: string): Workspace {
    const workspace = text.length <= SHORT_TEXT ? this.shortWorkspace : this.newWorkspace(text.length);
    workspace.passage.read(text);
    return workspace;
  }

  /** Opens a text and rules out what may not be touched. Spans must lie within the text. */
  prepare(task: Task, text: string, spans?: readonly Span[]): Workspace {
    const workspace = this.open(text);
    const { passage, placed } = workspace;
    // Models of formats 1 and 2 were released without these, and their output never changes.
    const extended = this.choice.model.format > 2 ? task.protector?.kinds : undefined;
    const entityMarks = extended?.includes("markup") ? findEntityMarks(text) : [];
    if (task.protector || spans) {
      protectRanges(passage, [
        ...(task.protector?.find(text) ?? []),
        ...entityMarks,
        ...(extended?.includes("markdown") ? findSiteSyntax(text) : []),
        ...protectedSpans(text, spans ?? [], task.offsets),
      ]);
    }
    if (task.protectsFirstLetters) protectFirstLetters(passage);
    placed.clear(task.allowOffensive ? undefined : this.offensive);
    if (task.protector) keepShape(placed, task.protector);
    if (entityMarks.length > 0) placed.forbid(typingBrackets(passage));
    return workspace;
  }

  /** The task as the stages change it for the person who has this seed. */
  adjust(asked: Task, seed: number): Task {
    let task = asked;
    for (const stage of this.stages) task = stage.adjustTask?.(task, seed) ?? task;
    return task;
  }

  private newWorkspace(capacity: number): Workspace {
    const passage = new Passage(this.setup.board.alphabet, capacity, this.smartApostrophes);
    const placed = new PlacedErrors(passage);
    const stream = new RandomStream();
    return { passage, placed, stream, sampler: new SlipSampler(this.tables, placed, stream.random) };
  }
}

function boardOf({ model, device, layout }: TypistChoice): Board {
  if (device === "keyboard") return new Keyboard(layout);
  return new TouchScreen(layout, device, model.devices[device].spread);
}
