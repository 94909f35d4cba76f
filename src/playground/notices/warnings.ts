import type { Warning } from "../../schemas/typo.js";
import type { Catalog } from "../api.js";
import { localLayout, type Settings } from "../settings/settings.js";
import type { SettingsStore } from "../settings/store.js";
import { sampleIn } from "../settings/text-box.js";
import { language, words } from "../wording/language.js";
import { layoutName } from "../wording/phrases.js";
import type { Notice, Remedy } from "./notices.js";

const LONGEST_VALUE_SHOWN = 40;

export function warning(message: string, ...remedies: Remedy[]): Notice {
  return { kind: "warning", message, remedies };
}

export function changing(store: SettingsStore, label: string, changes: Partial<Settings>): Remedy {
  return { label, apply: () => store.change(changes) };
}

export function linkWarnings({ linkFaults }: SettingsStore): Notice[] {
  return linkFaults.map(({ setting, value }) =>
    warning(words.warnings.badLink(words.settings[setting], value.slice(0, LONGEST_VALUE_SHOWN))),
  );
}

/** The service's warnings in the page's terms. Missing keys account for any shortfall, so they are told alone. */
export function explainWarnings(warnings: Warning[], store: SettingsStore, catalog: Catalog): Notice[] {
  const untypeable = warnings.find(({ code }) => code === "untypeable-letters");
  if (untypeable) return [missingKeys(untypeable, store, catalog)];
  return warnings.map((one) => explainWarning(one, store, catalog));
}

/** Rows of a file may be blank or short, so a shortfall is not worth a word. Anything else is told once. */
export function explainRowWarnings(rows: { warnings: Warning[] }[], store: SettingsStore, catalog: Catalog): Notice[] {
  const byCode = new Map(rows.flatMap(({ warnings }) => warnings).map((one) => [one.code, one]));
  for (const code of ["min-errors-not-met", "rate-not-met"]) byCode.delete(code);
  return explainWarnings([...byCode.values()], store, catalog);
}

function explainWarning({ code, message }: Warning, store: SettingsStore, catalog: Catalog): Notice {
  const { warnings, remedies } = words;
  const { settings } = store;
  switch (code) {
    case "min-errors-not-met":
      return warning(
        warnings.nothingToMistype,
        changing(store, remedies.sample, sampleIn(language, settings, catalog)),
      );
    case "rate-not-met":
      return warning(warnings.tooFewPlaces, changing(store, remedies.ownRate, { rate: undefined }));
    case "no-spelling-rules":
      return warning(warnings.noSpellingRules, changing(store, remedies.copy, { writing: "copy" }));
    case "habit-not-met": {
      const habits = settings.habits.filter((habit) => habit !== "chat-spelling");
      return warning(warnings.noChatSpelling, changing(store, remedies.dropHabit, { habits }));
    }
    default:
      return { ...warning(warnings.other), details: message };
  }
}

/** The letters, and the layouts that have them, are only in the warning's message. */
function missingKeys({ message }: Warning, store: SettingsStore, catalog: Catalog): Notice {
  const letters = /letters \((.+?)\)/.exec(message)?.[1] ?? "";
  const able = /can type them: (.+)\./.exec(message)?.[1].split(", ") ?? [];
  const notice = warning(words.warnings.untypeable(layoutName(catalog, store.settings.layout), letters));
  const layout = likeliestLayout(able, catalog);
  if (!layout) return notice;
  return { ...notice, remedies: [changing(store, words.remedies.layout(layoutName(catalog, layout)), { layout })] };
}

/** The user's own if it will do, and else one that is some language's usual layout. */
function likeliestLayout(able: string[], catalog: Catalog): string | undefined {
  const tags = navigator.languages;
  const own = [language, ...tags].map((tag) => localLayout(catalog, tag.split("-")[0], tags));
  const usual = catalog.layouts.map((layout) => catalog.languageDefaults[layout.language]);
  return [...own, ...usual].find((id) => able.includes(id)) ?? able[0];
}
