import { distance } from "fastest-levenshtein";

const LONGEST_QUOTE = 40;

/** A user's value for a message: quoted, escaped, and cut short. */
export function quote(value: string): string {
  return JSON.stringify(value.length > LONGEST_QUOTE ? `${value.slice(0, LONGEST_QUOTE).toWellFormed()}…` : value);
}

/** ` Did you mean "x"?` when one of `known` is near `given`, and otherwise nothing. */
export function didYouMean(given: string, known: readonly string[]): string {
  const wanted = given.slice(0, LONGEST_QUOTE).toLowerCase();
  let nearest: string | undefined;
  let least = Math.max(2, Math.floor(wanted.length / 2)) + 1;
  for (const name of known) {
    const edits = distance(wanted, name.toLowerCase());
    if (edits < least) [nearest, least] = [name, edits];
  }
  return nearest === undefined ? "" : ` Did you mean "${nearest}"?`;
}
