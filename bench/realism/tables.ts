import { formatTable } from "../../src/cli/output/format-table.js";

export type Figures = Record<string, number>;

export function percentOf<Item>(items: readonly Item[], test: (item: Item, index: number) => boolean): number {
  return (100 * items.filter(test).length) / items.length;
}

/** A column for each typist. A figure whose name ends in % is a share, and a dash is one that cannot be had. */
export function printFigures(title: string, columns: Record<string, Figures>): void {
  const all = Object.values(columns);
  const rows = [...new Set(all.flatMap(Object.keys))].map((name) => [
    name,
    ...all.map(({ [name]: value }) => (Number.isFinite(value) ? value.toFixed(name.endsWith("%") ? 1 : 3) : "–")),
  ]);
  console.log(formatTable([title, ...Object.keys(columns)], rows, { right: all.map((_, index) => index + 1) }));
}
