import { compiledOnce } from "../compiled-once.js";
import { BURST, MECHANISM_SETS, NOTICING, SPELLING_GROUPS } from "../engine/index.js";
import { conflictingFields, KeyslipError } from "../keyslip-error.js";
import {
  BUILT_IN_MODELS,
  builtInManifest,
  builtInModel,
  DEFAULT_MODEL,
  LATEST_MODEL,
  manifestOf,
} from "../models/built-in.js";
import { layersOf, spellingLayersOf } from "../models/typists.js";
import { needsOf, type TypoOptions } from "../options.js";
import { checker } from "../schemas/checker.js";
import type { Manifest } from "../schemas/manifest.js";
import { type Model, schemaOfFormat } from "../schemas/model.js";
import { MOST_PARAMETERS } from "../schemas/model-format-1.js";
import { DEVICES, ERROR_TYPES } from "../vocabulary.js";
import { didYouMean, quote } from "../wording.js";

export interface ResolvedModel {
  /** A built-in id, or `custom:` and a hash of the content. */
  id: string;
  model: Model;
  manifest: Manifest;
}

const LONGEST_NAME = 80;
const MOST_SPELLING_PARAMETERS = 50_000;

const resolveInline = compiledOnce(8, (model: Model, id): ResolvedModel => {
  checker(schemaOfFormat(model.format))(model, "model");
  checkBase(model);
  const manifest = manifestOf(model);
  const mechanisms = DEVICES.flatMap((device) => MECHANISM_SETS[manifest.mechanisms][device].map(({ name }) => name));
  const ofFingers = [...ERROR_TYPES, ...mechanisms, NOTICING, BURST, "stroke"];
  checkParameterNames(layersOf(model), MOST_PARAMETERS, ofFingers, "mechanism");
  checkParameterNames(spellingLayersOf(model), MOST_SPELLING_PARAMETERS, SPELLING_GROUPS, "family of misspellings");
  return { id, model, manifest };
});

/**
 * The model that the options name, or else the default. `known` saves resolving it again. An inline model must already
 * fit the schema `Model`.
 */
export function resolveModelFor(options: TypoOptions, known?: ResolvedModel): ResolvedModel {
  const resolved = known ?? resolveModel(options.model ?? DEFAULT_MODEL);
  requireOfModel(resolved, needsOf(options));
  return resolved;
}

function has({ options, writings, habits }: Manifest, need: string): boolean {
  const isValue = (option: string, values: string[]): boolean => values.some((value) => need === `${option} ${value}`);
  return options.includes(need) || isValue("writing", writings) || isValue("habit", habits);
}

/** Refuses what the model's manifest does not list, and names the built-in models that have all that is needed. */
export function requireOfModel({ id, model, manifest }: ResolvedModel, needs: readonly string[]): void {
  const need = needs.find((each) => !has(manifest, each));
  if (need === undefined) return;
  const able = BUILT_IN_MODELS.filter((other) => needs.every((each) => has(builtInManifest(other), each))).map(quote);
  const given = BUILT_IN_MODELS.includes(id) ? `model ${quote(id)}` : `a model of format ${model.format}`;
  throw conflictingFields(`${need} needs model ${able.join(" or ")}, not ${given}.`);
}

function checkBase({ base, format }: Model): void {
  const bases = BUILT_IN_MODELS.filter((id) => builtInManifest(id).format === format);
  if (base === undefined || bases.includes(base)) return;
  const message = `model.base must be a built-in model of format ${format} (${bases.join(", ")}), not ${quote(base)}. Is the model from a later release?`;
  throw badModel(message);
}

function resolveModel(choice: string | Model): ResolvedModel {
  if (typeof choice !== "string") return resolveInline(choice);
  const id = choice === "latest" ? LATEST_MODEL : choice;
  if (BUILT_IN_MODELS.includes(id)) return { id, model: builtInModel(id), manifest: builtInManifest(id) };
  const allowed = `Allowed: ${BUILT_IN_MODELS.join(", ")}, latest, or a model object from /calibrate.`;
  const hint = id.startsWith("custom:") ? " The service stores no models: send the model itself." : "";
  throw new KeyslipError("unknown-model", `Unknown model ${quote(id)}.${hint} ${allowed}`);
}

function checkParameterNames(
  layers: readonly Record<string, number>[],
  most: number,
  known: readonly string[],
  kind: string,
): void {
  const names = layers.flatMap((layer) => Object.keys(layer));
  if (names.length > most) throw badModel(`model has ${names.length} parameters, and may have at most ${most}.`);
  const groups = new Set(known);
  for (const name of names) {
    if (name.length > LONGEST_NAME) {
      throw badModel(`model has a parameter, ${quote(name)}, whose name is over ${LONGEST_NAME} characters.`);
    }
    const [group] = name.split("/");
    if (!groups.has(group)) {
      const hint = didYouMean(group, [...groups]);
      throw badModel(`model has a parameter, ${quote(name)}, that belongs to no ${kind}.${hint}`);
    }
  }
}

const badModel = (message: string) => new KeyslipError("invalid-model", message);
