import type { Random } from "../../random.js";
import { THREE_CHANGES, WITH_KIND } from "./cues.js";
import { MARKS, SEVERAL } from "./kinds.js";
import { type Menus, placeIn, SHARES } from "./menus.js";
import type { MoveEdit } from "./moves.js";
import type { Weights } from "./weights.js";

/** A shorter word would be lost under so many changes. */
const [SHORTEST_FOR_TWO, SHORTEST_FOR_THREE] = [4, 8];

export function mostChangesIn({ length }: string): number {
  return length < SHORTEST_FOR_TWO ? 1 : length < SHORTEST_FOR_THREE ? 2 : 3;
}

/** Whether edits in the text's order can be made together: none overlaps the next, and at most one is of marks. */
export function areClear(edits: readonly MoveEdit[]): boolean {
  let marks = 0;
  for (let index = 0; index < edits.length; index++) {
    const { start, move } = edits[index];
    if (move.kind > MARKS || (move.kind === MARKS && marks++ > 0)) return false;
    if (index > 0 && (start === edits[index - 1].start || start < edits[index - 1].end)) return false;
  }
  return true;
}

/**
 * Misspellings of two or three changes. Before its word's factor and the lexicon's pull, one weighs the product of its
 * changes' weights. So all of them together weigh a polynomial in the word's sums, and one is drawn a change at a time.
 * The word is the one that is open in the menus.
 */
export class Several {
  /** What a change of each kind is multiplied by when it is one of several. */
  readonly factors: number[];
  readonly ofThree: number;

  constructor(
    weights: Weights,
    private readonly menus: Menus,
  ) {
    this.factors = Array.from({ length: MARKS + 1 }, (_, kind) => weights.ofCue(SEVERAL, WITH_KIND + kind));
    this.ofThree = weights.ofCue(SEVERAL, THREE_CHANGES);
  }

  /** Sets that overlap count here, and fail when they are drawn. */
  totalOf(text: string): number {
    const most = mostChangesIn(text);
    const letters = this.weighLetters();
    const marks = this.factors[MARKS] * this.menus.sumOf(MARKS);
    const two = letters * (letters / 2 + marks);
    return most === 1 ? 0 : most === 2 ? two : two + (this.ofThree * letters * letters * (letters / 3 + marks)) / 2;
  }

  /** Draws the changes of one misspelling into `made`, and returns how many they are, or 0 if the draw fails. */
  choose(made: Int32Array, random: Random): number {
    const { menus, factors } = this;
    const letters = this.weighLetters();
    const marks = factors[MARKS] * menus.sumOf(MARKS);
    const two = letters * (letters / 2 + marks);
    const three =
      menus.text.length < SHORTEST_FOR_THREE ? 0 : (this.ofThree * letters * letters * (letters / 3 + marks)) / 2;
    const changes = three === 0 || random() * (two + three) < two ? 2 : 3;
    const hasMarks = marks > 0 && random() * (letters / changes + marks) < marks;
    for (let index = 0; index < changes; index++) {
      let kind = index === 0 && hasMarks ? MARKS : 0;
      let point = random() * (kind === MARKS ? marks : letters);
      let weight = factors[kind] * menus.sumOf(kind);
      while (point >= weight) {
        if (++kind >= MARKS) return 0;
        point -= weight;
        weight = factors[kind] * menus.sumOf(kind);
      }
      const choice = menus.pick(kind, ((point / weight) * SHARES) | 0);
      if (choice < 0) return 0;
      let at = index;
      for (; at > 0 && placeIn(made[at - 1]) > placeIn(choice); at--) made[at] = made[at - 1];
      made[at] = choice;
    }
    return changes;
  }

  private weighLetters(): number {
    let letters = 0;
    for (let kind = 0; kind < MARKS; kind++) letters += this.factors[kind] * this.menus.sumOf(kind);
    return letters;
  }
}
