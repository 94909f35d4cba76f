import { type LikelyRequest, likely } from "../../../src/index.js";
import { type Cases, digest, each } from "../pin.js";
import { DEVICES } from "../texts.js";

const REQUESTS: Record<string, LikelyRequest> = {
  word: { text: "receive" },
  "capitals and marks": { text: "Don't GO", profile: "fast" },
  spanish: { text: "¿qué año?", language: "es" },
  weights: { text: "little form", weights: { omission: 2, transposition: 1, word: 1 } },
  protected: { text: "buy 25 Acme", protect: ["numbers", "first-letters"], keep: ["acme"] },
  random: { text: "shoes", mode: "random" },
  offensive: { text: "duck" },
  allowOffensive: { text: "duck", allowOffensive: true },
};

export const cases: Cases = each(DEVICES, (device) =>
  each(Object.entries(REQUESTS), ([name, request]) => ({
    [`${device} ${name}`]: () => {
      const { typos, coverage, exact } = likely({ ...request, device, limit: 1000 });
      const lines = typos.map((typo) => [typo.text, typo.probability, typo.type, typo.cause, typo.realWord].join("|"));
      return { first: lines.slice(0, 3), count: lines.length, all: digest(lines), coverage, exact };
    },
  })),
);
