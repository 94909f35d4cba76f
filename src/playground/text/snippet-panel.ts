import { byId, onRadioChange } from "../dom.js";
import { words } from "../wording/language.js";
import { type Call, SNIPPETS, type SnippetLanguage } from "./snippets.js";

/** The request as a program to copy. */
export class SnippetPanel {
  private readonly code = byId("snippet");
  private readonly status = byId("copied");
  private language: SnippetLanguage = "curl";
  private call: Call | undefined;

  constructor() {
    onRadioChange(byId("languages"), (language) => {
      this.language = language as SnippetLanguage;
      if (this.call) this.show(this.call);
    });
    byId("copy").addEventListener("click", async () => {
      this.status.textContent = (await this.copy()) ? words.copied : words.selected;
    });
  }

  show(call: Call): void {
    this.call = call;
    this.code.textContent = SNIPPETS[this.language](call);
    this.status.textContent = "";
  }

  private async copy(): Promise<boolean> {
    try {
      await navigator.clipboard.writeText(this.code.textContent ?? "");
      return true;
    } catch {
      // Over plain HTTP, as from a container on another host, there is no clipboard API.
      getSelection()?.selectAllChildren(this.code);
      return document.execCommand("copy");
    }
  }
}
