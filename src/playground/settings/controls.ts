import type { Catalog } from "../api.js";
import { byId, checkRadio, html, onRadioChange } from "../dom.js";
import { TYPING_PAUSE_MS } from "../latest.js";
import { capitalized, percent } from "../wording/phrases.js";
import { nextSample, SAMPLES, type SampleLanguage } from "./samples.js";
import type { Settings } from "./settings.js";

/** New seeds are short enough to read out. */
const SEEDS = 100_000;

/** The text box and the settings. */
export class Controls {
  private readonly text = byId<HTMLTextAreaElement>("text");
  private readonly devices = byId("devices");
  private readonly profile = byId<HTMLSelectElement>("profile");
  private readonly layout = byId<HTMLSelectElement>("layout");
  private readonly rate = byId<HTMLInputElement>("rate");
  private readonly ownRate = byId<HTMLInputElement>("own-rate");
  private readonly seed = byId<HTMLInputElement>("seed");

  constructor(
    private readonly catalog: Catalog,
    private settings: Settings,
    private readonly onChange: (settings: Settings, delayMs: number) => void,
  ) {
    const { text, profile, layout, rate, ownRate, seed } = this;
    profile.append(...catalog.profiles.map(({ id }) => html("option", { value: id }, capitalized(id))));
    const byName = catalog.layouts.toSorted((a, b) => a.name.localeCompare(b.name, "en"));
    layout.append(...byName.map(({ id, name }) => html("option", { value: id }, name)));

    text.addEventListener("input", () => this.change({ text: text.value }, TYPING_PAUSE_MS));
    seed.addEventListener("input", () => this.change({ seed: seed.value }, TYPING_PAUSE_MS));
    rate.addEventListener("input", () => this.change({ rate: rate.valueAsNumber }, TYPING_PAUSE_MS));
    ownRate.addEventListener("change", () => this.change({ rate: ownRate.checked ? undefined : rate.valueAsNumber }));
    profile.addEventListener("change", () => this.change({ profile: profile.value as Settings["profile"] }));
    layout.addEventListener("change", () => this.change({ layout: layout.value }));
    onRadioChange(this.devices, (device) => this.change({ device: device as Settings["device"] }));
    byId("another-seed").addEventListener("click", () =>
      this.change({ seed: String(Math.floor(Math.random() * SEEDS)) }),
    );
    for (const language of Object.keys(SAMPLES) as SampleLanguage[]) {
      byId(`sample-${language}`).addEventListener("click", () => this.useSample(language));
    }
  }

  change(changes: Partial<Settings>, delayMs = 0): void {
    this.settings = { ...this.settings, ...changes };
    this.show();
    this.onChange(this.settings, delayMs);
  }

  /** A layout of the sample's language stays, so that Spanish on `latam` is not moved to `es`. */
  private useSample(language: SampleLanguage): void {
    const { layout, text } = this.settings;
    const fits = this.catalog.layouts.some((entry) => entry.id === layout && entry.language === language);
    this.change({ text: nextSample(language, text), layout: fits ? layout : this.catalog.languageDefaults[language] });
  }

  private show(): void {
    const { text, device, profile, layout, rate, seed } = this.settings;
    // Setting a box to the value it has would interrupt an input method.
    if (this.text.value !== text) this.text.value = text;
    if (this.seed.value !== seed) this.seed.value = seed;
    checkRadio(this.devices, device);
    this.profile.value = profile;
    this.layout.value = layout;

    const typist = this.catalog.profiles.find(({ id }) => id === profile);
    const own = typist?.devices.find((entry) => entry.device === device);
    byId("device-note").textContent = this.catalog.devices.find(({ id }) => id === device)?.description ?? "";
    byId("profile-note").textContent = typist && own ? `${typist.description} ${BASES[own.basis]}` : "";
    const shown = rate ?? own?.rate ?? 0;
    this.ownRate.checked = rate === undefined;
    this.rate.value = String(shown);
    this.rate.ariaValueText = `${percent(shown)} of characters`;
    byId("rate-value").textContent = percent(shown);
  }
}

const BASES: Record<Catalog["profiles"][number]["devices"][number]["basis"], string> = {
  fitted: "Fitted to people's typing.",
  calibrated: "Calibrated on your own pairs.",
  extrapolated: "Extrapolated on this device.",
  guessed: "A guess, not fitted.",
};
