import { byId, html } from "./dom.js";

export function showWarnings(messages: string[]): void {
  show(messages.map((message) => notice("warning", "Warning", message)));
}

/** `retry` is offered for faults that may pass by themselves. */
export function showRefusal(message: string, retry?: () => void): void {
  const element = notice("refusal", "No result", message);
  if (retry) element.appendChild(html("button", { type: "button" }, "Try again")).addEventListener("click", retry);
  show([element]);
}

function notice(kind: string, title: string, message: string): HTMLElement {
  return html("p", { class: `notice ${kind}` }, html("span", {}, html("strong", {}, `${title}: `), message));
}

function show(notices: HTMLElement[]): void {
  byId("notices").replaceChildren(...notices);
}
