import type { Recipe } from "./recipe.js";
import { speltCorrectly } from "./spelt-correctly.js";
import { packagedWordList, wordList } from "./word-list.js";

/** Elided forms are made for words up to this rank. */
const LAST_ELIDED_RANK = 2500;

/** One language's words, commonest first. */
export function buildLexicon(recipe: Recipe): string[] {
  const ranks = cleanRanks(recipe);
  for (const [word, rank] of elidedForms(recipe, ranks)) ranks.set(word, rank);
  for (const [rank, words] of Object.entries(recipe.placed)) {
    for (const word of wordList(words)) ranks.set(word, Number(rank) - 0.5);
  }
  return [...ranks].sort(([, one], [, other]) => one - other).map(([word]) => word);
}

/** The source's real words, each with its rank there. */
function cleanRanks(recipe: Recipe): Map<string, number> {
  const source = packagedWordList(`@zxcvbn-ts/${recipe.source}/src/commonWords.json`);
  const shape = new RegExp(`^[a-z${recipe.extraLetters}]{3,}$`);
  const dropped = new Set(wordList(recipe.dropped));
  const candidates = source.filter((word) => shape.test(word) && !dropped.has(word));
  const accepted = speltCorrectly(candidates, recipe.dictionaries);
  if (recipe.capitalizesNouns) {
    const capitalized = candidates.map((word) => word[0].toUpperCase() + word.slice(1));
    for (const noun of speltCorrectly(capitalized, recipe.dictionaries)) accepted.add(noun.toLowerCase());
  }
  for (const word of wordList(`${recipe.twoLetterWords} ${recipe.kept}`)) accepted.add(word);
  return new Map(
    [...new Set(source)].map((word, rank) => [word, rank] as const).filter(([word]) => accepted.has(word)),
  );
}

function elidedForms(recipe: Recipe, ranks: Map<string, number>): [string, number][] {
  const hosts = [...ranks].filter(([word, rank]) => rank <= LAST_ELIDED_RANK && /^[aeiouhàâéèêîœ].{2}/.test(word));
  // The source counts the two halves apart, so a joined form is only known to be rarer than its host.
  const forms = wordList(recipe.elisions ?? "").flatMap((elision, order) =>
    hosts.map(([word, rank]): [string, number] => [elision + word, (order + 2) * (1500 + rank)]),
  );
  const accepted = speltCorrectly(
    forms.map(([form]) => form),
    recipe.dictionaries,
  );
  return forms.filter(([form]) => accepted.has(form));
}
