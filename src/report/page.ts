// What every report's page is made of.
import { createHash } from "node:crypto";
import type { Warning } from "../schemas/typo.js";
import { type Content, type Markup, markup } from "./markup.js";
import { REPORT_STYLE } from "./report-style.js";
import type { Verdict } from "./verdicts.js";

const styleHash = createHash("sha256").update(REPORT_STYLE.source).digest("base64");

/** Allows the page's own style sheet and its empty icon, and nothing else. The page also carries it, for use as a file. */
export const REPORT_CONTENT_SECURITY_POLICY = `default-src 'none'; style-src 'sha256-${styleHash}'; img-src data:; base-uri 'none'; form-action 'none'`;

export interface Page {
  title: string;
  /** What was tested, in a few phrases. */
  facts: (string | false | undefined)[];
  warnings: Warning[];
  sections: Content[];
  fingerprint: string;
}

export function page({ title, facts, warnings, sections, fingerprint }: Page): string {
  return markup`<!doctype html>
<html lang="en"><head><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${REPORT_CONTENT_SECURITY_POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title} · keyslip</title><link rel="icon" href="data:,">
<style>${REPORT_STYLE}</style></head>
<body><main>
<header><h1>${title}</h1>
<p class="quiet">${facts.filter(Boolean).join(" · ")}</p></header>
${warnings.map(({ message }) => markup`<p class="card warning">${message}</p>`)}
${sections}
<footer class="quiet">Made by keyslip. A range is a 95% interval: where the figure would probably fall with other texts like these. Test ${fingerprint}.</footer>
</main></body></html>
`.source;
}

export function verdictCard({ headline, details }: Verdict): Markup {
  return markup`<div class="card verdict"><h2>${headline}</h2>${details.map((detail) => markup`<p>${detail}</p>`)}</div>`;
}

export function section(heading: string, explanation: string | undefined, content: Content): Markup {
  return markup`\n<h2>${heading}</h2>${explanation && markup`<p class="lead">${explanation}</p>`}${content}`;
}

export function tiles(...content: Content[]): Markup {
  return markup`<div class="tiles">${content}</div>`;
}

export function tile(label: string, figure: string, ...details: Content[]): Markup {
  const lines = details.map((detail) => detail && markup`<small>${detail}</small>`);
  return markup`<div class="card"><p class="label">${label}</p><p class="figure">${figure}</p>${lines}</div>`;
}

export function card(content: Content): Markup {
  return markup`<div class="card">${content}</div>`;
}

export function folded(summary: string, content: Content): Markup {
  return markup`<details class="card"><summary>${summary}</summary>${content}</details>`;
}

/** A label, the class that colours its marks, and a user's text. */
export type ExampleLine = [label: string, kind: "intended" | "typed" | "corrected", text: Content];

export function example(heading: Content, lines: (ExampleLine | false | undefined)[]): Markup {
  const rows = lines.map(
    (line) => line && markup`<dt>${line[0]}</dt><dd class="${line[1]}" dir="auto">${line[2]}</dd>`,
  );
  return markup`\n<li><p>${heading}</p><dl>${rows}</dl></li>`;
}

/** The first few in view, and the rest behind a fold. */
export function exampleList(examples: Markup[], inView = examples.length): Markup {
  const rest = examples.slice(inView);
  return markup`<ol class="card failures">${examples.slice(0, inView)}</ol>${
    rest.length > 0 && folded(`${rest.length} more`, markup`<ol class="failures">${rest}</ol>`)
  }`;
}

/** Values that a system gave or should have, or words for there being none. */
export function valueList(values: readonly (string | undefined)[]): Content {
  const given = values.filter((value) => value !== undefined);
  return given.length > 0 ? given.join(", ") : markup`<i>no results</i>`;
}
