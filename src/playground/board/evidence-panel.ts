import type { LayoutBoard, LayoutDetail } from "../../schemas/layouts.js";
import type { Evidence, TypoError, TypoResponse } from "../../schemas/typo.js";
import { byId, type Child, checkRadio, html, onRadioChange } from "../dom.js";
import { excerptOf, intendedOf } from "../text/excerpt.js";
import { marked } from "../text/mark.js";
import type { Choice } from "../text/typed-text.js";
import { explainCause } from "../wording/causes.js";
import { describeError } from "../wording/phrases.js";
import { drawBoard, legendOf } from "./draw-board.js";

const LETTERS_PAGE = "letters";

/** The keyboard, and what the hands did on it to make the selected error. */
export class EvidencePanel {
  private readonly pages = byId("pages");
  private readonly steps = [byId<HTMLButtonElement>("previous"), byId<HTMLButtonElement>("next")];
  private board: LayoutBoard | undefined;
  private choice: Choice | undefined;

  constructor() {
    onRadioChange(this.pages, (page) => this.drawPage(page));
    this.steps.forEach((button, isNext) => {
      button.addEventListener("click", () => this.choice?.source.choose(this.choice.index + (isNext ? 1 : -1)));
    });
  }

  /** Takes effect with the next `show`. */
  useBoard(layout: LayoutDetail, device: TypoResponse["device"]): void {
    this.board = layout[device];
    byId("board").dataset.device = device;
    byId("board").ariaLabel = `The ${layout.name} layout for ${device}`;
    this.pages.hidden = this.board.symbolPages.length === 0;
  }

  show(choice: Choice | undefined): void {
    this.choice = choice;
    const error = this.error;
    const count = choice?.answer.errors.length ?? 0;
    for (const button of this.steps) button.disabled = count < 2;
    byId("place").textContent = choice ? `${choice.index + 1} of ${count}` : "";
    const story = choice && error ? storyOf(choice.answer, error) : undefined;
    byId("story").replaceChildren(
      ...(story ?? [
        html("p", { class: "quiet" }, "No errors this time. Type more, raise the rate or try another seed."),
      ]),
    );
    byId("strokes").replaceChildren(...(error?.evidence ? this.strokesOf(error, error.evidence) : []));
    this.drawPage(error?.evidence?.page ?? LETTERS_PAGE);
  }

  private get error(): TypoError | undefined {
    return this.choice?.answer.errors[this.choice.index];
  }

  private drawPage(page: string): void {
    if (!this.board) return;
    const keys = this.board.symbolPages.find(({ id }) => id === page)?.keys ?? this.board.keys;
    const evidence = this.error?.evidence;
    const isItsPage = page === (evidence?.page ?? LETTERS_PAGE);
    byId("board").replaceChildren(drawBoard(this.board, keys, isItsPage ? evidence : undefined));
    checkRadio(this.pages, page);
  }

  /** The drawing's key, which also says in words all that the drawing shows. */
  private strokesOf(
    { original, replacement }: TypoError,
    { intendedKeys, pressedKeys, tap, stroke }: Evidence,
  ): HTMLElement[] {
    const entry = (name: string, label: string, ...content: Child[]) =>
      html("li", { class: name }, html("span", {}, label), ...content);
    if (stroke) {
      return [
        entry("path meant", "Meant", html("b", {}, original)),
        entry("path hit", "Read as", html("b", {}, replacement)),
        entry("stroke", "The stroke, from the dot"),
      ];
    }
    const keys = [this.board, ...(this.board?.symbolPages ?? [])].flatMap((page) => page?.keys ?? []);
    const cap = (id: string) => {
      const key = keys.find((candidate) => candidate.id === id);
      return html("kbd", {}, key ? legendOf(key) : id);
    };
    const caps = (ids: string[]) => (ids.length > 0 ? ids.map(cap) : [html("i", {}, "nothing")]);
    return [
      entry("meant", "Meant", ...caps(intendedKeys)),
      entry("hit", "Hit", ...caps(pressedKeys)),
      ...(tap ? [entry("tap", "Where the finger landed")] : []),
    ];
  }
}

function storyOf({ original: text, language }: TypoResponse, error: TypoError): HTMLElement[] {
  const excerpt = excerptOf(text, error);
  const typed = html("span", {}, ...marked(error.type, excerpt));
  return [
    html("p", { class: "change", lang: language }, html("span", {}, intendedOf(excerpt)), " → ", typed),
    html(
      "p",
      {},
      html("strong", {}, `${describeError(error)}.`),
      ` ${explainCause(error.cause)} `,
      html("code", {}, error.cause),
    ),
  ];
}
