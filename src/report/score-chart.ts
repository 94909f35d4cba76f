import type { Score } from "../schemas/evaluate.js";
import { percent, percentRange, type Scores, weakestFirst, whole } from "./figures.js";
import { type Markup, markup } from "./markup.js";

export interface Chart {
  /** What the rows are, such as "Type". */
  heading: string;
  scores: Scores;
  overall: Score;
  notes?: Readonly<Record<string, string>>;
  random?: Scores;
}

// Geometry is in SVG attributes, because the page's policy allows no inline style.
const across = (rate: number) => `${(rate * 100).toFixed(2)}%`;

/** A table whose rows are also the bars of a chart, so that it reads aloud and fits a phone. */
export function scoreChart({ heading, scores, overall, notes, random }: Chart): Markup {
  const rows = weakestFirst(scores).map(([name, score]) => {
    const randomScore = random?.[name];
    return markup`
<tr><th scope="row">${name}${notes && markup`<small>${notes[name]}</small>`}</th>
<td class="plot">${bar(score, overall.fixRate, randomScore)}</td>
<td><b>${percent(score.fixRate)}</b><small>${percentRange(score.interval)}</small></td>
${random && markup`<td class="wide">${randomScore ? percent(randomScore.fixRate) : "–"}</td>`}
<td class="wide">${whole(score.errors)}</td><td class="wide">${whole(score.missed)}</td>
<td class="wide">${whole(score.miscorrected)}</td></tr>`;
  });
  return markup`<table><thead><tr><th scope="col">${heading}</th>
<th scope="col" class="plot"><span class="axis"><span>0%</span><span>50%</span><span>100%</span></span></th>
<th scope="col">Fixed</th>${random && markup`<th scope="col" class="wide">Random</th>`}
<th scope="col" class="wide">Errors</th><th scope="col" class="wide">Missed</th>
<th scope="col" class="wide">Miscorrected</th></tr></thead><tbody>${rows}</tbody></table>`;
}

export function chartKey(hasRandom: boolean): Markup {
  const entry = (shape: Markup, meaning: string) =>
    markup`<li><svg width="22" height="14" aria-hidden="true">${shape}</svg>${meaning}</li>`;
  return markup`<ul class="key">${[
    entry(markup`<rect class="bar" width="22" y="2" height="10" rx="2"/>`, "fix rate"),
    entry(markup`<path class="interval" d="M1 3v8m0-4h20m0-4v8"/>`, "95% interval"),
    entry(markup`<path class="overall" d="M11 0v14"/>`, "all errors"),
    hasRandom && entry(markup`<circle class="random" cx="11" cy="7" r="4.5"/>`, "random mutation"),
  ]}</ul>`;
}

/** Fixed, missed and miscorrected as parts of one bar. */
export function outcomeBar({ errors, fixed, missed }: Score): Markup {
  return markup`<svg class="outcomes" width="100%" height="14" aria-hidden="true">
<rect class="miscorrected" width="100%" height="14"/>
<rect class="missed" width="${across((fixed + missed) / errors)}" height="14"/>
<rect class="fixed" width="${across(fixed / errors)}" height="14"/></svg>`;
}

function bar({ fixRate, interval, fixed, errors }: Score, overall: number, random: Score | undefined): Markup {
  const [low, high] = interval.map(across);
  return markup`<svg width="100%" height="34" role="img" aria-label="${whole(fixed)} of ${whole(errors)} fixed">
<rect class="track" width="100%" y="8" height="18" rx="3"/>
<rect class="bar" width="${across(fixRate)}" y="8" height="18" rx="3"/>
<line class="overall" x1="${across(overall)}" x2="${across(overall)}" y2="34"/>
<g class="interval"><line x1="${low}" x2="${high}" y1="17" y2="17"/>
<line x1="${low}" x2="${low}" y1="12" y2="22"/><line x1="${high}" x2="${high}" y1="12" y2="22"/></g>
${random && markup`<circle class="random" cx="${across(random.fixRate)}" cy="17" r="4.5"/>`}</svg>`;
}
