import { loadLayout } from "../layouts/load-layout.js";
import { layersFor } from "../models/layers.js";
import type { Model } from "../schemas/model.js";
import type { Device, Mode, Profile } from "../vocabulary.js";
import { DEVICE_MECHANISMS } from "./device-mechanisms.js";
import type { Board } from "./devices/board.js";
import { Keyboard } from "./devices/keyboard.js";
import { TouchScreen } from "./devices/touch-screen.js";
import type { Desk, Mechanism } from "./mechanism.js";
import { Parameters } from "./parameters.js";
import { Bursts } from "./placement/bursts.js";
import { Draft } from "./placement/draft.js";
import { Menus } from "./placement/menus.js";
import { SlipSampler } from "./placement/slip-sampler.js";
import { RandomStream } from "./random.js";
import { SlipTable } from "./slip-table.js";
import { RANDOM_EDITS } from "./slips/random-edit.js";
import { Passage } from "./text/passage.js";
import { OffensiveFilter } from "./words/offensive-filter.js";
import { wordIndexOf } from "./words/word-index.js";

export interface TypistChoice {
  model: Model;
  device: Device;
  profile: Profile;
  mode: Mode;
  layout: string;
  /** The primary subtag. */
  language: string;
}

/** The arrays that typing one text needs. */
export interface Workspace {
  passage: Passage;
  draft: Draft;
  stream: RandomStream;
  sampler: SlipSampler;
}

/** Texts up to this long share one workspace: allocating typed arrays costs more than typing a sentence. */
const SHORT_TEXT = 1024;

/** A model compiled for one device, profile, layout and language. */
export class Typist {
  readonly desk: Desk;
  readonly table: SlipTable;
  readonly bursts: Bursts;
  readonly offensive: OffensiveFilter;
  private readonly menus: Menus;
  private readonly shortWorkspace: Workspace;

  constructor(readonly choice: TypistChoice) {
    const { device, mode, language } = choice;
    const layout = loadLayout(choice.layout);
    const board: Board =
      device === "keyboard"
        ? new Keyboard(layout)
        : new TouchScreen(layout, device === "tablet" ? "tablet" : "phone", choice.model.devices[device].spread);
    const parameters = new Parameters(mode === "human" ? layersFor(choice.model, device, choice.profile) : []);
    const fitted: readonly Mechanism[] = DEVICE_MECHANISMS[device].filter(({ name }) => parameters.has(name));
    this.desk = { board, layout, language, words: wordIndexOf(language), parameters };
    this.table = new SlipTable(this.desk, mode === "human" ? fitted : RANDOM_EDITS);
    this.menus = new Menus(this.table);
    this.bursts = new Bursts(parameters);
    this.offensive = new OffensiveFilter(language, layout);
    this.shortWorkspace = this.newWorkspace(SHORT_TEXT);
  }

  /** A workspace that holds the text. It is only good until the next call. */
  open(text: string): Workspace {
    const workspace = text.length <= SHORT_TEXT ? this.shortWorkspace : this.newWorkspace(text.length);
    workspace.passage.read(text);
    return workspace;
  }

  private newWorkspace(capacity: number): Workspace {
    const passage = new Passage(this.desk.board.alphabet, capacity);
    const draft = new Draft(passage);
    const stream = new RandomStream();
    return { passage, draft, stream, sampler: new SlipSampler(this.menus, draft, stream.random) };
  }
}
