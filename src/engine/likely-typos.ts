import type { LikelyTypo } from "../schemas/likely.js";
import type { Span } from "../schemas/options.js";
import type { Warning } from "../schemas/typo.js";
import { totalOf } from "./fingers/sampling/bursts.js";
import { ANY_SINGLE, WORD_TYPE } from "./fingers/slip-table.js";
import type { Mistake } from "./manifest/mistake.js";
import { entriesOf, writeManifest } from "./manifest/write-manifest.js";
import { placeErrors } from "./place-errors.js";
import { countSlots, prepare } from "./prepare.js";
import type { Task } from "./task.js";
import type { Typist, Workspace } from "./typist.js";
import { untypeableLetterWarnings, weightsWarning } from "./warnings.js";
import { spellsAnotherWord } from "./words/real-word.js";

/** A probability estimated from this many swipes has a standard error of at most 0.008. */
const SWIPE_DRAWS = 4000;

interface Chance {
  mistake: Mistake;
  probability: number;
}

/** Every result of exactly one error, most probable first. These are the chances that `count: 1` draws from. */
export function likelyTypos(
  typist: Typist,
  task: Task,
  text: string,
  spans: readonly Span[] | undefined,
): { typos: LikelyTypo[]; exact: boolean; warnings: Warning[] } {
  const open = (): Workspace => prepare(typist, task, text, spans);
  const warnings = untypeableLetterWarnings(typist.choice, open().passage);
  const { device, mode } = typist.choice;
  const exact = device !== "swipe" || mode !== "human" || task.shares?.[WORD_TYPE] === 0;
  const chances = exact ? listChances(typist, task, open(), warnings) : drawChances(typist, task, open, warnings);
  if (chances.length === 0)
    warnings.push({ code: "no-typos", message: "No error can be placed in this text with these options." });
  return { typos: mergeByText(typist, open(), chances), exact, warnings };
}

function listChances(typist: Typist, task: Task, workspace: Workspace, warnings: Warning[]): Chance[] {
  const { passage, sampler } = workspace;
  countSlots(typist, task, workspace);
  sampler.start({ spareSites: passage.length, typeFactors: task.shares ? undefined : task.typeFactors, notices: true });
  const wanted = task.shares?.flatMap((share, type) => (share > 0 ? [{ type, share }] : [])) ?? [
    { type: ANY_SINGLE, share: 1 },
  ];
  const listed = wanted.map(({ type, share }) => {
    const sites = Array.from({ length: passage.length }, (_, site) => sampler.listAt(site, type));
    return {
      type,
      share,
      slips: sites.flatMap(({ slips }) => slips),
      weights: sites.flatMap(({ weights }) => weights),
    };
  });
  const possible = listed.filter(({ slips }) => slips.length > 0);
  const impossible = listed.filter(({ slips }) => slips.length === 0).map(({ type }) => type);
  if (task.shares && impossible.length > 0) warnings.push(weightsWarning(impossible));
  const allShares = totalOf(possible.map(({ share }) => share));
  return possible.flatMap(({ share, slips, weights }) => {
    const scale = share / allShares / totalOf(weights);
    return slips.map((slip, index) => ({ mistake: slip, probability: weights[index] * scale }));
  });
}

function drawChances(typist: Typist, task: Task, open: () => Workspace, warnings: Warning[]): Chance[] {
  const mistakes: Mistake[] = [];
  const shortfalls: Warning[] = [];
  for (let seed = 0; seed < SWIPE_DRAWS; seed++) {
    mistakes.push(...placeErrors(typist, { ...task, count: 1 }, open(), seed, shortfalls));
    // A draw only comes back empty after hundreds of strokes.
    if (mistakes.length === 0 && seed > 8) break;
  }
  warnings.push(...shortfalls.filter(({ code }) => code === "weights-not-met").slice(0, 1));
  return mistakes.map((mistake) => ({ mistake, probability: 1 / mistakes.length }));
}

function mergeByText({ setup }: Typist, { passage }: Workspace, chances: Chance[]): LikelyTypo[] {
  const byText = new Map<string, LikelyTypo & { causes: Map<string, number> }>();
  for (const { mistake, probability } of chances) {
    const { text } = writeManifest(passage, entriesOf([mistake]), "utf16");
    const { type } = mistake.changes[0];
    const { cause } = mistake;
    const typo = byText.get(text) ?? {
      text,
      probability: 0,
      type,
      cause,
      realWord: spellsAnotherWord(passage, mistake.changes, setup.words),
      causes: new Map<string, number>(),
    };
    byText.set(text, typo);
    typo.probability += probability;
    const ofCause = (typo.causes.get(cause) ?? 0) + probability;
    typo.causes.set(cause, ofCause);
    if (ofCause > (typo.causes.get(typo.cause) ?? 0)) Object.assign(typo, { type, cause });
  }
  return [...byText.values()]
    .map(({ causes: _, ...typo }) => ({ ...typo, probability: Math.min(1, typo.probability) }))
    .sort((a, b) => b.probability - a.probability || (a.text < b.text ? -1 : 1));
}
