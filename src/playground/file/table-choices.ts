import type { Preview } from "../api.js";
import { byId, onChoice, showMenu } from "../dom.js";
import { words } from "../wording/language.js";

/** What is settled about a table. The service works out the rest. */
export interface Reading {
  sheet?: string;
  column?: string;
  /** Of a search log. Empty for none. */
  countColumn?: string;
  clickedColumn?: string;
  header?: boolean;
  headerLine?: number;
  decimalMark?: "point" | "comma";
}

/** How the service read a table. Columns count from 1. */
export type TableInput = Omit<Preview["input"], "format"> & { countColumn?: number };

/** The menus that say where a table's texts are. */
export class TableChoices {
  reading: Reading = {};
  private shown: TableInput | undefined;

  constructor(private readonly onChange: () => void) {
    onChoice("sheet", (sheet) => this.choose({ sheet }));
    for (const id of ["column", "has-header"]) {
      onChoice(id, () => this.choose(this.readControls(this.reading.countColumn !== undefined)));
    }
    onChoice("count-column", () => this.choose(this.readControls(true)));
  }

  get needsColumn(): boolean {
    return this.shown?.columns !== undefined && this.shown.column === undefined;
  }

  /** The choices without those of a search log, which a batch would refuse. */
  get batchReading(): Reading {
    return { ...this.reading, countColumn: undefined, clickedColumn: undefined };
  }

  choose(reading: Reading): void {
    this.reading = reading;
    this.onChange();
  }

  /** Without an input, as for a new file, it forgets the choices. */
  show(input?: TableInput): void {
    if (!input) this.reading = {};
    const { columns, column, sheets = [], sheet = "", header = this.reading.header ?? true } = input ?? {};
    this.shown = input && { ...input, header };
    for (const part of document.querySelectorAll<HTMLElement>(".if-table")) part.hidden = !columns;
    byId("which-column").hidden = !this.needsColumn;
    byId("sheet-field").hidden = sheets.length < 2;
    const sheetEntries = sheets.map((name) => [name, name]);
    showMenu("sheet", sheetEntries, sheet);
    const entries = this.columnEntries();
    showMenu("column", column ? entries : [["", words.file.chooseColumn], ...entries], String(column ?? ""));
    showMenu("count-column", [["", words.log.noCounts], ...entries], String(input?.countColumn ?? ""));
    byId<HTMLInputElement>("has-header").checked = header;
  }

  /** Columns count from 1. */
  nameOf(column: string): string {
    return this.columnEntries().find(([number]) => number === column)?.[1] ?? column;
  }

  /** Each column's number and name, for a menu. */
  private columnEntries(): string[][] {
    const { columns = [], header } = this.shown ?? {};
    return columns.map((name, at) => [String(at + 1), (header && name.trim()) || words.file.column(at + 1)]);
  }

  /** All that is on show is sent back, so that one choice cannot make the service guess the others anew. */
  private readControls(withCounts: boolean): Reading {
    const { sheet, headerLine } = this.shown ?? {};
    const header = byId<HTMLInputElement>("has-header").checked;
    const chosenIn = (id: string) => this.optionFor(byId<HTMLSelectElement>(id).value, header);
    const countColumn = withCounts ? chosenIn("count-column") : undefined;
    return { ...this.reading, sheet, headerLine, header, column: chosenIn("column") || undefined, countColumn };
  }

  /** A column's name, if it has one of its own. Its number could be another column's name. */
  private optionFor(number: string, header: boolean): string {
    const { columns = [], header: hadHeader } = this.shown ?? {};
    const name = columns[Number(number) - 1] ?? "";
    const isOwn = header && hadHeader && name.trim() !== "" && columns.indexOf(name) === columns.lastIndexOf(name);
    return isOwn ? name : number;
  }
}
