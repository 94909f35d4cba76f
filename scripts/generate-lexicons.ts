// Writes data/lexicons/ and data/offensive/. Needs hunspell and its dictionaries: see docs/lexicons.md.
import { writeFileSync } from "node:fs";
import { OFFENSIVE_LIST_LANGUAGES } from "../src/lexicon/offensive-words.js";
import { buildLexicon } from "./lexicons/build-lexicon.js";
import { de } from "./lexicons/recipes/de.js";
import { en } from "./lexicons/recipes/en.js";
import { es } from "./lexicons/recipes/es.js";
import { fr } from "./lexicons/recipes/fr.js";
import { it } from "./lexicons/recipes/it.js";
import { pt } from "./lexicons/recipes/pt.js";
import { packagedWordList } from "./lexicons/word-list.js";

function write(path: string, words: string[]): void {
  writeFileSync(new URL(`../data/${path}`, import.meta.url), `${words.join("\n")}\n`);
  console.log(`data/${path}: ${words.length} words`);
}

for (const [language, recipe] of Object.entries({ en, es, de, fr, it, pt }))
  write(`lexicons/${language}.txt`, buildLexicon(recipe));
for (const language of OFFENSIVE_LIST_LANGUAGES) {
  const lists = ["el", "uk"].includes(language) ? ["en"] : ["en", language];
  write(
    `offensive/${language}.txt`,
    [...new Set(lists.flatMap((list) => packagedWordList(`naughty-words/${list}.json`)))]
      .filter((word) => /^\p{L}+$/u.test(word))
      .sort(),
  );
}
