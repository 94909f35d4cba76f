import { api, type Preview } from "../api.js";
import { byId, html, onClick } from "../dom.js";
import { Latest } from "../latest.js";
import { warning } from "../notices/notices.js";
import { explainFileWarnings, explainRowWarnings } from "../notices/warnings.js";
import { optionsOf } from "../settings/settings.js";
import { store } from "../settings/store.js";
import { marked } from "../text/excerpt.js";
import { words } from "../wording/language.js";
import { describeError } from "../wording/phrases.js";
import type { FileCard } from "./file-card.js";
import { Downloads, nameAfter } from "./transfer.js";
import { formOf, forSpreadsheets } from "./upload.js";

const ROWS_SHOWN = 8;

/** A file's first rows, mistyped with the page's settings, and the download of all of it. */
export class MistypedFile {
  private readonly latest = new Latest();
  private readonly downloads = new Downloads("download-status", (error, retry) => this.card.fail(error, retry));
  private format = "text";

  constructor(private readonly card: FileCard) {
    card.onLeave(() => {
      this.hide();
      this.downloads.cancel();
    });
    // Unlike CSV, a workbook opens the same whichever separator the user's Excel expects, and keeps 007 as 007.
    onClick("#download-workbook", () => this.download("xlsx", "xlsx"));
    onClick("#download-plain", () => this.download(...this.plainFormat()));
    onClick("#find-instead", () => {
      store.change({ screen: "find" });
      byId("file-name").focus();
    });
  }

  update(delayMs: number): void {
    const { file } = this.card;
    if (!file) return;
    this.card.begin();
    this.latest.run(
      delayMs,
      async () => api.preview(await this.form(file, { preview: ROWS_SHOWN })),
      (preview) => this.show(preview),
      (error) => {
        this.showRows([]);
        this.card.fail(error, () => this.update(0));
      },
    );
  }

  hide(): void {
    this.latest.cancel();
    this.showRows([]);
  }

  private form(file: File, more: object): Promise<FormData> {
    return formOf(file, { ...optionsOf(store.settings), ...this.card.table.batchReading, ...more });
  }

  private show({ input, results, warnings }: Preview): void {
    this.format = input.format;
    this.card.table.show(input);
    byId("download-plain").textContent = words.file.as(this.plainFormat()[1]);
    this.showRows(results);
    const isEmpty = results.length === 0 && !this.card.table.needsColumn;
    const aboutRows = isEmpty ? [warning(words.refusals.emptyFile)] : explainRowWarnings(results);
    this.card.finish([...explainFileWarnings(warnings), ...aboutRows]);
  }

  private showRows(results: Preview["results"]): void {
    for (const id of ["rows", "downloads"]) byId(id).hidden = results.length === 0;
    byId("rows-caption").textContent = words.file.firstRows(results.length);
    byId("first-rows").replaceChildren(...results.map(rowOf));
  }

  /** The second button gives the file back in its own format, or a workbook as CSV. */
  private plainFormat(): [format: string, extension: string] {
    const format = this.format === "xlsx" ? "csv" : this.format;
    const own = format === this.format ? /\.(\w+)$/.exec(this.card.file?.name ?? "")?.[1] : undefined;
    return [format, own ?? (format === "text" ? "txt" : format)];
  }

  private download(format: string, extension: string): void {
    const { file } = this.card;
    if (!file) return;
    const make = async () => api.download("batch", await this.form(file, forSpreadsheets(format)));
    this.downloads.start(nameAfter(file, words.file.suffix, extension), make, () => words.file.working);
  }
}

function rowOf(result: Preview["results"][number]): HTMLElement {
  const typed = html("td", { class: "typo", lang: result.language, dir: "auto" }, ...marked(result));
  typed.querySelectorAll<HTMLElement>(".mark").forEach((mark, index) => {
    mark.title = describeError(result.errors[index]);
  });
  return html("tr", {}, html("td", { class: "typo", lang: result.language, dir: "auto" }, result.original), typed);
}
