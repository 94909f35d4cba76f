// A small intent classifier: a message in on each line, and its intent out. A blank line means that it cannot tell.
// Usage: node classify.js [words|trigrams]
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";

const wordsOf = (text) => text.toLowerCase().match(/\p{L}+/gu) ?? [];
const trigramsOf = (word) => [...word].map((_, at) => ` ${word} `.slice(at, at + 3));
const featuresOf = process.argv[2] === "trigrams" ? (text) => wordsOf(text).flatMap(trigramsOf) : wordsOf;

const training = JSON.parse(readFileSync(new URL("training.json", import.meta.url), "utf8"));
const intents = Object.entries(training).map(([name, texts]) => ({
  name,
  features: new Set(texts.flatMap(featuresOf)),
}));

/** A feature counts for less the more intents have it. */
function weightOf(feature) {
  return Math.log(intents.length / intents.filter(({ features }) => features.has(feature)).length);
}

function classify(text) {
  let best = { name: "", score: 0 };
  for (const { name, features } of intents) {
    const shared = featuresOf(text).filter((feature) => features.has(feature));
    const score = shared.reduce((sum, feature) => sum + weightOf(feature), 0);
    if (score > best.score) best = { name, score };
  }
  return best.name;
}

for await (const line of createInterface({ input: process.stdin })) console.log(classify(line));
