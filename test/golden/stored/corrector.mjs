import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";

// Mends only a word that lacks one letter, so that the stored baseline holds successes and failures.
const known = readFileSync(new URL("sentences.txt", import.meta.url), "utf8").split(/\s+/);
const lacksOne = (word, typed) => [...word].some((_, at) => word.slice(0, at) + word.slice(at + 1) === typed);
const correct = (typed) => (known.includes(typed) ? typed : (known.find((word) => lacksOne(word, typed)) ?? typed));

for await (const line of createInterface({ input: process.stdin })) console.log(line.replace(/\S+/g, correct));
