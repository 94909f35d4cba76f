import { Typist, type TypistChoice } from "../engine/index.js";
import type { Model } from "../schemas/model.js";
import { formatOf } from "./formats.js";
import { layersFor } from "./layers.js";

/** A choice by names. */
export type TypistNames = Partial<Pick<TypistChoice, "device" | "profile" | "writing" | "mode">> & {
  /** An id, not an alias. */
  layout: string;
  /** A primary subtag. */
  language: string;
};

/** Looks up the layout and the lexicon that the model's format has under these names. */
export function chooseTypist(model: Model, names: TypistNames): TypistChoice {
  const { device = "keyboard", profile = "typical", writing = "copy", mode = "human", layout, language } = names;
  const format = formatOf(model);
  const lexicon = format.lexicon(language);
  return {
    model,
    device,
    profile,
    writing,
    mode,
    layout: format.layout(layout, language),
    language,
    lexicon,
    orthography: format.orthography(language),
  };
}

export function compileTypist(choice: TypistChoice): Typist {
  const { mechanisms, stages, offensiveWords } = formatOf(choice.model);
  return new Typist(choice, {
    layers: layersFor(choice),
    mechanisms: mechanisms[choice.device],
    stages,
    offensiveWords: offensiveWords(choice.language),
  });
}
