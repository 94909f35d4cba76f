import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { calibrate, keystrokes, type LikelyRequest, likely, typo } from "../../../src/index.js";
import { BY_LAYOUT } from "../cases.js";
import { Draws, drawOptions, drawText, drawTypist } from "../generate-requests.js";
import { messagePairs } from "../pairs.js";
import { type Cases, digest, each, listed } from "../pin.js";
import { DEVICES, EN, ES, HARD_UNICODE, PROFILES } from "../texts.js";
import { HABITS, MESSAGES, pinned, type Request, SENTENCES, WRITINGS, whole } from "./pin.js";

const SHOP = ["Cecotec", "freidora de aire", "Cecofry", "Cecomix", "freidoras", "Cecotek"];
const ROWS = { rows: ["qdrwbjfup´", "ashtgyneoi", "zxmcvkl,."], deadKeys: "´", longPress: { n: "ñ" }, language: "es" };
const MISSPELLINGS = { the: ["teh", "da"], "a lot": ["alot"], que: ["ke"], "por favor": ["xfa", "porfi"] };

const OWN = { text: "Freidora Cecotec Cecofry sin aceite", language: "es", vocabulary: SHOP };

const REQUESTS: Record<string, Omit<Request, "model">> = {
  random: { text: EN, mode: "random", count: 3 },
  vocabulary: { ...OWN, count: 2 },
  "vocabulary on swipe": { ...OWN, device: "swipe" },
  "vocabulary with autocorrect": { ...OWN, device: "phone", autocorrect: true, rate: 0.1 },
  "autocorrect on a tablet": { text: SENTENCES.en, device: "tablet", autocorrect: true, rate: 0.05 },
  "autocorrect and drawn habits": {
    text: MESSAGES.es,
    language: "es",
    device: "phone",
    writing: "message",
    autocorrect: true,
  },
  "autocorrect in a mix of devices": { text: EN, deviceMix: { phone: 70, keyboard: 25, swipe: 5 }, autocorrect: true },
  "own layout": { text: ES, layout: ROWS, count: 3 },
  "a language without a lexicon": { text: BY_LAYOUT.pl, language: "pl", writing: "message" },
};

const LIKELY: Record<string, LikelyRequest> = {
  weights: { text: "little form", weights: { omission: 2, transposition: 1, word: 1 } },
  protected: { text: "buy 25 Acme", protect: ["first-letters"], keep: ["acme"] },
  numbers: { text: "iphone 13" },
  offensive: { text: "duck" },
  allowOffensive: { text: "duck", allowOffensive: true },
  person: { text: "Necessary accommodation.", writing: "message", person: "ana" },
  habits: { text: "Jamón ibérico.", language: "es", habits: ["no-accents", "no-final-mark"] },
  spelling: { text: "separate", spelling: 0.9 },
  misspellings: { text: "a lot", misspellings: MISSPELLINGS },
  vocabulary: { ...OWN, text: "cecotec" },
  autocorrect: { text: "running shoes", device: "phone", autocorrect: true },
};

/** Requests that mix every option. The order of the draws may not change. */
function generated(model: string, group: number) {
  const draws = new Draws(3 + group * 1_000_003);
  const typist = { ...drawTypist(draws), writing: draws.pick(WRITINGS) };
  const sentence = SENTENCES[typist.language.slice(0, 2)];
  const autocorrect = sentence !== undefined && ["phone", "tablet"].includes(typist.device) && draws.oneIn(2);
  const words = (sentence ?? SENTENCES.en).split(" ");
  return Array.from({ length: 30 }, () => {
    const start = draws.below(words.length);
    const text = draws.oneIn(3) ? drawText(draws) : words.slice(start, start + 1 + draws.below(12)).join(" ");
    const some = [...new Set(draws.some(HABITS))];
    return {
      ...{ text, model, autocorrect, ...typist, ...drawOptions(draws, text) },
      person: draws.oneIn(3) ? draws.pick(["ana", "Luis", draws.below(1000)]) : undefined,
      habits: draws.pick([undefined, undefined, some, Object.fromEntries(some.map((habit) => [habit, 0.5]))]),
      spelling: draws.oneIn(5) ? draws.pick([0, 0.3, 1]) : undefined,
      misspellings: draws.oneIn(8) ? MISSPELLINGS : undefined,
      activeLayout: typist.device === "keyboard" && draws.oneIn(5) ? draws.pick(["us", "es", "ru", "fr"]) : undefined,
    } as Request;
  });
}

