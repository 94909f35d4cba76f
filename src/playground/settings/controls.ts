import type { Device } from "../../vocabulary.js";
import type { Catalog } from "../api.js";
import { byId, checkRadio, fillMenu, html, onRadioChange } from "../dom.js";
import { language, words } from "../wording/language.js";
import { layoutName, percent } from "../wording/phrases.js";
import { type Habit, isModel1 } from "./settings.js";
import type { SettingsStore } from "./store.js";
import { showValue } from "./text-box.js";

/** New seeds are short enough to read out. */
const SEEDS = 100_000;
/** The slider ends here, unless a link asks for more. */
const HIGHEST_USUAL_RATE = 0.2;
/** Where controls.css puts the settings beside the text. Above the text, they start folded. */
const ROOM_BESIDE = "(min-width: 68.01rem)";

/** The settings' controls. */
export class Controls {
  private readonly devices = byId("devices");
  private readonly habits = byId("habits");
  private readonly rate = byId<HTMLInputElement>("rate");
  private readonly ownRate = byId<HTMLInputElement>("own-rate");

  constructor(
    private readonly store: SettingsStore,
    private readonly catalog: Catalog,
  ) {
    const { rate, ownRate, habits } = this;
    onRadioChange(this.devices, (device) => store.change({ device: device as Device }));
    for (const name of ["writing", "profile", "layout", "model"] as const) {
      const menu = byId<HTMLSelectElement>(name);
      menu.addEventListener("change", () => store.change({ [name]: menu.value }));
    }
    for (const name of ["person", "seed"] as const) {
      const box = byId<HTMLInputElement>(name);
      box.addEventListener("input", () => store.edit(name, box.value));
      store.onChange(() => showValue(box, store.settings[name]));
    }
    habits.addEventListener("change", () => {
      const ticked = [...habits.querySelectorAll("input")].filter(({ checked }) => checked);
      store.change({ habits: ticked.map(({ value }) => value as Habit) });
    });
    rate.addEventListener("input", () => store.edit("rate", rate.valueAsNumber));
    ownRate.addEventListener("change", () => store.change({ rate: ownRate.checked ? undefined : rate.valueAsNumber }));
    for (const button of document.querySelectorAll(".another-seed")) {
      button.addEventListener("click", () => store.change({ seed: String(Math.floor(Math.random() * SEEDS)) }));
    }
    foldWhenNarrow(byId<HTMLDetailsElement>("more-settings"));
    store.onChange(() => this.show());
    this.label();
  }

  /** Writes the choices in the page's language. */
  label(): void {
    const { catalog } = this;
    const layouts = catalog.layouts.map(({ id }): [string, string] => [id, layoutName(catalog, id)]);
    fillMenu(byId("writing"), Object.entries(words.writings));
    fillMenu(
      byId("profile"),
      Object.entries(words.profiles).map(([id, [name]]) => [id, name]),
    );
    fillMenu(
      byId("layout"),
      layouts.sort((a, b) => a[1].localeCompare(b[1], language)),
    );
    fillMenu(
      byId("model"),
      catalog.models.map(({ id }) => [id, words.model(id, id === catalog.latest)]),
    );
    this.habits.replaceChildren(
      ...Object.entries(words.habits).map(([value, name]) =>
        html("label", { class: "check" }, html("input", { type: "checkbox", value }), name),
      ),
    );
  }

  private show(): void {
    const { settings } = this.store;
    const { device, profile, layout, writing, habits } = settings;
    checkRadio(this.devices, device);
    for (const name of ["writing", "profile", "layout", "model"] as const) {
      byId<HTMLSelectElement>(name).value = settings[name];
    }
    for (const box of this.habits.querySelectorAll("input")) box.checked = habits.includes(box.value as Habit);
    for (const part of document.querySelectorAll<HTMLElement>(".after-model-1")) part.hidden = isModel1(settings);
    byId("model-note").hidden = !isModel1(settings);

    const [profileName, profileNote] = words.profiles[profile];
    const writer = isModel1(settings) ? [] : [words.writings[writing], ...habits.map((habit) => words.habits[habit])];
    byId("settings-summary").textContent = [...writer, profileName, layoutName(this.catalog, layout)].join(" · ");
    byId("profile-note").textContent = profileNote;
    const own = this.typistsOwn();
    byId("device-note").textContent = `${words.devices[device]} ${own ? words.bases[own.basis] : ""}`;
    this.showRate((isModel1(settings) ? own?.rate : own?.writings[writing]) ?? 0);
  }

  private showRate(ownRate: number): void {
    const { settings } = this.store;
    const shown = settings.rate ?? ownRate;
    const isOwn = settings.rate === undefined;
    this.ownRate.checked = isOwn;
    // The scale must not change under the pointer.
    if (document.activeElement !== this.rate)
      this.rate.max = String(shown > HIGHEST_USUAL_RATE ? 1 : HIGHEST_USUAL_RATE);
    this.rate.value = String(shown);
    this.rate.ariaValueText = words.ofCharacters(percent(shown));
    byId("rate-value").textContent = isOwn && !isModel1(settings) ? words.onAverage(percent(shown)) : percent(shown);
  }

  private typistsOwn(): Catalog["profiles"][number]["devices"][number] | undefined {
    const { profile, device } = this.store.settings;
    const typist = this.catalog.profiles.find(({ id }) => id === profile);
    return typist?.devices.find((entry) => entry.device === device);
  }
}

function foldWhenNarrow(settings: HTMLDetailsElement): void {
  const room = matchMedia(ROOM_BESIDE);
  const fold = () => {
    settings.open = room.matches;
  };
  room.addEventListener("change", fold);
  fold();
}
