import type { TypoError } from "../../schemas/typo.js";
import { type Child, html } from "../dom.js";
import type { Excerpt } from "./excerpt.js";

/** A changed stretch of text. The style sheet draws its spaces, and a gap if it is empty, so its text stays exact. */
export function mark(type: TypoError["type"], text: string): HTMLElement {
  const pieces = text.split(/( )/).filter((piece) => piece !== "");
  const children = pieces.map((piece) => (piece === " " ? html("span", { class: "space" }, piece) : piece));
  return html("span", { class: "mark", "data-type": type }, ...children);
}

/** An excerpt as it was typed. */
export function marked(type: TypoError["type"], { before, replacement, after }: Excerpt): Child[] {
  return [before, mark(type, replacement), after];
}
