import type { KeyOutput, Layout } from "../../layouts/types.js";
import { valueIn } from "../../value-in.js";
import { type Change, change, type Mistake, textChange, typedTextOf } from "../manifest/mistake.js";
import { entriesOf } from "../manifest/write-manifest.js";
import { shapeVetoesOf } from "../protection/keep-shape.js";
import type { StageFactory, Typing } from "../stage.js";
import { type Passage, State } from "../text/passage.js";

export const WRONG_LAYOUT_CAUSE = "wrong-layout";

/** A stretch of the text, with what the hands typed for it on the layout that they believe is on. */
interface Piece {
  change: Change;
  meant: string;
  /** Undefined where the hands made no mistake. */
  mistake: Mistake | undefined;
}

/** Turns all that the hands typed, mistakes included, into what their keys give on the task's active layout. */
export const wrongLayoutStage: StageFactory = ({ layout, model }) => {
  const remappings = new WeakMap<Layout, Remapping>();
  const remappingFor = (active: Layout): Remapping => valueIn(remappings, active, () => new Remapping(layout, active));

  return {
    beforeErrors({ task: { activeLayout }, passage, placed, warnings }) {
      if (!activeLayout) return;
      if (activeLayout.id === layout.id) {
        const message = `activeLayout is ${layout.id}, and so is layout. Set layout or language to what the typist meant to use.`;
        warnings.push({ code: "same-layout", message });
      }
      const remapping = remappingFor(activeLayout);
      placed.forbid((slip) => passage.states[slip.start] === State.initial || isHidden(slip, passage, remapping));
    },

    afterFingers(typing) {
      const { task, passage, placed } = typing;
      if (!task.activeLayout) return;
      const remapped = remap(typing, piecesOf(passage, placed.mistakes), remappingFor(task.activeLayout));
      // Format 2 was released without the checks, and its output stays as it is.
      placed.overwrite(model.format === 2 ? remapped : checked(typing, remapped));
    },
  };
};

/** An error must still show on the active layout, or `count` would be missed. */
function isHidden(slip: Change, passage: Passage, remapping: Remapping): boolean {
  const meant = typedTextOf(passage, slip);
  return (
    [...meant].some((character) => remapping.of(character) === "") || remapping.of(meant) === textOf(slip, passage)
  );
}

/** In the order of the text. Protected text has none. */
function piecesOf(passage: Passage, mistakes: readonly Mistake[]): Piece[] {
  const pieces: Piece[] = [];
  let site = 0;
  const takeUpTo = (end: number): void => {
    for (; site < end; site++) {
      if (!isRemapped(passage, site)) continue;
      const own = change("substitution", site, site + 1, [passage.symbols[site]]);
      pieces.push({ change: own, meant: typedTextOf(passage, own), mistake: undefined });
    }
  };
  for (const { mistake, change } of entriesOf(mistakes)) {
    takeUpTo(change.inserted === "after" ? change.end : change.start);
    pieces.push({ change, meant: typedTextOf(passage, change), mistake });
    if (!change.inserted) site = change.end;
  }
  takeUpTo(passage.length);
  return pieces;
}

/** The marks and spaces beside protected text keep it apart from its neighbours, so they stay too. */
function isRemapped({ states, symbols, alphabet }: Passage, site: number): boolean {
  if (states[site] === State.frozen) return alphabet.isTypeableLetter(symbols[site]);
  return states[site] === State.free || states[site] === State.taken;
}

function remap({ passage, task }: Typing, pieces: readonly Piece[], remapping: Remapping): Mistake[] {
  const vetoes = shapeVetoesOf(passage, task.protector);
  const isAllowed = ({ type, start, end, inserted }: Change, typed: string): boolean => {
    if (typed === "") return vetoes.length === 0 && passage.states[start] !== State.frozen;
    if (vetoes.length === 0) return true;
    const whole = textChange(passage, type, start, end, inserted ? passage.slice(start, end) + typed : typed);
    return !vetoes.some((veto) => veto(whole, [whole]));
  };

  const remapped: Mistake[] = [];
  for (let index = 0; index < pieces.length; index++) {
    let piece = pieces[index];
    const joined = withNextKey(passage, piece, pieces[index + 1], remapping);
    if (joined && isAllowed(joined.change, remapping.of(joined.meant))) {
      piece = joined;
      index++;
    }
    const onActive = remapping.of(piece.meant);
    const typed = isAllowed(piece.change, onActive) ? onActive : piece.meant;
    if (typed === textOf(piece.change, passage)) continue;
    // `put` stays what the hands typed, as the evidence names their keys from it.
    const type = !piece.mistake && typed === "" ? "omission" : piece.change.type;
    const changes = [{ ...piece.change, type, characters: [...typed] }];
    remapped.push({ ...(piece.mistake ?? { cause: WRONG_LAYOUT_CAUSE, onTop: true }), changes });
  }
  return remapped;
}

