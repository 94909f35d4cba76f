import { Refusal } from "../api.js";
import { optionsOf, type Settings } from "../settings/settings.js";

/** A file, and what the user has said about its table. What they have not said, the service works out. */
export interface Upload {
  file: File;
  sheet?: string;
  column?: string;
  header?: boolean;
}

/** The form that `/batch` takes. */
export async function formOf({ file, ...table }: Upload, settings: Settings, more: object = {}): Promise<FormData> {
  // A file that was saved again cannot be read, and sending it would fail as if the service were down.
  await file
    .slice(0, 1)
    .arrayBuffer()
    .catch(() => {
      throw new Refusal(0, "file-changed");
    });
  const form = new FormData();
  for (const [name, value] of Object.entries({ ...optionsOf(settings), ...table, ...more })) {
    for (const item of [value ?? []].flat()) form.append(name, String(item));
  }
  form.append("file", file);
  return form;
}

/** What to send as `column`. A name also tells the service which row is the header, so a number is the last resort. */
export function columnOption(names: string[], index: number, hasHeader: boolean): string {
  const name = names[index];
  const isOwnName = hasHeader && name.trim() !== "" && names.indexOf(name) === names.lastIndexOf(name);
  return isOwnName ? name : String(index + 1);
}
