import { Type } from "@sinclair/typebox";
import { closed } from "./building-blocks.js";
import { ModelParameters } from "./model-format-1.js";

const WritingModel = Type.Object(
  { parameters: ModelParameters },
  closed("WritingModel", "What one kind of writing adds, on every device and profile."),
);

export const WritingsSection = Type.Object(
  { copy: WritingModel, search: WritingModel, message: WritingModel, prose: WritingModel, learner: WritingModel },
  closed("WritingModels", "Each kind of writing. Format 2 only."),
);
