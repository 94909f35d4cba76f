import { createHash } from "node:crypto";
import type { Difficulty, EvaluateResponse, Failure, Score } from "../schemas/evaluate.js";
import { counted, percent, percentRange, weakestFirst, whole } from "./figures.js";
import { markDifferences } from "./mark-differences.js";
import { type Markup, markup } from "./markup.js";
import { REPORT_STYLE } from "./report-style.js";
import { chartKey, outcomeBar, scoreChart } from "./score-chart.js";

const styleHash = createHash("sha256").update(REPORT_STYLE.source).digest("base64");

/** Allows the page's own style sheet and its empty icon, and nothing else. The page also carries it, for use as a file. */
export const REPORT_CONTENT_SECURITY_POLICY = `default-src 'none'; style-src 'sha256-${styleHash}'; img-src data:; base-uri 'none'; form-action 'none'`;

const WEAK_SPOTS = 4;

const DIFFICULTY_NOTES: Record<Difficulty, string> = {
  "real-word": "spells another word",
  "first-letter": "starts with a wrong letter",
  "multiple-edits": "two or more edits away",
  "split-or-joined": "a space added or lost",
  "short-word": "four letters or fewer",
  plain: "none of these difficulties",
};

/** The report as one page that needs no script and no other file. `random` is the same corrector on random mutation. */
export function htmlReport(report: EvaluateResponse, random?: EvaluateResponse): string {
  const ignoring = report.ignore.length > 0 && `, ignoring ${report.ignore.join(" and ")}`;
  const leftOut = report.ignoredErrors > 0 && ` (${whole(report.ignoredErrors)} more not scored)`;
  return markup`<!doctype html>
<html lang="en"><head><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${REPORT_CONTENT_SECURITY_POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Corrector report · keyslip</title><link rel="icon" href="data:,">
<style>${REPORT_STYLE}</style></head>
<body><main>
<header><h1>Corrector report</h1>
<p class="quiet">${counted(report.overall.errors, "error")}${leftOut} in ${counted(report.items, "text")}${ignoring}</p></header>
${report.warnings.map(({ message }) => markup`<p class="card warning">${message}</p>`)}
${report.overall.errors > 0 && headline(report.overall)}
<div class="tiles">${tiles(report, random)}</div>
${weakSpots(report)}
${report.overall.errors > 0 && charts(report, random)}
${failures(report)}
<footer class="quiet">Made by keyslip. Ranges are 95% Wilson intervals. Test ${report.fingerprint}, report format ${report.format}.</footer>
</main></body></html>
`.source;
}

function headline(overall: Score): Markup {
  const outcomes = (["fixed", "missed", "miscorrected"] as const).map(
    (outcome) => markup`<li><svg width="10" height="10" aria-hidden="true">
<circle class="${outcome}" cx="5" cy="5" r="5"/></svg><b>${whole(overall[outcome])}</b> ${outcome}</li>`,
  );
  return markup`<div class="tiles"><div class="card headline">
<div><p class="label">Errors fixed</p><p class="figure">${percent(overall.fixRate)}</p>
<small>${percentRange(overall.interval)}</small></div>
<div class="split">${outcomeBar(overall)}<ul class="key">${outcomes}</ul></div></div></div>`;
}

function tile(label: string, figure: string, ...details: string[]): Markup {
  const lines = details.map((detail) => markup`<small>${detail}</small>`);
  return markup`<div class="card"><p class="label">${label}</p><p class="figure">${figure}</p>${lines}</div>`;
}

function shareTile(label: string, part: number, total: number, noun: string, interval: number[]): Markup | false {
  const counts = `${whole(part)} of ${counted(total, noun)}`;
  return total > 0 && tile(label, percent(part / total), percentRange(interval), counts);
}

function tiles({ falseCorrections, exactMatches, ranking }: EvaluateResponse, random?: EvaluateResponse): Markup {
  const { changed, words } = falseCorrections;
  const recalls = ranking?.recallAt.map(({ k, recall }) => `${percent(recall)} at ${k}`).join(", ");
  const fuzzed = random?.overall;
  return markup`${[
    shareTile("False corrections", changed, words, "clean word", falseCorrections.interval),
    shareTile("Whole texts restored", exactMatches.matched, exactMatches.items, "text", exactMatches.interval),
    ranking && ranking.items > 0 && tile("Mean reciprocal rank", ranking.mrr.toFixed(3), `Recall ${recalls}`),
    fuzzed && shareTile("Random mutations fixed", fuzzed.fixed, fuzzed.errors, "error", fuzzed.interval),
  ]}`;
}

/** Chosen by the top of the interval, so that one unlucky error does not outrank a hundred. */
function weakSpots({ byType, byDifficulty, overall }: EvaluateResponse): Markup | false {
  const spots = weakestFirst({ ...byType, ...byDifficulty, plain: undefined })
    .filter(([, score]) => score.fixRate < overall.fixRate)
    .sort(([, a], [, b]) => a.interval[1] - b.interval[1])
    .slice(0, WEAK_SPOTS)
    .sort(([, a], [, b]) => a.fixRate - b.fixRate)
    .map(([name, { fixRate, fixed, errors }]) =>
      tile(
        `${name in byType ? "Type" : "Difficulty"}: ${name}`,
        percent(fixRate),
        `${whole(fixed)} of ${whole(errors)} fixed`,
      ),
    );
  return spots.length > 0 && markup`<h2>Weakest spots</h2><div class="tiles">${spots}</div>`;
}

function charts({ overall, byType, byDifficulty, byCause }: EvaluateResponse, random?: EvaluateResponse): Markup {
  const key = chartKey(random !== undefined);
  const difficulty = { scores: byDifficulty, notes: DIFFICULTY_NOTES, random: random?.byDifficulty };
  return markup`<h2>Fix rate by type</h2>
<div class="card">${scoreChart({ heading: "Type", scores: byType, overall, random: random?.byType })}${key}</div>
<h2>Fix rate by difficulty</h2>
<div class="card">${scoreChart({ heading: "Difficulty", overall, ...difficulty })}${key}</div>
<h2>Fix rate by cause</h2>
<details class="card"><summary>${counted(Object.keys(byCause).length, "cause")}</summary>
${scoreChart({ heading: "Cause", scores: byCause, overall })}${chartKey(false)}</details>`;
}

function failures({ failures, ignore }: EvaluateResponse): Markup | false {
  const entry = ({ outcome, word, type, cause, difficulty, id, original, text, corrected }: Failure) => {
    const facts = [type, cause, ...difficulty.filter((name) => name !== "plain"), `item ${id}`].filter(Boolean);
    return markup`
<li><p><span class="badge ${outcome}">${outcome.replace("-", " ")}</span> <b>“<bdi>${word}</bdi>”</b>
<span class="quiet">${facts.join(" · ")}</span></p><dl>
<dt>intended</dt><dd class="intended" dir="auto">${markDifferences(original, [text, corrected], ignore, false)}</dd>
<dt>typed</dt><dd class="typed" dir="auto">${markDifferences(text, [original], ignore, true)}</dd>
<dt>corrected</dt><dd class="corrected" dir="auto">${markDifferences(corrected, [original], ignore, true)}</dd></dl></li>`;
  };
  return failures.length > 0 && markup`<h2>Example failures</h2><ol class="card failures">${failures.map(entry)}</ol>`;
}
