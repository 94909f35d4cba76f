import { createHash } from "node:crypto";
import { LRUCache } from "lru-cache";
import { DEVICE_MECHANISMS } from "../engine/device-mechanisms.js";
import { NOTICING } from "../engine/noticing.js";
import { BURST } from "../engine/placement/bursts.js";
import { KeyslipError } from "../keyslip-error.js";
import { BUILT_IN_MODELS, builtInModel, DEFAULT_MODEL, LATEST_MODEL } from "../models/built-in.js";
import { layersOf } from "../models/layers.js";
import { MOST_PARAMETERS, type Model } from "../schemas/model.js";
import { ERROR_TYPES } from "../vocabulary.js";
import { didYouMean, quote } from "../wording.js";

export interface ResolvedModel {
  /** A built-in id, or `custom:` and a hash of the content. */
  id: string;
  model: Model;
}

const LONGEST_NAME = 80;
const GROUPS = new Set<string>([
  ...ERROR_TYPES,
  ...Object.values(DEVICE_MECHANISMS).flatMap((mechanisms) => mechanisms.map(({ name }) => name)),
  NOTICING,
  BURST,
  "stroke",
]);

/** By their JSON, so that a model sent with every request is checked and hashed once. */
const inlineModels = new LRUCache<string, ResolvedModel>({ max: 8 });

/** An inline model must already fit its schema. */
export function resolveModel(choice: string | Model = DEFAULT_MODEL): ResolvedModel {
  if (typeof choice !== "string") return resolveInline(choice);
  const id = choice === "latest" ? LATEST_MODEL : choice;
  if (Object.hasOwn(BUILT_IN_MODELS, id)) return { id, model: builtInModel(id) };
  const allowed = `Allowed: ${Object.keys(BUILT_IN_MODELS).join(", ")}, latest, or a model object from /calibrate.`;
  const hint = id.startsWith("custom:") ? " The service stores no models: send the model itself." : "";
  throw new KeyslipError("unknown-model", `Unknown model ${quote(id)}.${hint} ${allowed}`);
}

function resolveInline(given: Model): ResolvedModel {
  const json = JSON.stringify(given);
  const known = inlineModels.get(json);
  if (known) return known;
  checkParameterNames(given);
  // Clients in other languages reorder keys, and the same model must keep its id.
  const canonical = JSON.stringify(given, (_, value: unknown) =>
    typeof value === "object" && value !== null
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value,
  );
  const resolved = {
    id: `custom:${createHash("sha256").update(canonical).digest("hex").slice(0, 16)}`,
    model: JSON.parse(canonical),
  };
  inlineModels.set(json, resolved);
  return resolved;
}

function checkParameterNames(model: Model): void {
  const names = layersOf(model).flatMap((layer) => Object.keys(layer));
  if (names.length > MOST_PARAMETERS) {
    throw new KeyslipError(
      "invalid-model",
      `model has ${names.length} parameters, and may have at most ${MOST_PARAMETERS}.`,
    );
  }
  for (const name of names) {
    if (name.length > LONGEST_NAME) {
      throw new KeyslipError(
        "invalid-model",
        `model has a parameter, ${quote(name)}, whose name is over ${LONGEST_NAME} characters.`,
      );
    }
    const [group] = name.split("/");
    if (!GROUPS.has(group)) {
      const hint = didYouMean(group, [...GROUPS]);
      throw new KeyslipError(
        "invalid-model",
        `model has a parameter, ${quote(name)}, that belongs to no mechanism.${hint}`,
      );
    }
  }
}
