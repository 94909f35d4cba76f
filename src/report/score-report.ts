// The report of a search engine, a classifier or a router.
import type { ScoreBaseline } from "../schemas/baseline.js";
import type { Prefixes, ScoreReport } from "../schemas/harness.js";
import type { ScoreGroup } from "../schemas/score.js";
import { meansNothing } from "../scoring/answers/score-checks.js";
import { counted, percent, whole } from "../wording.js";
import {
  type Block,
  breakdown,
  card,
  curve,
  type Document,
  type Example,
  examples,
  figures,
  folded,
  nextSteps,
  rejected,
  section,
  tiles,
  verdict,
} from "./blocks.js";
import { captionOf } from "./captions.js";
import { lineChart } from "./charts.js";
import { describeError, finePercent, percentRange, typingFacts } from "./figures.js";
import { markup } from "./markup.js";
import { scoreSteps } from "./next-steps.js";

const CAUSES_SHOWN = 8;

export function scoreDocument(report: ScoreReport, baseline?: ScoreBaseline): Document {
  const { name, items, errors, prefixes, shrinking } = report;
  const points = report.curve?.map(({ rate, mistyped: { hitRate, interval }, loss }) => ({
    x: rate,
    y: hitRate,
    interval,
    cell: loss.items > 0 ? percent(loss.rate) : "–",
  }));
  const blocks = report.warnings.some(meansNothing)
    ? [verdict("This test cannot tell what typos cost.", "The warning says why.")]
    : [
        conclusion(report),
        nextSteps(scoreSteps(report)),
        summary(report),
        losses(report),
        report.rejections && rejected(report.rejections, "maxLosses"),
        lossCauses(report),
        points && curve("hit rate", "lost", points),
        prefixes && asYouType(prefixes),
        groups(report, baseline),
      ];
  return {
    ...report,
    title: "What typos cost",
    name: name ?? `${percent(report.mistyped.hitRate)} hits`,
    facts: [
      name,
      `${counted(errors, "error")} in ${counted(items, "variant")}`,
      ...typingFacts(report),
      Boolean(shrinking?.unfinished) &&
        `${shrinking?.unfinished} of the losses not shrunk, for want of --max-shrink-calls`,
    ],
    blocks: [...blocks, cleanMisses(report)],
  };
}

function conclusion({
  mistyped,
  clean,
  loss,
  labelled,
  k,
  weighted,
  production,
  lossCauses: [costliest],
}: ScoreReport): Block {
  const place = k === 1 ? "comes first" : `is among the first ${k}`;
  const wanted = labelled > 0 ? "The right answer" : "The clean query's answer";
  const hits = `${wanted} ${place} for ${percent(mistyped.hitRate)} of mistyped queries${weighted ? ", weighted by their traffic" : ""}.`;
  if (clean.items === 0) return verdict(hits);
  // Unlike `loss`, the cost in production leaves out the variants that got no typo.
  const rate = production?.typoShare ? production.loss.rate / production.typoShare : loss.rate;
  const lost = rate === 0 ? "none" : percent(rate);
  const ofMistyped =
    labelled > 0
      ? `Mistyped queries lose ${lost} of their right answers.`
      : `Typos change the answer to ${lost} of mistyped queries.`;
  const cost = production && finePercent(production.loss.rate);
  return verdict(
    production
      ? `In production, typos ${labelled > 0 ? `cost ${cost} of all right answers` : `change ${cost} of all answers`}.`
      : ofMistyped,
    production &&
      `With other queries like these, the cost would probably be ${production.loss.interval.map(finePercent).join("–").replace("%", "")}.`,
    production && `${percent(production.typoShare)} of queries are mistyped. ${ofMistyped}`,
    labelled > 0
      ? `${hits} Without typos, the figure is ${percent(clean.hitRate)}.`
      : `${hits} No right answers were given, so this tests only that answers hold steady.`,
    !production && `With other queries like these, the loss would probably be ${percentRange(loss.interval)}.`,
    costliest?.share > 0 && `The costliest kind of error is ${describeError(costliest)}.`,
  );
}

function summary({ mistyped, clean, labelled }: ScoreReport): Block {
  const without = (figure: string) => clean.items > 0 && `${figure} without typos`;
  return tiles([
    ["Hits with typos", percent(mistyped.hitRate), percentRange(mistyped.interval)],
    clean.items > 0 && labelled > 0 && ["Hits without typos", percent(clean.hitRate), percentRange(clean.interval)],
    mistyped.precision !== undefined && [
      "Precision with typos",
      percent(mistyped.precision),
      without(percent(clean.precision)),
      `${mistyped.returned.toFixed(1)} answers returned on average`,
    ],
    ["No results at all", percent(mistyped.emptyRate), without(percent(clean.emptyRate))],
    [
      "Rank of the answer (MRR)",
      mistyped.mrr.toFixed(3),
      without(clean.mrr.toFixed(3)),
      markup`1 if it is always first, 0.5 if second, 0 if never found`,
    ],
  ]);
}

