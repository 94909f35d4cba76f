import { Api, type Catalog, Refusal } from "./api.js";
import { askForKey } from "./ask-for-key.js";
import { byId } from "./dom.js";
import { FilePanel } from "./file/file-panel.js";
import { showNotices } from "./notices/notices.js";
import { explainFailure } from "./notices/refusals.js";
import { Controls } from "./settings/controls.js";
import { SettingsStore } from "./settings/store.js";
import { startTextBox } from "./settings/text-box.js";
import { Results } from "./text/results.js";
import { onLanguageChange, startLanguageSwitch } from "./wording/language-switch.js";

async function loadCatalog(api: Api): Promise<Catalog> {
  for (;;) {
    try {
      return await api.catalog();
    } catch (error) {
      if (!(error instanceof Refusal && error.status === 401)) throw error;
      api.key = await askForKey(api.key !== undefined);
    }
  }
}

async function start(): Promise<void> {
  const api = new Api();
  const catalog = await loadCatalog(api);
  const store = new SettingsStore(catalog);
  const controls = new Controls(store, catalog);
  const results = new Results(api, store, catalog);
  startTextBox(store, catalog);
  const file = new FilePanel(api, store, catalog);
  store.onChange((delayMs) => {
    if (!file.isOpen) return results.update(delayMs);
    results.hide();
    file.update(delayMs);
  });
  onLanguageChange(() => {
    controls.label();
    store.announce();
  });
  byId("playground").hidden = false;
  store.announce();
}

startLanguageSwitch();
start().catch((error: Error) => {
  const show = () => showNotices([explainFailure(error, () => location.reload())], byId("start-fault"));
  onLanguageChange(show);
  show();
});
