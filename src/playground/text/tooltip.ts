import type { TypoError } from "../../schemas/typo.js";
import { byId, html } from "../dom.js";
import { explainCause } from "../wording/causes.js";
import { describeError } from "../wording/phrases.js";

const MARGIN_PX = 8;

/** Explains the error under the pointer or the focus. */
export class Tooltip {
  private readonly element = byId("tooltip");
  private anchor: HTMLElement | undefined;

  constructor() {
    document.addEventListener("keydown", ({ key }) => key === "Escape" && this.hide());
    // It stays while the pointer is on it, for people who read with a magnifier.
    document.addEventListener("pointerover", ({ target }) => {
      const isOnEither = [this.anchor, this.element].some((part) => part?.contains(target as Node));
      if (!isOnEither && !this.anchor?.matches(":focus-visible")) this.hide();
    });
  }

  attach(anchor: HTMLElement, error: TypoError): void {
    anchor.addEventListener("pointerenter", () => this.show(anchor, error));
    anchor.addEventListener("focus", () => this.show(anchor, error));
    anchor.addEventListener("blur", () => this.hide());
  }

  hide(): void {
    this.element.hidden = true;
    this.anchor = undefined;
  }

  private show(anchor: HTMLElement, error: TypoError): void {
    const { element } = this;
    this.anchor = anchor;
    element.replaceChildren(html("strong", {}, describeError(error)), explainCause(error.cause));
    element.hidden = false;
    const box = anchor.getBoundingClientRect();
    const centered = box.left + (box.width - element.offsetWidth) / 2;
    const rightmost = document.documentElement.clientWidth - element.offsetWidth - MARGIN_PX;
    element.style.left = `${scrollX + Math.max(MARGIN_PX, Math.min(centered, rightmost))}px`;
    element.style.top = `${scrollY + box.bottom}px`;
  }
}
