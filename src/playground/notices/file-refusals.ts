import { type Catalog, Refusal } from "../api.js";
import type { SettingsStore } from "../settings/store.js";
import { words } from "../wording/language.js";
import type { Notice } from "./notices.js";
import { explainRefusal, refusal } from "./refusals.js";

interface Means {
  store: SettingsStore;
  catalog: Catalog;
  retry: () => void;
  chooseHeader: (hasHeader: boolean) => void;
}

/** The refusal of a file. The service's message goes with it, as it may name the cell or the limit. */
export function explainFileRefusal(error: Error, { store, catalog, retry, chooseHeader }: Means): Notice {
  if (!(error instanceof Refusal)) return explainRefusal(error, store, catalog, retry);
  if (error.code === "ambiguous-input" && error.message.includes("header=")) {
    const remedies = [
      { label: words.file.hasHeader, apply: () => chooseHeader(true) },
      { label: words.file.hasNoHeader, apply: () => chooseHeader(false) },
    ];
    return { kind: "question", message: words.refusals.unclearHeader, remedies };
  }
  const message = messageOf(error);
  return message ? { ...refusal(message), details: error.message } : explainRefusal(error, store, catalog, retry);
}

function messageOf({ status, code, message }: Refusal): string | undefined {
  const { refusals } = words;
  if (status === 413) return refusals.fileTooLarge;
  const byCode: Record<string, string | undefined> = {
    "file-changed": refusals.fileChanged,
    "empty-input": refusals.emptyFile,
    "unsupported-file": refusals.unsupportedFile,
    "unsupported-media-type": refusals.unsupportedFile,
    "invalid-encoding": refusals.badEncoding,
    "invalid-row": refusals.badRow(/line (\d+)/i.exec(message)?.[1]),
    "duplicate-column": refusals.duplicateColumn,
    "ambiguous-input": refusals.unclearTable,
  };
  return byCode[code];
}
