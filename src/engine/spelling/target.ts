import { ERROR_TYPES, type ErrorType } from "../../vocabulary.js";
import { type Chance, type Change, type Mistake, textChange, textInsertion } from "../manifest/mistake.js";
import { AVERAGE, type Traits } from "../person/traits.js";
import type { Random } from "../random.js";
import { inCaseOf, smallLettersOf } from "../text/capitals.js";
import type { Passage } from "../text/passage.js";
import { differenceOf } from "./difference.js";
import { FAMILY } from "./families.js";
import { applyEdits, type Edit } from "./rules.js";

/** Who spells, and what they are asked for. */
export interface Leaning {
  traits: Traits;
  /** An index into ERROR_TYPES, when only that type will do. */
  type: number | undefined;
}

/** Something in a passage that can be misspelt: a word, two words, or a phrase of the user's. */
export interface Target {
  readonly start: number;
  readonly end: number;
  /** The same wherever it stands. */
  readonly hash: number;
  /** 1 is as likely as some slip of the fingers at one character. */
  weight(leaning: Leaning): number;
  /** Where a draw may fail, `weight` is an estimate, and this is what it would be if no draw did. */
  tries?(leaning: Leaning): number;
  draw(leaning: Leaning, random: Random): Mistake | undefined;
  /** What `draw` gives, with the chance of each. Misspellings of several changes are left out below `least`. */
  list(leaning: Leaning, least: number): Chance[];
  /** An estimate of the chance that `draw` gives one of those that are left out. */
  unlisted?(leaning: Leaning, least: number): number;
}

export const ANYONE: Leaning = { traits: AVERAGE, type: undefined };

export function totalWeight(targets: readonly Target[], leaning: Leaning): number {
  let total = 0;
  for (const target of targets) total += target.weight(leaning);
  return total;
}

export function isOfType({ changes }: Mistake, type: number | undefined): boolean {
  return type === undefined || changes[0].type === ERROR_TYPES[type];
}

/** The one error that edits leave in `meant`, which is the small letters of the sites from `start` on. */
export function misspellingOf(
  passage: Passage,
  start: number,
  meant: string,
  edits: readonly Edit[],
  cause = edits[0].rule.family.cause,
  withCapitals = inCapitalsOf,
): Mistake {
  const given = passage.slice(start, start + meant.length);
  const original = given === meant ? meant : given.normalize();
  const small = applyEdits(meant, edits);
  let written = original === meant ? small : withCapitals(original, meant, small);
  if (written.includes("'") && passage.text.includes("’") && !original.includes("'"))
    written = written.replaceAll("'", "’");
  const [{ rule }] = edits;
  const isAnotherWord = ERROR_TYPES[rule.type] === "word";
  const change = changeOf(passage, start, original, written, isAnotherWord ? "word" : undefined);
  return { cause, changes: [change], rule: () => edits.map((edit) => describe(meant, edit)).join(", ") };
}

/** With a `type`, the error covers all of `original`. Otherwise it covers what differs. Each character is a site. */
export function changeOf(passage: Passage, start: number, original: string, written: string, type?: ErrorType): Change {
  if (type) return textChange(passage, type, start, start + original.length, written);
  const difference = differenceOf(original, written);
  const site = start + difference.start;
  if (difference.end > difference.start)
    return textChange(passage, difference.type, site, start + difference.end, difference.put);
  return site === start
    ? textInsertion(passage, difference.type, site, "before", difference.put)
    : textInsertion(passage, difference.type, site - 1, "after", difference.put);
}

/** Capitals inside a word stay with their letters: McDonald gives McDonnald. */
export function inCapitalsOf(original: string, meant: string, small: string): string {
  const rest = original.slice(1);
  if (smallLettersOf(rest) === rest || inCaseOf(original, "aa") === "AA") return inCaseOf(original, small);
  const { start, end, put } = differenceOf(meant, small);
  return original.slice(0, start) + inCaseOf(original.slice(start, start + 1), put) + original.slice(end);
}

function describe(meant: string, edit: Edit): string {
  const { rule, start, end, put } = edit;
  const showsWhole = rule.family === FAMILY.join || rule.family === FAMILY.split;
  const [from, to] = showsWhole ? [meant, applyEdits(meant, [edit])] : [meant.slice(start, end), put];
  return `${from || "∅"} → ${to || "∅"}`;
}
