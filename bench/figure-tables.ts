import { type Figure, goalOf, meetsGoal, PARTS, readPart } from "./figures.js";

const MARKED = /(<!-- figures: ([\w-]+) -->\n).*?(<!-- end -->)/gs;

/** Puts a part's published figures between `<!-- figures: PART -->` and `<!-- end -->`. The name `machine` gives their machine. */
export function withPublishedFigures(page: string): string {
  return page.replace(
    MARKED,
    (_all, start, name, end) => start + (name === "machine" ? machines() : table(name)) + end,
  );
}

function table(name: string): string {
  const rows = Object.values(readPart(name).figures).map(row);
  return `| Measure | Figure | Goal |\n|---|--:|---|\n${rows.join("")}`;
}

function row(figure: Figure): string {
  const { measure, published } = figure;
  const missed = published === undefined || meetsGoal(figure, published) ? "" : ", **missed**";
  return `| ${measure} | ${published?.toLocaleString("en-US", { maximumSignificantDigits: 6 }) ?? "not measured"} | ${goalOf(figure)}${missed} |\n`;
}

function machines(): string {
  const names = new Set(PARTS.map(readPart).flatMap(({ needs, machine }) => (needs ? [] : (machine ?? []))));
  return names.size === 0 ? "" : `The figures are from ${[...names].join(", and from ")}.\n`;
}
