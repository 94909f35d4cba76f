import { Api, type Catalog, Refusal } from "./api.js";
import { askForKey } from "./ask-for-key.js";
import { byId } from "./dom.js";
import { showRefusal } from "./notices.js";
import { Controls } from "./settings/controls.js";
import { settingsOf } from "./settings/settings.js";
import { Results } from "./text/results.js";

async function loadCatalog(api: Api): Promise<Catalog> {
  for (;;) {
    try {
      return await api.catalog();
    } catch (error) {
      if (!(error instanceof Refusal && error.status === 401)) throw error;
      byId("playground").hidden = true;
      api.key = await askForKey(api.key !== undefined);
    }
  }
}

async function start(): Promise<void> {
  const api = new Api();
  const catalog = await loadCatalog(api).finally(() => {
    byId("playground").hidden = false;
  });
  const results = new Results(api);
  const controls = new Controls(catalog, settingsOf(location.hash), (settings, delayMs) =>
    results.update(settings, delayMs),
  );
  controls.change({});
  addEventListener("hashchange", () => controls.change(settingsOf(location.hash)));
}

start().catch(({ message }: Error) => showRefusal(message, () => location.reload()));
