// Words are looked up by a 32-bit hash of their code units, so that trying a slip builds no string.

export const EMPTY_HASH = 0x811c9dc5 | 0;

export function extendHash(hash: number, code: number): number {
  return Math.imul(hash ^ code, 0x01000193);
}

export function hashOf(word: string): number {
  let hash = EMPTY_HASH;
  for (let index = 0; index < word.length; index++) hash = extendHash(hash, word.charCodeAt(index));
  return hash;
}

/** Finds a word's place in a list from its hash. About one absent word in 100,000 is mistaken for a listed one. */
export class WordTable {
  /** Pairs of a hash and its word's index plus one; open addressing. */
  private readonly slots: Int32Array;
  private readonly shift: number;

  constructor(words: readonly string[]) {
    const bits = 33 - Math.clz32(words.length + 1);
    this.shift = 32 - bits;
    this.slots = new Int32Array(2 << bits);
    words.forEach((word, index) => {
      const hash = hashOf(word);
      const slot = this.slotOf(hash);
      if (this.slots[slot + 1] === 0) this.slots.set([hash, index + 1], slot);
    });
  }

  /** -1 when absent. */
  indexOf(hash: number): number {
    return this.slots[this.slotOf(hash) + 1] - 1;
  }

  private slotOf(hash: number): number {
    const { slots } = this;
    let slot = (Math.imul(hash, 0x9e3779b1) >>> this.shift) << 1;
    while (slots[slot + 1] !== 0 && slots[slot] !== hash) slot = (slot + 2) & (slots.length - 1);
    return slot;
  }
}
