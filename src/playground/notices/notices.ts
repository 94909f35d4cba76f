import { button, byId, html } from "../dom.js";
import { words } from "../wording/language.js";

/** Something that went wrong, in the page's own terms. */
export interface Notice {
  kind: "warning" | "refusal" | "question";
  message: string;
  /** The service's message, where it may say more. */
  details?: string;
  remedies?: Remedy[];
}

/** A button that mends it. */
export interface Remedy {
  label: string;
  apply: () => void;
}

export function showNotices(notices: Notice[], place = byId("notices")): void {
  place.replaceChildren(...notices.map(elementOf));
}

function elementOf({ kind, message, details, remedies = [] }: Notice): HTMLElement {
  const text = html("div", {}, html("p", {}, html("strong", {}, `${words.titles[kind]}: `), message));
  if (details) {
    text.append(html("details", {}, html("summary", {}, words.titles.details), html("p", { lang: "en" }, details)));
  }
  return html("div", { class: `notice ${kind}` }, text, ...remedies.map(({ label, apply }) => button(label, apply)));
}
