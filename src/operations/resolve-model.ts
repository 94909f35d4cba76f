import { compiledOnce } from "../compiled-once.js";
import { BURST, NOTICING, SPELLING_GROUPS } from "../engine/index.js";
import { KeyslipError } from "../keyslip-error.js";
import {
  BUILT_IN_MODELS,
  builtInModel,
  DEFAULT_MODEL,
  LATEST_MODEL,
  OLDEST_FORMAT_2_MODEL,
} from "../models/built-in.js";
import { format2OptionIn } from "../models/format-2-options.js";
import { formatOf } from "../models/formats.js";
import { layersOf, spellingLayersOf } from "../models/layers.js";
import { checker } from "../schemas/checker.js";
import type { Model } from "../schemas/model.js";
import { MOST_PARAMETERS } from "../schemas/model-format-1.js";
import type { TypoOptions } from "../schemas/options.js";
import { DEVICES, ERROR_TYPES } from "../vocabulary.js";
import { didYouMean, quote } from "../wording.js";

export interface ResolvedModel {
  /** A built-in id, or `custom:` and a hash of the content. */
  id: string;
  model: Model;
}

const LONGEST_NAME = 80;

const resolveInline = compiledOnce(8, (model: Model, id): ResolvedModel => {
  checker(formatOf(model).schema)(model, "model");
  const mechanisms = DEVICES.flatMap((device) => formatOf(model).mechanisms[device].map(({ name }) => name));
  checkParameterNames(layersOf(model), [...ERROR_TYPES, ...mechanisms, NOTICING, BURST, "stroke"], "mechanism");
  checkParameterNames(spellingLayersOf(model), SPELLING_GROUPS, "family of misspellings");
  return { id, model };
});

/**
 * The model that the options name, or else the oldest that has every option in use. `known` saves resolving the named
 * one again. An inline model must already fit the schema `Model`.
 */
export function resolveModelFor(options: TypoOptions, known?: ResolvedModel): ResolvedModel {
  const newOption = format2OptionIn(options);
  const resolved = known ?? resolveModel(options.model ?? (newOption ? OLDEST_FORMAT_2_MODEL : DEFAULT_MODEL));
  if (newOption && resolved.model.format < 2) {
    const given = typeof options.model === "string" ? `model ${quote(resolved.id)}` : "a model of format 1";
    const message = `${newOption} needs model "${OLDEST_FORMAT_2_MODEL}" or later, not ${given}. Send model "${OLDEST_FORMAT_2_MODEL}", or leave model out.`;
    throw new KeyslipError("conflicting-fields", message);
  }
  return resolved;
}

function resolveModel(choice: string | Model): ResolvedModel {
  if (typeof choice !== "string") return resolveInline(choice);
  const id = choice === "latest" ? LATEST_MODEL : choice;
  if (Object.hasOwn(BUILT_IN_MODELS, id)) return { id, model: builtInModel(id) };
  const allowed = `Allowed: ${Object.keys(BUILT_IN_MODELS).join(", ")}, latest, or a model object from /calibrate.`;
  const hint = id.startsWith("custom:") ? " The service stores no models: send the model itself." : "";
  throw new KeyslipError("unknown-model", `Unknown model ${quote(id)}.${hint} ${allowed}`);
}

function checkParameterNames(layers: readonly Record<string, number>[], known: readonly string[], kind: string): void {
  const names = layers.flatMap((layer) => Object.keys(layer));
  if (names.length > MOST_PARAMETERS) {
    throw new KeyslipError(
      "invalid-model",
      `model has ${names.length} parameters, and may have at most ${MOST_PARAMETERS}.`,
    );
  }
  const groups = new Set(known);
  for (const name of names) {
    if (name.length > LONGEST_NAME) {
      throw new KeyslipError(
        "invalid-model",
        `model has a parameter, ${quote(name)}, whose name is over ${LONGEST_NAME} characters.`,
      );
    }
    const [group] = name.split("/");
    if (!groups.has(group)) {
      const hint = didYouMean(group, [...groups]);
      throw new KeyslipError(
        "invalid-model",
        `model has a parameter, ${quote(name)}, that belongs to no ${kind}.${hint}`,
      );
    }
  }
}