/**
 * Types the text anew with what the screen shows, so that it passes the checks that slips pass. What is refused stays
 * as the hands meant it, or else as it was written.
 */
function checked({ passage, placed }: Typing, remapped: readonly Mistake[]): Mistake[] {
  // An insertion and the letter beside it share a site, so they are checked as one change.
  const groups: { start: number; end: number; mistakes: Mistake[]; ofHands: Mistake[] }[] = [];
  for (const mistake of remapped) {
    const [{ start, end }] = mistake.changes;
    if (!(start < (groups.at(-1)?.end ?? 0))) groups.push({ start, end, mistakes: [], ofHands: [] });
    const group = groups[groups.length - 1];
    group.end = Math.max(group.end, end);
    group.mistakes.push(mistake);
    const ofHands = placed.at(start);
    const changes = ofHands?.changes.filter((one) => one.start === start) ?? [];
    if (ofHands && changes.length > 0) group.ofHands = [{ ...ofHands, changes }];
  }
  placed.takeAllBack();
  return groups.flatMap(({ start, end, mistakes, ofHands }) => {
    for (let site = start; site < end; site++)
      if (passage.states[site] === State.frozen) passage.states[site] = State.free;
    const shown = textChange(passage, "substitution", start, end, shownBetween(passage, start, end, mistakes));
    if (placed.tryAdd({ cause: WRONG_LAYOUT_CAUSE, onTop: true, changes: [shown] })) return mistakes;
    return ofHands.filter((mistake) => placed.tryAdd(mistake));
  });
}

/** The text of some sites with these mistakes, which are in order and have one change each. */
function shownBetween(passage: Passage, start: number, end: number, mistakes: readonly Mistake[]): string {
  let shown = "";
  let site = start;
  for (const { changes } of mistakes) {
    const [from, to] = extentOf(changes[0]);
    shown += passage.slice(site, from) + typedTextOf(passage, changes[0]);
    site = to;
  }
  return (shown + passage.slice(site, end)).normalize();
}

/** Two pieces as one, if a dead key that ends the first acts on the second. Two mistakes stay two. */
function withNextKey(passage: Passage, first: Piece, next: Piece | undefined, remapping: Remapping): Piece | undefined {
  if (!next || !remapping.endsOnDeadKey(first.meant) || (first.mistake && next.mistake)) return undefined;
  const [[start, middle], [nextStart, end]] = [extentOf(first.change), extentOf(next.change)];
  const meant = first.meant + next.meant;
  const typed = remapping.of(meant);
  const acts = middle === nextStart && typed !== remapping.of(first.meant) + remapping.of(next.meant);
  if (!acts || typed === passage.slice(start, end).normalize()) return undefined;
  const { type, inserted } = next.mistake ? next.change : first.change;
  const both = textChange(passage, inserted ? "substitution" : type, start, end, meant);
  return { change: both, meant, mistake: first.mistake ?? next.mistake };
}

/** The sites that a change replaces. An insertion has none. */
function extentOf({ start, end, inserted }: Change): [start: number, end: number] {
  if (!inserted) return [start, end];
  return inserted === "before" ? [start, start] : [end, end];
}

/** The text that a change replaces, in NFC. */
function textOf(change: Change, passage: Passage): string {
  return passage.slice(...extentOf(change)).normalize();
}

/** What the keys of one layout give while another is switched on. */
class Remapping {
  private readonly outputs = new Map<string, KeyOutput[]>();

  constructor(
    layout: Layout,
    private readonly active: Layout,
  ) {
    const levels = new Map(active.keyboard.keys.map((key) => [key.id, key.levels]));
    for (const [character, plan] of layout.keyboard.plans) {
      this.outputs.set(
        character,
        plan.flatMap(({ key, level }) => levels.get(key)?.[level] ?? []),
      );
    }
  }

  /** What appears for a text in NFC. A character that no key types stays as it is. */
  of(text: string): string {
    let typed = "";
    let accent = "";
    for (const character of text) {
      for (const output of this.outputs.get(character) ?? [{ character }]) {
        const joined = accent && !output.dead ? this.joined(accent, output.character) : undefined;
        typed += joined ?? accent + (output.dead ? "" : output.character);
        accent = output.dead ? output.character : "";
      }
    }
    return typed + accent;
  }

  /** Whether the text's last key is a dead one, which waits for the next. */
  endsOnDeadKey(text: string): boolean {
    return this.outputs.get(text.slice(-1))?.at(-1)?.dead === true;
  }

  private joined(accent: string, character: string): string | undefined {
    return character === " " ? accent : this.active.keyboard.compositions[accent]?.[character];
  }
}
