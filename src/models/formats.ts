import type { TSchema } from "@sinclair/typebox";
import {
  type DeviceMechanisms,
  FORMAT_1_MECHANISMS,
  FORMAT_2_MECHANISMS,
  habitStage,
  personStage,
  type StageFactory,
  spellingStage,
  swipeWarningStage,
  wrongLayoutStage,
} from "../engine/index.js";
import { loadLayout, loadRevisedLayout } from "../layouts/load-layout.js";
import type { Layout } from "../layouts/types.js";
import { type Lexicon, loadLexicon } from "../lexicon/load-lexicon.js";
import { offensiveWords } from "../lexicon/offensive-words.js";
import { loadOrthography, type Orthography } from "../lexicon/orthography.js";
import { Format2Model, type Model } from "../schemas/model.js";
import { Format1Model } from "../schemas/model-format-1.js";

/** All that a model's `format` decides. A released format never changes, as stored models and seeds rest on it. */
export interface ModelFormat {
  schema: TSchema;
  mechanisms: DeviceMechanisms;
  /** Whether ’ is typed with the key of ' on a board that lacks it. */
  smartApostrophes: boolean;
  /** In the order in which they run. */
  stages: readonly StageFactory[];
  /** These take a primary language subtag. */
  layout(id: string, language: string): Layout;
  lexicon(language: string): Lexicon | undefined;
  orthography(language: string): Orthography | undefined;
  offensiveWords(language: string): readonly string[];
}

const FORMATS: Readonly<Record<number, ModelFormat>> = {
  1: {
    schema: Format1Model,
    mechanisms: FORMAT_1_MECHANISMS,
    smartApostrophes: false,
    stages: [],
    layout: loadLayout,
    lexicon: loadLexicon,
    orthography: () => undefined,
    offensiveWords,
  },
  2: {
    schema: Format2Model,
    mechanisms: FORMAT_2_MECHANISMS,
    smartApostrophes: true,
    stages: [personStage, habitStage, spellingStage, swipeWarningStage, wrongLayoutStage],
    layout: loadRevisedLayout,
    lexicon: loadLexicon,
    orthography: loadOrthography,
    offensiveWords,
  },
};

export function formatOf({ format }: Pick<Model, "format">): ModelFormat {
  return FORMATS[format];
}
