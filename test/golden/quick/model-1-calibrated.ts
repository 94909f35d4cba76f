import { readFileSync } from "node:fs";
import { likely, typo } from "../../../src/index.js";
import { type Cases, each, pinned } from "../pin.js";
import { DEVICES, EN, ES } from "../texts.js";

// Fitted on `keyboard` in English, and then on `phone` in Spanish.
const model = JSON.parse(readFileSync(new URL("../stored/model-format-1.json", import.meta.url), "utf8"));

export const cases: Cases = {
  name: () => typo({ text: "", model }).model,
  ...each(DEVICES, (device) => ({
    [`${device} en`]: () => pinned({ text: EN, model, device }, 100),
    [`${device} es`]: () => pinned({ text: ES, model, device, language: "es", count: 3 }, 100),
  })),
  "another profile": () => pinned({ text: EN, model, profile: "fast" }),
  likely: () => likely({ text: "little", model, limit: 10 }).typos,
};
