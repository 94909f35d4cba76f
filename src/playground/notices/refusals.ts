import { type Catalog, Refusal } from "../api.js";
import type { SettingsStore } from "../settings/store.js";
import { words } from "../wording/language.js";
import { layoutName } from "../wording/phrases.js";
import type { Notice, Remedy } from "./notices.js";
import { changing } from "./warnings.js";

export function refusal(message: string, ...remedies: Remedy[]): Notice {
  return { kind: "refusal", message, remedies };
}

/** A failure that has nothing to do with what was sent, or that the page has no words for. */
export function explainFailure(error: Error, retry: () => void): Notice {
  const { refusals, remedies } = words;
  const again = { label: remedies.retry, apply: retry };
  const status = error instanceof Refusal ? error.status : 500;
  if (status === 0) return refusal(refusals.noAnswer, again);
  // Loading the page again asks for the new key.
  if (status === 401) return refusal(refusals.keyChanged, { label: remedies.enterKey, apply: () => location.reload() });
  if (status === 429 || status === 503) return refusal(refusals.busy, again);
  return { ...(status >= 500 ? refusal(refusals.failed, again) : refusal(refusals.other)), details: error.message };
}

/** The refusal of a text or of the settings. */
export function explainRefusal(error: Error, store: SettingsStore, catalog: Catalog, retry: () => void): Notice {
  const { refusals, remedies } = words;
  if (error instanceof Refusal) {
    if (error.status === 413) return refusal(refusals.textTooLong);
    if (error.code === "invalid-unicode") return refusal(refusals.brokenCharacter);
    if (error.code === "no-lexicon") {
      const message = refusals.noSwipe(layoutName(catalog, store.settings.layout));
      return refusal(message, changing(store, remedies.phone, { device: "phone" }));
    }
  }
  return explainFailure(error, retry);
}
