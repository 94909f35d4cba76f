import { Aspect, type SpellingEdit as Edit, mostChangesIn } from "../../engine/inspection.js";

/**
 * Every set of edits that turns one word into another, with the edit that came first at its head. Those that follow
 * change letters only, and no two start at one place.
 */
export function explanationsOf(meant: string, typed: string, edits: readonly Edit[]): Edit[][] {
  const byStart = Array.from({ length: meant.length + 1 }, (): Edit[] => []);
  for (const edit of edits) byStart[edit.start].push(edit);
  let sets: Edit[][] = [];
  const extend = (place: number, typedPlace: number, chosen: Edit[], most: number): void => {
    if (place === meant.length && typedPlace === typed.length) sets.push(chosen);
    if (place < meant.length && meant[place] === typed[typedPlace]) extend(place + 1, typedPlace + 1, chosen, most);
    if (chosen.length === most) return;
    for (const edit of byStart[place]) {
      const last = chosen.at(-1);
      if (typed.startsWith(edit.put, typedPlace) && !(last && last.start === edit.start))
        extend(edit.end, typedPlace + edit.put.length, [...chosen, edit], most);
    }
  };
  const limit = mostChangesIn(meant);
  // One change more than the fewest is allowed for, as two common changes can be likelier than a rare one.
  for (let most = 1, fewest = limit; most <= Math.min(fewest + 1, limit); most++) {
    sets = [];
    extend(0, 0, [], most);
    if (sets.length > 0) fewest = Math.min(fewest, most);
  }
  return sets.flatMap((set) =>
    set.flatMap((first) => {
      const later = set.filter((edit) => edit !== first);
      return later.every(({ rule }) => rule.family.aspect === Aspect.letters) ? [[first, ...later]] : [];
    }),
  );
}
