import { readDataFile } from "../data-file.js";
import type { Model } from "../schemas/model.js";

/** A released model's file never changes. A better model gets a new id here, and only LATEST_MODEL moves. */
export const BUILT_IN_MODELS: Readonly<Record<string, string>> = {
  "1": "Fitted to English copy typing on keyboards (Dhakal et al., 2018) and to Finnish typing on a phone (Jiang et al., 2020).",
};
export const DEFAULT_MODEL = "1";
export const LATEST_MODEL = "1";

const loaded = new Map<string, Model>();

/** Every caller gets the same object. */
export function builtInModel(id: string): Model {
  const model: Model = loaded.get(id) ?? JSON.parse(readDataFile(`models/${id}.json`));
  loaded.set(id, model);
  return model;
}
