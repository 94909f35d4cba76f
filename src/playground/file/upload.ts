import { Refusal } from "../api.js";
import { type Notice, refusal } from "../notices/notices.js";
import { words } from "../wording/language.js";
import type { Reading, TableChoices } from "./table-choices.js";

/** A file and its options, as the service takes them. */
export async function formOf(file: File, options: object): Promise<FormData> {
  // A file that was saved again cannot be read, and sending it would fail as if the service were down.
  await file
    .slice(0, 1)
    .arrayBuffer()
    .catch(() => {
      throw new Refusal(0, "file-changed");
    });
  const form = new FormData();
  for (const [name, value] of Object.entries(options)) {
    for (const item of [value ?? []].flat()) form.append(name, String(item));
  }
  form.append("file", file);
  return form;
}

/** The options for a download. Without the byte-order mark, Excel garbles a table's accents. */
export function forSpreadsheets(format: string): Record<string, string> {
  return { format, ...(/^[ct]sv$/.test(format) && { bom: "true" }) };
}

/** The notices for a refused file. They carry the service's message, which may name the cell or the limit. */
export function fileRefusals(details: string, table: TableChoices): Record<string, Notice> {
  const { refusals, file } = words;
  const detailed = (message: string) => ({ ...refusal(message), details });
  const question = (message: string, ...answers: [string, Reading][]): Notice => ({
    kind: "question",
    message,
    remedies: answers.map(([label, reading]) => ({
      label,
      apply: () => table.choose({ ...table.reading, ...reading }),
    })),
  });
  const column = /Column=(\d+)/.exec(details)?.[1] ?? "";
  // The service names the option that would settle its doubt.
  const questions = Object.entries({
    "header=": question(
      refusals.unclearHeader,
      [file.hasHeader, { header: true }],
      [file.hasNoHeader, { header: false }],
    ),
    "countColumn=": question(
      words.log.areCounts(table.nameOf(column)),
      [words.log.theyAre, { countColumn: column }],
      [words.log.theyAreNot, { countColumn: "" }],
    ),
    "clickedColumn=": question(
      words.log.areResults(table.nameOf(column)),
      [words.log.resultIds, { clickedColumn: column }],
      [words.log.clickCounts, { clickedColumn: "" }],
    ),
    "decimalMark=": question(
      refusals.unclearNumbers,
      ["1,234.5", { decimalMark: "point" }],
      ["1.234,5", { decimalMark: "comma" }],
    ),
  });
  return {
    413: detailed(refusals.fileTooLarge),
    "file-changed": detailed(refusals.fileChanged),
    "empty-input": detailed(refusals.emptyFile),
    "unsupported-file": detailed(refusals.unsupportedFile),
    "unsupported-media-type": detailed(refusals.unsupportedFile),
    "invalid-encoding": detailed(refusals.badEncoding),
    "invalid-row": detailed(refusals.badRow(/line (\d+)/i.exec(details)?.[1])),
    "duplicate-column": detailed(refusals.duplicateColumn),
    "ambiguous-input": questions.find(([option]) => details.includes(option))?.[1] ?? detailed(refusals.unclearTable),
  };
}
