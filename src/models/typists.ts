import { Typist, type TypistChoice } from "../engine/index.js";
import type { CompiledLayout } from "../layouts/own-layout.js";
import type { Layout } from "../layouts/types.js";
import type { OwnWords } from "../lexicon/own-words.js";
import { withOwnWords } from "../lexicon/with-own-words.js";
import type { Model } from "../schemas/model.js";
import { formatOf } from "./formats.js";
import { layersFor } from "./layers.js";

/** A choice by names. */
export type TypistNames = Partial<Pick<TypistChoice, "device" | "profile" | "writing" | "mode">> & {
  /** An id, not an alias, or a user's layout. */
  layout: string | CompiledLayout;
  vocabulary?: OwnWords;
  /** A primary subtag. */
  language: string;
};

/** Looks up the layout and the lexicon that the model's format has under these names. */
export function chooseTypist(model: Model, names: TypistNames): TypistChoice {
  const { device = "keyboard", profile = "typical", writing = "copy", mode = "human", layout, language } = names;
  const format = formatOf(model);
  const lexicon = withOwnWords(format.lexicon(language), language, names.vocabulary);
  return {
    model,
    device,
    profile,
    writing,
    mode,
    layout: layoutFor(model, layout, language),
    language,
    lexicon,
    orthography: format.orthography(language),
  };
}

export function layoutFor(model: Model, layout: string | CompiledLayout, language: string): Layout {
  if (typeof layout === "string") return formatOf(model).layout(layout, language);
  return layout.builtIn ? { ...formatOf(model).layout(layout.builtIn, language), id: layout.id } : layout;
}

export function compileTypist(choice: TypistChoice): Typist {
  const { mechanisms, smartApostrophes, stages, offensiveWords } = formatOf(choice.model);
  return new Typist(choice, {
    layers: layersFor(choice),
    mechanisms: mechanisms[choice.device],
    smartApostrophes,
    stages,
    offensiveWords: offensiveWords(choice.language),
  });
}
