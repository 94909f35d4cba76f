import { type Child, html } from "../dom.js";
import type { Change, Excerpt } from "./excerpt.js";

/** A changed stretch of text. The style sheet draws its spaces, and a gap if it is empty, so its text stays exact. */
export function mark({ type, replacement }: Change): HTMLElement {
  const pieces = replacement.split(/( )/).filter((piece) => piece !== "");
  const children = pieces.map((piece) => (piece === " " ? html("span", { class: "space" }, piece) : piece));
  return html("span", { class: "mark", "data-type": type }, ...children);
}

/** A text as it was typed. `marks` stand for the first errors, and any others are left as plain text. */
export function marked({ original, errors }: Excerpt, marks: HTMLElement[] = errors.map(mark)): Child[] {
  const pieces: Child[] = [];
  let [plain, copied] = ["", 0];
  errors.forEach((error, index) => {
    plain += original.slice(copied, error.position);
    copied = error.position + error.original.length;
    if (index < marks.length) {
      pieces.push(plain, marks[index]);
      plain = "";
    } else plain += error.replacement;
  });
  return [...pieces, plain + original.slice(copied)];
}
