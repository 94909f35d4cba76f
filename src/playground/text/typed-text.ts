import type { TypoError, TypoResponse } from "../../schemas/typo.js";
import { byId, type Child, html } from "../dom.js";
import { explainCause } from "../wording/causes.js";
import { capitalized, countOfErrors, describeError } from "../wording/phrases.js";
import { excerptOf, intendedOf } from "./excerpt.js";
import { mark } from "./mark.js";
import type { Tooltip } from "./tooltip.js";

/** More marks than this would make typing lag. */
const MOST_MARKS = 1000;
const CLEAREST_WORD_LENGTH = 5;

/** An error, by its place in one of the two texts. */
export interface Choice {
  source: TypedText;
  answer: TypoResponse;
  index: number;
  /** The page chose it, for a new answer. */
  isAutomatic: boolean;
}

/** A typed text with its errors marked. The marks share one tab stop, and the arrow keys move between them. */
export class TypedText {
  private readonly output: HTMLElement;
  private marks: HTMLElement[] = [];
  private answer: TypoResponse | undefined;

  constructor(
    private readonly id: TypoResponse["mode"],
    private readonly tooltip: Tooltip,
    private readonly onChoose: (choice: Choice) => void,
  ) {
    this.output = byId(`${id}-text`);
  }

  show(answer: TypoResponse): void {
    const { text, errors, language } = answer;
    this.answer = answer;
    this.tooltip.hide();
    this.marks = errors.slice(0, MOST_MARKS).map((error, index) => this.markOf(error, index));
    const pieces: Child[] = [];
    let copied = 0;
    this.marks.forEach((element, index) => {
      const { outputPosition, replacement } = errors[index];
      pieces.push(text.slice(copied, outputPosition), element);
      copied = outputPosition + replacement.length;
    });
    this.output.replaceChildren(...pieces, text.slice(copied));
    this.output.lang = language;
    // Without a mark to focus, a long text could not be scrolled by keyboard.
    this.output.tabIndex = errors.length === 0 ? 0 : -1;
    const unmarked = errors.length > MOST_MARKS ? `, the first ${MOST_MARKS.toLocaleString("en")} marked` : "";
    byId(`${this.id}-count`).textContent = countOfErrors(errors.length) + unmarked;
    byId(`${this.id}-legend`).replaceChildren(...tallyOf(errors));
  }

  /** Selects the error that has the most to show. Returns false when there is none. */
  chooseClearest(): boolean {
    if (!this.answer || this.marks.length === 0) return false;
    const { original, errors } = this.answer;
    const scores = errors.slice(0, MOST_MARKS).map((error) => clarityOf(original, error));
    this.choose(scores.indexOf(Math.max(...scores)), true);
    return true;
  }

  /** Selects an error. Past either end it wraps round. */
  choose(place: number, isAutomatic = false): HTMLElement {
    const index = (place + this.marks.length) % this.marks.length;
    const chosen = this.marks[index];
    for (const other of document.querySelectorAll(".mark[aria-current]")) other.removeAttribute("aria-current");
    for (const element of this.marks) element.tabIndex = element === chosen ? 0 : -1;
    chosen.setAttribute("aria-current", "true");
    this.reveal(chosen);
    if (this.answer) this.onChoose({ source: this, answer: this.answer, index, isAutomatic });
    return chosen;
  }

  /** Scrolls a long text to a mark, and leaves the page where it is. */
  private reveal(element: HTMLElement): void {
    const frame = this.output.getBoundingClientRect();
    const { top, bottom } = element.getBoundingClientRect();
    if (top < frame.top || bottom > frame.bottom) this.output.scrollTop += top - frame.top - frame.height / 2;
  }

  private markOf(error: TypoError, index: number): HTMLElement {
    // A real button would be a box, and let the line break in the middle of a word.
    const element = mark(error.type, error.replacement);
    element.role = "button";
    element.tabIndex = index === 0 ? 0 : -1;
    element.ariaLabel = `${describeError(error)}. ${explainCause(error.cause)}`;
    element.addEventListener("focus", () => this.choose(index));
    element.addEventListener("click", () => this.choose(index));
    element.addEventListener("keydown", (event) => {
      const places = { ArrowRight: index + 1, ArrowLeft: index - 1, Home: 0, End: -1, Enter: index, " ": index };
      if (!(event.key in places) || event.altKey || event.metaKey) return;
      event.preventDefault();
      this.choose(places[event.key as keyof typeof places]).focus();
    });
    this.tooltip.attach(element, error);
    return element;
  }
}

/** A miss that can be seen on the keyboard comes first, and then a word that is neither trivial nor a tangle to swipe. */
function clarityOf(text: string, error: TypoError): number {
  const { cause, evidence } = error;
  const isMiss = cause === "neighbor-key" || cause === "misread-swipe";
  const showsMiss = isMiss && String(evidence?.intendedKeys) !== String(evidence?.pressedKeys);
  return (showsMiss ? 1000 : 0) - Math.abs(intendedOf(excerptOf(text, error)).length - CLEAREST_WORD_LENGTH);
}

function tallyOf(errors: TypoError[]): HTMLElement[] {
  const counts = new Map<TypoError["type"], number>();
  for (const { type } of errors) counts.set(type, (counts.get(type) ?? 0) + 1);
  return [...counts]
    .sort((a, b) => b[1] - a[1])
    .map(([type, count]) => html("li", { "data-type": type }, `${capitalized(type)} `, html("b", {}, String(count))));
}