/** The model's parameters, what its manifest says that it runs on, and the languages' files that it names. */
export function digestOfData(model: string) {
  const {
    description: _,
    terms: __,
    ...manifest
  } = JSON.parse(readFileSync(`data/models/${model}/manifest.json`, "utf8"));
  const { lexicon, spellingRules, offensive } = manifest;
  const named = [
    `${lexicon}-`,
    ...[spellingRules, spellingRules.replace("spelling", "homophones"), ...offensive].map((name) => `${name}.`),
  ];
  const filesIn = (folder: string, isPinned: (name: string) => boolean) =>
    readdirSync(folder)
      .filter(isPinned)
      .sort()
      .map((name) =>
        createHash("sha256")
          .update(readFileSync(`${folder}/${name}`))
          .digest("hex"),
      );
  const ofLanguage = (language: string) =>
    filesIn(`data/languages/${language}`, (name) => named.some((start) => name.startsWith(start)));
  return {
    manifest: digest(manifest),
    parameters: digest(filesIn(`data/models/${model}`, (name) => name !== "manifest.json")),
    ...Object.fromEntries(Object.keys(SENTENCES).map((language) => [language, digest(ofLanguage(language))])),
  };
}

export const otherCases = (model: string): Cases => ({
  ...each(DEVICES, (device) =>
    each(PROFILES, (profile) => ({
      [`${device} ${profile}`]: () => ({
        ...pinned({ text: EN, model, device, profile, minErrors: 2 }, 200),
        keystrokes: pinned({ text: EN, model, device, profile, keystrokes: true }, 8).all,
      }),
    })),
  ),
  ...each(Object.entries(REQUESTS), ([name, request]) => ({ [name]: () => pinned({ ...request, model }, 60) })),
  ...each(Object.entries(LIKELY), ([name, request]) => ({
    [`likely: ${name}`]: () => listed(likely({ model, limit: 1000, ...request })),
  })),
  ...each(Object.entries(BY_LAYOUT), ([layout, text]) => ({
    [`layout ${layout}`]: () => pinned({ text, model, layout, count: 3 }, 60),
  })),
  ...each(WRITINGS, (writing) => ({
    [`forty people's ${writing}`]: () => {
      const request = { text: SENTENCES.es.repeat(4), model, language: "es", writing, minErrors: 0, seed: 1 };
      return digest(Array.from({ length: 40 }, (_, person) => whole(typo({ ...request, person }))));
    },
    [`a long text of ${writing}`]: () =>
      digest(whole(typo({ text: `${SENTENCES.en}\n`.repeat(200), model, writing, seed: 1 }))),
  })),
  ...each(Object.entries(HARD_UNICODE), ([name, text]) => ({
    [name]: () => [
      pinned({ text, model, habits: [...HABITS], count: 3, keystrokes: true }, 10).all,
      pinned({ text, model, device: "phone", autocorrect: true, rate: 0.1 }, 10).all,
    ],
  })),
  ...each([...Array(30).keys()], (group) => ({
    [`generated ${group}`]: () => {
      const requests = generated(model, group);
      return {
        requests: digest(requests),
        answers: digest(requests.map((request) => whole(typo(request)))),
        keystrokes: digest(requests.slice(0, 6).map((request, at) => whole(keystrokes({ ...request, mend: at < 4 })))),
      };
    },
  })),
  webdriver: () => digest(keystrokes({ text: ES, model, language: "es", format: "webdriver", seed: 1 }).actions),
  calibrated: () => {
    const typist = { device: "phone", language: "es", writing: "message" } as const;
    const { model: fitted, report } = calibrate({ pairs: messagePairs(), model, ...typist });
    const { rules, habits: shares, comparison } = report;
    return {
      base: fitted.base,
      rules,
      shares,
      comparison,
      ...pinned({ text: SENTENCES.es, model: fitted, ...typist }, 200),
    };
  },
  data: () => digestOfData(model),
});
