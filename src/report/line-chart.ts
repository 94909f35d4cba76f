import { type Markup, markup } from "./markup.js";
import { across, keyEntry } from "./rate-chart.js";

export interface Line {
  name: string;
  /** In order of `x`. Each `y` is a share. */
  points: { x: number; y: number; interval?: readonly number[] }[];
}

const LINE_CLASSES = ["first-line", "second-line"];
/** The least share of the width between two labels. */
const LABEL_GAP = 0.09;

/** One or two shares against something that grows. It is only a picture: give the figures beside it. */
export function lineChart(lines: Line[], xName: string, label: (x: number) => string): Markup {
  const xs = lines[0].points.map(({ x }) => x);
  const span = xs[xs.length - 1] - xs[0];
  const share = (x: number) => (span > 0 ? (x - xs[0]) / span : 0.5);
  const [left, top] = [(x: number) => across(share(x)), (y: number) => across(1 - y)];

  const grid = [0, 0.5, 1].map(
    (y) =>
      markup`<line class="grid" x2="100%" y1="${top(y)}" y2="${top(y)}"/><text x="-10" y="${top(y)}" dy="4" text-anchor="end">${100 * y}%</text>`,
  );
  let lastLabel = -Infinity;
  const labels = xs.map((x) => {
    if (share(x) - lastLabel < LABEL_GAP) return false;
    lastLabel = share(x);
    return markup`<text x="${left(x)}" y="100%" dy="20" text-anchor="middle">${label(x)}</text>`;
  });
  const drawn = lines.map(({ points }, index) => {
    const marks = points.map(({ x, y, interval }, at) => {
      const next = points[at + 1];
      return markup`${[
        next && markup`<line x1="${left(x)}" y1="${top(y)}" x2="${left(next.x)}" y2="${top(next.y)}"/>`,
        interval &&
          markup`<line class="interval" x1="${left(x)}" x2="${left(x)}" y1="${top(interval[0])}" y2="${top(interval[1])}"/>`,
      ]}<circle cx="${left(x)}" cy="${top(y)}" r="3"/>`;
    });
    return markup`<g class="${LINE_CLASSES[index]}">${marks}</g>`;
  });
  const key = lines.map(({ name }, index) =>
    keyEntry(markup`<path class="${LINE_CLASSES[index]}" d="M1 7h20"/>`, name),
  );
  return markup`<div class="lines"><svg width="100%" height="180" aria-hidden="true">${grid}${labels}${drawn}
<text x="50%" y="100%" dy="38" text-anchor="middle">${xName}</text></svg></div><ul class="key">${key}</ul>`;
}

/** A header and rows of figures, the first of each row naming it. */
export function figureTable(header: string[], rows: string[][]): Markup {
  const body = rows.map(
    ([name, ...cells]) => markup`<tr><th scope="row">${name}</th>${cells.map((cell) => markup`<td>${cell}</td>`)}</tr>`,
  );
  return markup`<table class="figures"><thead><tr>${header.map((name) => markup`<th scope="col">${name}</th>`)}</tr></thead><tbody>${body}</tbody></table>`;
}
