import type { LikelyRequest, LikelyResponse, LikelyTypo } from "../../schemas/likely.js";
import type { Api } from "../api.js";
import { byId, html } from "../dom.js";
import { Latest, TYPING_PAUSE_MS } from "../latest.js";
import { explainCause } from "../wording/causes.js";
import { percent } from "../wording/phrases.js";
import { differenceOf } from "./excerpt.js";
import { mark, marked } from "./mark.js";

const LISTED = 8;

/** The likeliest typos of a word: the selected error's, or one typed into the panel. */
export class LikelyPanel {
  private readonly word = byId<HTMLInputElement>("word");
  private readonly list = byId("likely");
  private readonly latest = new Latest();
  private typist: Pick<LikelyRequest, "device" | "profile" | "layout"> = {};
  private isUsersWord = false;

  constructor(private readonly api: Api) {
    this.word.addEventListener("input", () => {
      this.isUsersWord = this.word.value !== "";
      this.refresh();
    });
  }

  useTypist({ device, profile, layout }: Pick<LikelyRequest, "device" | "profile" | "layout">): void {
    this.typist = { device, profile, layout };
    this.refresh();
  }

  /** A word that the user typed outlasts the page's own choices, so that it can be compared across devices. */
  useWord(word: string, isAutomatic: boolean): void {
    if (word === "" || word === this.word.value || (isAutomatic && this.isUsersWord)) return;
    this.word.value = word;
    this.isUsersWord = false;
    this.refresh();
  }

  private refresh(): void {
    const text = this.word.value.trim();
    if (text === "") {
      this.latest.cancel();
      this.fill([], "Type a word to see how it goes wrong.");
      return;
    }
    this.list.ariaBusy = "true";
    this.latest.run(
      TYPING_PAUSE_MS,
      () => this.api.likely({ text, limit: LISTED, ...this.typist }),
      (answer) =>
        this.fill(
          answer.typos.map((typo) => rowOf(text, typo, answer.typos[0].probability)),
          noteOf(answer),
        ),
      ({ message }) => this.fill([], message),
    );
  }

  private fill(rows: HTMLElement[], note: string): void {
    this.list.replaceChildren(...rows);
    this.list.ariaBusy = "false";
    byId("likely-note").textContent = note;
  }
}

function rowOf(word: string, { text, type, cause, probability, realWord }: LikelyTypo, highest: number): HTMLElement {
  // Another word is read as a whole, not as letters lost and changed.
  const isAnotherWord = type === "word" && !word.includes(" ");
  const typed = isAnotherWord ? [mark(type, text)] : marked(type, differenceOf(word, text));
  const row = html(
    "li",
    { title: explainCause(cause) },
    html("span", { class: "typo" }, ...typed),
    html("small", {}, realWord ? "real word" : ""),
    html("span", { class: "chance" }, percent(probability)),
  );
  row.style.setProperty("--share", String(probability / highest));
  return row;
}

function noteOf({ typos, coverage, exact, warnings }: LikelyResponse): string {
  const basis = exact ? "Exact chances" : "Chances estimated from simulated typing";
  const summary =
    typos.length > 0 ? `${basis}, given one error. Together: ${percent(coverage)}.` : "It has no typos on this layout.";
  return [summary, ...warnings.map(({ message }) => message)].join(" ");
}