function losses({
  losses,
  lostTexts = losses.length,
  weighted,
  labelled,
  shrinking,
  rejections,
}: ScoreReport): Block | false {
  const list = losses.map((loss): Example => {
    const { text, errors, answer } = loss.shrunk ?? loss;
    return {
      badge: [percent(loss.share), "miscorrected"],
      facts: [
        [...new Set(errors.map(describeError))].join("; "),
        `${counted(loss.lost, "variant")} lost`,
        `item ${loss.id}`,
      ],
      lines: [
        ["intended", "intended", loss.original, [text]],
        text !== loss.text && ["typed", "typed", loss.text, [loss.original]],
        ["lost as", "typed", text, [loss.original]],
        [labelled > 0 ? "expected" : "was", "intended", loss.expected],
        ["got", "corrected", rejections?.examples.some((each) => each.text === text) ? ["(rejected)"] : answer],
      ],
    };
  });
  const shrunk = shrinking?.finished ? " Where fewer errors are enough to lose it, they are shown too." : "";
  const explanation = `Each query with its part of the loss${weighted ? ", which grows with its traffic" : ""}.${shrunk}`;
  return list.length > 0 && examples("The losses that cost most", explanation, list, lostTexts, "maxLosses");
}

function lossCauses({ lossCauses, loss }: ScoreReport): Block | false {
  const shown = lossCauses.slice(0, CAUSES_SHOWN);
  const rows = shown.map(({ type, cause, lost, share }) => [`${type} · ${cause}`, percent(share), whole(lost)]);
  const table = figures(
    ["kind of error", "part of the loss", "variants lost"],
    rows,
    shown.map(({ cause }) => captionOf(cause)),
  );
  const which =
    lossCauses.length > CAUSES_SHOWN
      ? `The ${CAUSES_SHOWN} costliest of ${lossCauses.length} kinds. All together`
      : "Together they";
  const html = () =>
    section("The errors behind them", `${which} make the loss of ${percent(loss.rate)}.`, card(table.html()));
  const rest = lossCauses.length - shown.length;
  return rows.length > 0 && { html, text: () => [...table.text(), ...(rest > 0 ? [`… and ${rest} more`] : [])] };
}

function asYouType({ clean, mistyped, foundWithin }: Prefixes): Block {
  let words = `The answer shows up at some point for ${percent(mistyped.foundRate)} with typos, and ${percent(clean.foundRate)} without.`;
  if (clean.characters !== null && mistyped.characters !== null) {
    words += ` Where it does both ways, it takes ${mistyped.characters.toFixed(1)} characters with typos, and ${clean.characters.toFixed(1)} without.`;
  }
  const line = (name: string, side: "clean" | "mistyped") => ({
    name,
    points: foundWithin.map((point) => ({ x: point.characters, y: point[side] })),
  });
  const chart = lineChart(
    [line("found without typos", "clean"), line("found with typos", "mistyped")],
    "characters typed",
    String,
  );
  const rows = foundWithin.map((point) => [String(point.characters), percent(point.clean), percent(point.mistyped)]);
  const table = folded("The figures", figures(["characters", "without typos", "with typos"], rows).html());
  return {
    html: () => section("Search as you type", words, rows.length > 0 && [card(chart), table]),
    text: () => [words],
  };
}

/** By the loss, or by the hit rate when no clean answers were sent. */
function groups(report: ScoreReport, baseline: ScoreBaseline | undefined): Block {
  const hasLoss = report.clean.items > 0;
  return breakdown<ScoreGroup, Pick<ScoreBaseline, "mistyped" | "loss">>(
    { ...report, overall: report },
    {
      ...(hasLoss ? { heading: "Loss", measure: "lost", scale: "harm" } : { heading: "Hits", measure: "hits" }),
      estimate: ({ mistyped, loss }) => (hasLoss ? loss.items > 0 && loss : { ...mistyped, rate: mistyped.hitRate }),
      order: ({ mistyped, loss }) => (hasLoss ? -loss.rate : mistyped.hitRate),
      columns: {
        variants: ({ mistyped }) => whole(mistyped.items),
        ...(hasLoss && {
          "hit rate": ({ mistyped }) => percent(mistyped.hitRate),
          "if clean": ({ clean }) => percent(clean.hitRate),
        }),
        "no results": ({ mistyped }) => percent(mistyped.emptyRate),
      },
      beside: { baseline: baseline && { ...baseline, overall: baseline } },
    },
  );
}

function cleanMisses({ cleanMisses: { texts, examples: misses } }: ScoreReport): Block | false {
  const list = misses.map(
    ({ id, original, expected, answer, share }): Example => ({
      badge: [percent(share), "missed"],
      facts: ["of all that is asked", `item ${id}`],
      lines: [
        ["text", "typed", original],
        expected.length > 0 && ["expected", "intended", expected],
        ["got", "corrected", answer],
      ],
    }),
  );
  const explanation = "Typos are not to blame here, so the loss leaves these out.";
  return (
    texts > 0 &&
    examples(`Failing even without typos: ${counted(texts, "text")}`, explanation, list, texts, "maxLosses")
  );
}
