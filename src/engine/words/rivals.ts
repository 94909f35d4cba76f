import { distance } from "fastest-levenshtein";

const LONGEST_ENDING = 3;
const SHORTEST_STEM = 3;
const MOST_FORMS = 16;
/** Only words this common can take over from another. */
const HABITUAL_WORDS = 4000;
const MOST_LOOKALIKES = 32;
/** Function words stand in for each other without looking alike: a → the, to → on. */
const FUNCTION_WORDS = 40;

/** For each word of a lexicon, the words that a typist's mind may put in its place. All are given by rank. */
export class Rivals {
  private readonly forms = new Map<number, number[]>();
  private readonly lookalikes = new Map<number, number[]>();
  private byStem: Map<string, number[]> | undefined;
  private letterSets: Int32Array | undefined;
  private endingCounts: Map<string, number> | undefined;

  constructor(private readonly words: readonly string[]) {}

  /** The same stem with another ending: call → calls, needed → need. */
  formsOf(rank: number): readonly number[] {
    return remembered(this.forms, rank, () => {
      this.byStem ??= groupByStem(this.words);
      const word = this.words[rank];
      const sameStart = this.byStem.get(word.slice(0, SHORTEST_STEM)) ?? [];
      return sameStart.filter((other) => isOtherForm(word, this.words[other])).slice(0, MOST_FORMS);
    });
  }

  /** Common words a few edits away: had → have, than → that. */
  lookalikesOf(rank: number): readonly number[] {
    return remembered(this.lookalikes, rank, () => this.findLookalikes(rank));
  }

  /** The share of the commoner words that end so. */
  shareEndingIn(ending: string): number {
    this.endingCounts ??= countEndings(this.words.slice(0, HABITUAL_WORDS));
    return (this.endingCounts.get(ending) ?? 0) / HABITUAL_WORDS;
  }

  private findLookalikes(rank: number): number[] {
    this.letterSets ??= Int32Array.from(this.words.slice(0, HABITUAL_WORDS), letterSetOf);
    const word = this.words[rank];
    const letters = letterSetOf(word);
    const mostEdits = word.length >= 6 ? 3 : 2;
    const found: { other: number; cost: number }[] = [];
    for (let other = 0; other < this.letterSets.length; other++) {
      const areFunctionWords = other < FUNCTION_WORDS && rank < 2 * FUNCTION_WORDS;
      if (!areFunctionWords && countBits(letters ^ this.letterSets[other]) > mostEdits + 1) continue;
      const rival = this.words[other];
      if (Math.abs(rival.length - word.length) > 3) continue;
      const edits = distance(word, rival);
      const sharesAnEnd = word[0] === rival[0] || word.at(-1) === rival.at(-1);
      const looksAlike =
        edits <= mostEdits && edits < Math.min(word.length, rival.length) && (edits < 2 || sharesAnEnd);
      if (!(looksAlike || (areFunctionWords && edits <= 3))) continue;
      if (isOtherForm(word, rival) || withoutAccents(word) === withoutAccents(rival)) continue;
      // One more edit costs as much as being twenty times rarer.
      found.push({ other, cost: (other + 10) * [1, 1, 20, 400][areFunctionWords ? Math.min(edits, 2) : edits] });
    }
    found.sort((a, b) => a.cost - b.cost || a.other - b.other);
    return found.slice(0, MOST_LOOKALIKES).map(({ other }) => other);
  }
}

export function sharedPrefixLength(one: string, other: string): number {
  let length = 0;
  while (length < one.length && one[length] === other[length]) length++;
  return length;
}

function isOtherForm(word: string, other: string): boolean {
  const stem = sharedPrefixLength(word, other);
  const longestEnding = Math.max(word.length, other.length) - stem;
  if (stem < SHORTEST_STEM || longestEnding > LONGEST_ENDING || longestEnding >= stem) return false;
  return withoutAccents(word) !== withoutAccents(other);
}

function withoutAccents(word: string): string {
  return word.normalize("NFD").replace(/[\u0300-\u036f]/g, "");
}

function remembered(cache: Map<number, number[]>, rank: number, find: () => number[]): number[] {
  const ranks = cache.get(rank) ?? find();
  cache.set(rank, ranks);
  return ranks;
}

function groupByStem(words: readonly string[]): Map<string, number[]> {
  const groups = new Map<string, number[]>();
  words.forEach((word, rank) => {
    const stem = word.slice(0, SHORTEST_STEM);
    const group = groups.get(stem);
    if (group) group.push(rank);
    else groups.set(stem, [rank]);
  });
  return groups;
}

function countEndings(words: readonly string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const word of words) {
    for (let length = 1; length <= LONGEST_ENDING && length < word.length; length++) {
      const ending = word.slice(-length);
      counts.set(ending, (counts.get(ending) ?? 0) + 1);
    }
  }
  return counts;
}

function letterSetOf(word: string): number {
  let set = 0;
  for (let index = 0; index < word.length; index++) set |= 1 << (word.charCodeAt(index) & 31);
  return set;
}

function countBits(bits: number): number {
  const pairs = bits - ((bits >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}
