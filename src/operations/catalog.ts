import { STAGE_CAUSES, usualRateOf } from "../engine/index.js";
import { LEXICON_LANGUAGES } from "../lexicon/load-lexicon.js";
import { BUILT_IN_MODELS, builtInModel, DEFAULT_MODEL, LATEST_MODEL } from "../models/built-in.js";
import { formatOf } from "../models/formats.js";
import type { DeviceList, ModelList, ProfileList, WritingInfo } from "../schemas/catalog.js";
import type { Model } from "../schemas/model.js";
import { DEVICES, type Device, PROFILES, type Profile, WRITINGS, type Writing } from "../vocabulary.js";

interface Notes {
  description: string;
  evidence: string;
}

const DEVICE_NOTES: Record<Device, Notes> = {
  keyboard: {
    description: "A physical keyboard, with Shift, AltGr and dead keys.",
    evidence: "Fitted to 1,390 people copying English sentences. Accent errors are set from published shares.",
  },
  phone: {
    description: "Taps on a phone's keyboard, with long presses for accents and no autocorrect.",
    evidence: "The tap spread and `fast` are fitted to 30 people typing Finnish. Other profiles are extrapolated.",
  },
  tablet: {
    description: "Ten fingers on a tablet's keyboard, with hand drift and resting fingers.",
    evidence: "Not fitted: an extrapolation from the phone and the keyboard.",
  },
  swipe: {
    description: "Strokes across a phone's keyboard, decoded into words. Its errors are other real words.",
    evidence: "Not fitted: stroke noise and misreading rates follow published figures.",
  },
};

const PROFILE_NOTES: Record<Profile, Notes> = {
  subtle: { description: "Careful, and proofreads.", evidence: "Fitted to the more accurate people's submitted text." },
  typical: { description: "Text as most people submit it.", evidence: "Fitted to everyone's submitted text." },
  fast: {
    description: "In a hurry, and corrects nothing.",
    evidence: "Fitted to first attempts, before any Backspace.",
  },
  aggressive: {
    description: "Emotional: bursts, mashed keys and a stuck Caps Lock.",
    evidence: "Not fitted: a guess.",
  },
  novice: { description: "Hunts for keys.", evidence: "Fitted to the slowest people's submitted text." },
  tremor: { description: "Repeated keys and wide misses.", evidence: "Not fitted: a guess." },
};

const WRITING_NOTES: Record<Writing, string> = {
  copy: "Copying a text: slips of the fingers, and no misspellings.",
  search: "Queries: names spelt by ear, and words joined and split.",
  message: "Chat, reviews and mail: lost apostrophes and accents, and homophones.",
  prose: "Documents by practised writers: long words, nearly right.",
  learner: "A second language: spelling by sound, and unsure accents.",
};

export function listDevices(): DeviceList {
  const model = builtInModel(DEFAULT_MODEL);
  const { mechanisms } = formatOf(builtInModel(LATEST_MODEL));
  return {
    devices: DEVICES.map((id) => ({
      id,
      ...DEVICE_NOTES[id],
      fitted: PROFILES.some((profile) => model.devices[id].profiles[profile].basis === "fitted"),
      causes: [...new Set(mechanisms[id].map(({ cause }) => cause))].sort(),
      ...(id === "swipe" && { languages: [...LEXICON_LANGUAGES] }),
    })),
    otherCauses: [...STAGE_CAUSES].sort(),
  };
}

export function listProfiles(): ProfileList {
  const [model, latest] = [builtInModel(DEFAULT_MODEL), builtInModel(LATEST_MODEL)];
  return {
    profiles: PROFILES.map((id) => {
      const devices = DEVICES.map((device) => {
        const { rate, basis } = model.devices[device].profiles[id];
        const rates = WRITINGS.map((writing) => [
          writing,
          usualRateOf({ model: latest, device, profile: id, writing }),
        ]);
        return { device, rate, basis, writings: Object.fromEntries(rates) as Record<Writing, number> };
      });
      return { id, ...PROFILE_NOTES[id], fitted: devices.some(({ basis }) => basis === "fitted"), devices };
    }),
  };
}

export function listModels(): ModelList {
  const models = Object.entries(BUILT_IN_MODELS).map(([id, description]) => ({
    id,
    description,
    writings: writingsOf(builtInModel(id)),
  }));
  return { models, default: DEFAULT_MODEL, latest: LATEST_MODEL };
}

function writingsOf({ spelling }: Model): WritingInfo[] {
  // Copying needs no rules of spelling, and its fingers were fitted to English.
  const carriedOver = LEXICON_LANGUAGES.filter((language) => language !== "en");
  const copy: WritingInfo = { id: "copy", description: WRITING_NOTES.copy, fitted: ["en"], carriedOver };
  if (!spelling) return [copy];
  return WRITINGS.map((id) => {
    const languages = (isFitted: boolean): string[] =>
      Object.entries(spelling.languages).flatMap(([language, { writings }]) =>
        (writings[id].basis === "fitted") === isFitted ? language : [],
      );
    return id === "copy"
      ? copy
      : { id, description: WRITING_NOTES[id], fitted: languages(true), carriedOver: languages(false) };
  });
}
