import { writeFileSync } from "node:fs";

/** Parameters are sorted, so that those of one mechanism stand together. */
export function writeModel(path: string, model: object): void {
  const json = JSON.stringify(
    model,
    (_, value: unknown) => {
      const entries = typeof value === "object" && value !== null ? Object.entries(value) : [];
      const areParameters = entries.length > 0 && entries.every(([, entry]) => typeof entry === "number");
      return areParameters ? Object.fromEntries(entries.sort(([a], [b]) => (a < b ? -1 : 1))) : value;
    },
    1,
  );
  writeFileSync(path, `${json}\n`);
}
