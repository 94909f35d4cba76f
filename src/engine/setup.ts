import type { Layout } from "../layouts/types.js";
import type { Lexicon } from "../lexicon/load-lexicon.js";
import type { Orthography } from "../lexicon/orthography.js";
import type { Model } from "../schemas/model.js";
import type { Device, Mode, Profile, Writing } from "../vocabulary.js";
import type { Board } from "./devices/board.js";
import type { Parameters } from "./parameters.js";
import type { WordIndex } from "./words/word-index.js";

/** What a typist is compiled from. The engine loads nothing by name. */
export interface TypistChoice {
  model: Model;
  device: Device;
  profile: Profile;
  writing: Writing;
  mode: Mode;
  layout: Layout;
  /** The primary subtag, such as "es". */
  language: string;
  lexicon: Lexicon | undefined;
  orthography: Orthography | undefined;
}

/** What a typist types on and knows. Mechanisms and stages are given it. */
export interface Setup<SomeBoard extends Board = Board> extends TypistChoice {
  board: SomeBoard;
  words: WordIndex | undefined;
  parameters: Parameters;
}
