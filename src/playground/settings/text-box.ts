import type { Catalog } from "../api.js";
import { byId } from "../dom.js";
import { nextSample, SAMPLES, type SampleLanguage } from "./samples.js";
import { localLayout, type Settings } from "./settings.js";
import type { SettingsStore } from "./store.js";

/** The user's text, the samples and Undo. */
export function startTextBox(store: SettingsStore, catalog: Catalog): void {
  const text = byId<HTMLTextAreaElement>("text");
  const undo = byId<HTMLButtonElement>("undo");
  text.addEventListener("input", () => store.edit("text", text.value));
  undo.addEventListener("click", () => store.undo());
  for (const language of Object.keys(SAMPLES) as SampleLanguage[]) {
    byId(`sample-${language}`).addEventListener("click", () =>
      store.change(sampleIn(language, store.settings, catalog)),
    );
  }
  store.onChange(() => {
    showValue(text, store.settings.text);
    undo.disabled = !store.canUndo;
  });
  undoByKeyboard(store);
}

/** A layout of the sample's language stays, so that Spanish on `latam` is not moved to `es`. */
export function sampleIn(language: SampleLanguage, { layout, text }: Settings, catalog: Catalog): Partial<Settings> {
  const fits = catalog.layouts.some((entry) => entry.id === layout && entry.language === language);
  return {
    text: nextSample(language, text),
    layout: fits ? layout : localLayout(catalog, language, navigator.languages),
  };
}

/** Setting a box to the value that it has would interrupt an input method. */
export function showValue(box: HTMLInputElement | HTMLTextAreaElement, value: string): void {
  if (box.value !== value) box.value = value;
}

/** The browser undoes typing by itself, but knows nothing of what a button or a menu changed. */
function undoByKeyboard(store: SettingsStore): void {
  let wasTyping = false;
  addEventListener("beforeinput", () => {
    wasTyping = true;
  });
  store.onChange((delayMs) => {
    if (delayMs === 0) wasTyping = false;
  });
  addEventListener("keydown", (event) => {
    const isUndo = (event.ctrlKey || event.metaKey) && !event.shiftKey && event.key === "z";
    if (!isUndo || wasTyping) return;
    event.preventDefault();
    store.undo();
  });
}
