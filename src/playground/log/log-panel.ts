import type { MineResponse } from "../../schemas/mine.js";
import { api, catalog, Refusal } from "../api.js";
import { byId, onChoice, onClick, showMenu } from "../dom.js";
import type { FileCard } from "../file/file-card.js";
import type { Reading, TableInput } from "../file/table-choices.js";
import { Downloads, nameAfter } from "../file/transfer.js";
import { formOf, forSpreadsheets } from "../file/upload.js";
import { Latest } from "../latest.js";
import { type Notice, warning } from "../notices/notices.js";
import { explainFileWarnings } from "../notices/warnings.js";
import { language, words } from "../wording/language.js";
import { languageName } from "../wording/phrases.js";
import { Findings } from "./findings.js";

const SYNONYM_EXTENSIONS: Record<string, string> = { solr: "txt", meilisearch: "json", csv: "csv" };

/** What came of a log. After a refusal, `input` has the table's columns if they could be read. */
type Outcome = { found: MineResponse } | { refusal: Refusal; input?: TableInput };

/** Finds the typos in a search log, and offers its clean queries and the synonyms that repair them. */
export class LogPanel {
  private readonly latest = new Latest();
  private readonly findings = new Findings();
  private readonly downloads = {
    pairs: this.downloadsOf("pairs"),
    texts: this.downloadsOf("texts"),
    rules: this.downloadsOf("rules"),
  };
  /** The user's choice. Until there is one, the log is read in the page's language, or in the one that it seems to be in. */
  private chosenLanguage: string | undefined;
  private asked: string | undefined;
  private outcome: Outcome | undefined;

  constructor(private readonly card: FileCard) {
    card.onLeave(() => {
      this.forget();
      this.chosenLanguage = undefined;
      for (const downloads of Object.values(this.downloads)) downloads.cancel();
    });
    onClick("#sample-log", async () => card.open(await sampleLog()));
    onChoice("log-language", (tag) => this.useLanguage(tag));
    onClick("#texts-workbook", () => this.downloadList("texts", "xlsx"));
    onClick("#texts-csv", () => this.downloadList("texts", "csv"));
    onClick("#pairs-workbook", () => this.downloadList("pairs", "xlsx"));
    onClick("#download-rules", () => this.downloadRules(byId<HTMLSelectElement>("engine").value));
  }

  /** A large log takes a while, so it is sent again only when it is to be read differently. */
  update(): void {
    const { file, table } = this.card;
    if (!file) return;
    const question = JSON.stringify([table.reading, this.chosenLanguage]);
    if (question !== this.asked) {
      this.forget();
      this.asked = question;
      const fail = (error: Error) => {
        this.forget();
        this.card.fail(error, () => this.update());
      };
      this.latest.run(
        0,
        () => this.ask(file),
        (outcome) => this.show(outcome),
        fail,
      );
    }
    this.show(this.outcome);
  }

  hide(): void {
    if (!this.outcome) this.forget();
    byId("findings").hidden = true;
  }

  private forget(): void {
    this.latest.cancel();
    this.asked = undefined;
    this.outcome = undefined;
    byId("log-working").hidden = true;
    byId("findings").hidden = true;
  }

  private useLanguage(tag: string): void {
    this.chosenLanguage = tag;
    this.update();
  }

  private async ask(file: File): Promise<Outcome> {
    const { reading, batchReading } = this.card.table;
    const mine = async (tag: string) => api.mine(minePath(reading), await formOf(file, { ...reading, language: tag }));
    try {
      const found = await mine(this.chosenLanguage ?? language);
      return { found: found.likelyLanguage && !this.chosenLanguage ? await mine(found.likelyLanguage) : found };
    } catch (refusal) {
      if (!(refusal instanceof Refusal && refusal.status === 400)) throw refusal;
      // A preview gives the table's columns, so that the user can say which is which.
      const form = await formOf(file, { ...batchReading, preview: 1 });
      return { refusal, input: (await api.preview(form).catch(() => undefined))?.input };
    }
  }

  /** Without an outcome, the log is still being read. */
  private show(outcome: Outcome | undefined): void {
    const { card } = this;
    const found = outcome && "found" in outcome ? outcome.found : undefined;
    this.outcome = outcome;
    byId("log-working").hidden = outcome !== undefined;
    byId("findings").hidden = !found;
    showLanguages(found?.language ?? this.chosenLanguage ?? language);
    if (!outcome) card.begin();
    else if ("found" in outcome) {
      card.table.show(outcome.found.input ?? {});
      this.findings.show(outcome.found);
      card.finish(this.noticesOf(outcome.found));
    } else {
      card.table.show(outcome.input ?? {});
      // The service has not said which column has the counts, so the menu must not claim that none has.
      if (card.table.reading.countColumn === undefined) byId<HTMLSelectElement>("count-column").selectedIndex = -1;
      if (card.table.needsColumn) card.finish([]);
      else card.fail(outcome.refusal, () => this.update());
    }
  }

  private noticesOf({ warnings, likelyLanguage }: MineResponse): Notice[] {
    const notices = explainFileWarnings(warnings.filter(({ code }) => code !== "other-language"));
    if (!likelyLanguage) return notices;
    const name = languageName(likelyLanguage);
    const remedy = { label: words.log.readAs(name), apply: () => this.useLanguage(likelyLanguage) };
    return [warning(words.log.otherLanguage(name), remedy), ...notices];
  }

  private downloadsOf(list: string): Downloads {
    return new Downloads(`${list}-status`, (error, retry) => this.card.fail(error, retry));
  }

  private downloadList(list: "pairs" | "texts", format: string): void {
    const { file, table } = this.card;
    const { found } = this.findings;
    if (!file || !found) return;
    const options = { ...table.reading, language: found.language, list, ...forSpreadsheets(format) };
    const make = async () => api.download(minePath(table.reading), await formOf(file, options));
    this.downloads[list].start(nameAfter(file, words.log.suffixes[list], format), make, () => words.log.preparing);
  }

  private downloadRules(format: string): void {
    const { file } = this.card;
    const { found } = this.findings;
    if (!file || !found) return;
    const request = { items: found.texts, pairs: found.pairs, language: found.language };
    const make = () => api.download(`synonyms?${new URLSearchParams(forSpreadsheets(format))}`, request);
    const name = nameAfter(file, words.log.suffixes.rules, SYNONYM_EXTENSIONS[format]);
    this.downloads.rules.start(name, make, () => words.log.makingRules);
  }
}

/** The service skips a form's empty fields, so "no column of counts" has to go in the query. */
function minePath(reading: Reading): string {
  const none = Object.entries(reading).flatMap(([option, value]) =>
    /Column$/.test(option) && value === "" ? `${option}=` : [],
  );
  return none.length > 0 ? `mine?${none.join("&")}` : "mine";
}

function showLanguages(selected: string): void {
  const tags = new Set([...catalog.layouts.map((layout) => layout.language), selected]);
  const entries = [...tags].map((tag) => [tag, languageName(tag).replace(/^./, (first) => first.toUpperCase())]);
  entries.sort((a, b) => a[1].localeCompare(b[1], language));
  showMenu("log-language", entries, selected);
}

/** A made-up shop's log. If it cannot be fetched, the service is down, and opening an empty file says so. */
async function sampleLog(): Promise<File> {
  const name = words.log.sample;
  const content = await api.download(`playground/${name}`).catch(() => "");
  return new File([content], name);
}
