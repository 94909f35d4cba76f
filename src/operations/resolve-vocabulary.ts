import { compiledOnce } from "../compiled-once.js";
import { type OwnWords, readOwnWords } from "../lexicon/own-words.js";
import { type Limits, limitExceeded } from "../limits.js";
import type { Vocabulary } from "../schemas/own-words.js";
import { countCharacters } from "./check-text.js";

const compile = compiledOnce(4, readOwnWords);

/** The vocabulary must already fit its schema. */
export function resolveVocabulary(vocabulary: Vocabulary | undefined, limits: Limits): OwnWords | undefined {
  if (!vocabulary) return undefined;
  let characters = 0;
  // An empty entry costs memory too.
  for (const entry of Array.isArray(vocabulary) ? vocabulary : Object.keys(vocabulary))
    characters += countCharacters(entry) || 1;
  if (characters > limits.vocabularyCharacters) throw limitExceeded("vocabulary", "vocabularyCharacters", limits);
  return compile(vocabulary);
}
