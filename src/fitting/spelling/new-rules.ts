import { differenceOf, isSpellable } from "../../engine/inspection.js";
import { LEARNT_RULE } from "../../schemas/model-spelling.js";
import type { EditOptions } from "./edit-options.js";
import type { MistypedWord } from "./mistyped-words.js";

/** A rule must show in this many different words, so that no model holds a word of the pairs. */
const LEAST_WORDS = 3;
/** A finger can put any letter for another, so such a rule must also make this share of the errors. */
const LEAST_SHARE_FOR_ONE_LETTER = 0.1;

/** Changes, such as `ch>x`, that recur and that no rule makes in one step. The commonest come first. */
export function newRulesIn(words: readonly MistypedWord[], options: EditOptions): string[] {
  const wordsByRule = new Map<string, MistypedWord[]>();
  for (const word of words) {
    const rule = ruleOf(word);
    if (!isSpellable(word.meant) || !LEARNT_RULE.test(rule) || takesOneEdit(word, options)) continue;
    wordsByRule.set(rule, [...(wordsByRule.get(rule) ?? []), word]);
  }
  return [...wordsByRule]
    .filter(([, seen]) => new Set(seen.map(({ meant }) => meant)).size >= LEAST_WORDS)
    .filter(([rule, seen]) => rule.length > 3 || seen.length >= LEAST_SHARE_FOR_ONE_LETTER * words.length)
    .sort(([, one], [, other]) => other.length - one.length)
    .map(([rule]) => rule);
}

/** Letters that are only added are tied to the letter before them. */
function ruleOf({ meant, typed }: MistypedWord): string {
  const { start, end, put } = differenceOf(meant, typed);
  const anchor = start === end ? meant.slice(Math.max(0, start - 1), start) : "";
  return `${anchor}${meant.slice(start, end)}>${anchor}${put}`;
}

function takesOneEdit({ meant, typed }: MistypedWord, options: EditOptions): boolean {
  return options
    .editsOf(options.wordOf(meant))
    .some(({ start, end, put }) => meant.slice(0, start) + put + meant.slice(end) === typed);
}
