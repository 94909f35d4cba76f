import type { TypoRequest, TypoResponse } from "../../schemas/typo.js";
import { SAMPLES } from "./samples.js";

/** What the controls and the address hold. It is not checked here: the service refuses a bad value, and says why. */
export interface Settings {
  device: TypoResponse["device"];
  profile: TypoResponse["profile"];
  layout: string;
  /** Absent for the profile's own. */
  rate?: number;
  seed: string;
  text: string;
}

export const FIRST_VIEW: Settings = {
  device: "keyboard",
  profile: "fast",
  layout: "us",
  seed: "84",
  text: SAMPLES.en[0],
};

/** Browsers cap an address at a megabyte or two, and one character can take nine bytes of it. */
export const LONGEST_TEXT_IN_ADDRESS = 50_000;

/** The settings go in the fragment, which browsers never send to a server. */
export function fragmentOf({ device, profile, layout, rate, seed, text }: Settings): string {
  const fields = new URLSearchParams({ device, profile, layout, seed });
  if (rate !== undefined) fields.set("rate", String(rate));
  if (text.length <= LONGEST_TEXT_IN_ADDRESS) fields.set("text", text);
  return `#${fields}`;
}

export function settingsOf(fragment: string): Settings {
  const fields = new URLSearchParams(fragment.slice(1));
  const read = <Name extends Exclude<keyof Settings, "rate">>(name: Name) =>
    (fields.get(name) ?? FIRST_VIEW[name]) as Settings[Name];
  const rate = fields.get("rate");
  return {
    device: read("device"),
    profile: read("profile"),
    layout: read("layout"),
    rate: rate ? Number(rate) : undefined,
    seed: read("seed"),
    text: read("text"),
  };
}

export function requestOf({ text, device, profile, layout, rate, seed }: Settings): TypoRequest {
  const isInteger = /^(0|[1-9]\d{0,14})$/.test(seed);
  return { text, device, profile, layout, ...(rate !== undefined && { rate }), seed: isInteger ? Number(seed) : seed };
}
