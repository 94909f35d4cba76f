import type { LikelyResponse, LikelyTypo } from "../../schemas/likely.js";
import type { TypoOptions } from "../../schemas/options.js";
import { type Api, Refusal } from "../api.js";
import { byId, html } from "../dom.js";
import { Latest, TYPING_PAUSE_MS } from "../latest.js";
import { explainFailure } from "../notices/refusals.js";
import { optionsOf, type Settings } from "../settings/settings.js";
import { explainCause } from "../wording/causes.js";
import { words } from "../wording/language.js";
import { percent } from "../wording/phrases.js";
import { differenceOf } from "./excerpt.js";
import { marked } from "./mark.js";

const LISTED = 8;

/** The likeliest typos of a word: the selected error's, or one typed into the panel. */
export class LikelyPanel {
  private readonly word = byId<HTMLInputElement>("word");
  private readonly back = byId("selected-word");
  private readonly list = byId("likely");
  private readonly latest = new Latest();
  private options: TypoOptions = {};
  private selectedWord = "";
  private isUsersWord = false;

  constructor(private readonly api: Api) {
    this.word.addEventListener("input", () => {
      this.isUsersWord = this.word.value !== "";
      this.refresh();
    });
    this.back.addEventListener("click", () => {
      this.isUsersWord = false;
      this.offerWord(this.selectedWord);
    });
  }

  /** Habits are left out: they always apply, so they are no typo's chance. */
  useSettings(settings: Settings): void {
    this.options = optionsOf({ ...settings, habits: [], rate: undefined });
    this.refresh();
  }

  /** A word that the user typed stays until they clear it or go back to this one. */
  offerWord(word: string): void {
    if (word === "") return;
    this.selectedWord = word;
    const isNew = !this.isUsersWord && word !== this.word.value;
    if (isNew) this.word.value = word;
    if (isNew) this.refresh();
    else this.showWayBack();
  }

  private showWayBack(): void {
    this.back.hidden = [this.word.value, ""].includes(this.selectedWord);
    this.back.textContent = words.likely.use(this.selectedWord);
  }

  private refresh(): void {
    this.showWayBack();
    const text = this.word.value.trim();
    if (text === "") {
      this.latest.cancel();
      this.fill([], words.likely.empty);
      return;
    }
    this.list.ariaBusy = "true";
    this.latest.run(
      TYPING_PAUSE_MS,
      () => this.api.likely({ text, limit: LISTED, ...this.options }),
      (answer) =>
        this.fill(
          answer.typos.map((typo) => rowOf(text, typo, answer.typos[0].probability)),
          noteOf(answer),
        ),
      (error) => {
        const isTooLong = error instanceof Refusal && error.status === 413;
        this.fill([], isTooLong ? words.likely.tooLong : explainFailure(error, () => this.refresh()).message);
      },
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
  const change = isAnotherWord ? { position: 0, original: word, replacement: text } : differenceOf(word, text);
  const row = html(
    "li",
    { title: explainCause(cause) },
    html("span", { class: "typo" }, ...marked({ original: word, errors: [{ type, ...change }] })),
    html("small", {}, realWord ? words.likely.realWord : ""),
    html("span", { class: "chance" }, percent(probability)),
  );
  row.style.setProperty("--share", String(probability / highest));
  return row;
}

function noteOf({ typos, coverage, exact }: LikelyResponse): string {
  if (typos.length === 0) return words.likely.none;
  return (exact ? words.likely.exact : words.likely.estimated)(percent(coverage));
}
