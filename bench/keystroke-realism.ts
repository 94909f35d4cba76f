// Sets generated keystrokes beside those of people who were left out of the fit. docs/keystrokes.md gives the figures.
// Usage: npm run bench -- keystroke-realism DATA_FOLDER [SAVE_FOLDER]
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { FitData } from "../scripts/fit/data.js";
import { fieldFigures } from "../scripts/keystrokes/field-figures.js";
import { fitKeystrokes } from "../scripts/keystrokes/fit.js";
import { groupBy, type TimedKey, type Trace, tracesIn } from "../scripts/keystrokes/traces.js";
import { formatTable } from "../src/cli/output/format-table.js";
import { keystrokesOf, mendingChoiceOf, type Typist } from "../src/engine/index.js";
import { DEFAULT_LIMITS, typo } from "../src/index.js";
import { compileTypist } from "../src/models/typists.js";
import { resolveSettings } from "../src/operations/settings.js";
import { figuresOf } from "./figures.js";

const [folder, saveFolder] = process.argv.slice(2);
if (!folder) throw new Error("Give the folder that holds the keystroke data.");

const OTHER_NAMES = ["b", "c", "d", "e"];

const people = [...groupBy(tracesIn(new FitData(folder)), ({ id }) => id).values()];
const halves = [0, 1].map((half) => people.filter((_, index) => index % 2 === half).flat());

/** As `keystrokes()` does it, which would check and hash a model of our own at every sentence. */
function retype(typist: Typist, { id, intended }: Trace, seed: number): Trace {
  const request = { writing: "copy" as const, text: intended, person: id, minErrors: 0, explain: true, seed };
  const answer = typo(request);
  const pressed = keystrokesOf(typist, resolveSettings(request, DEFAULT_LIMITS).task, answer, {});
  const keys = pressed.map(({ key, insert = "", down, up }): TimedKey => [key ?? insert, down, up]);
  return { id, intended, typed: answer.text, keys };
}

function save(name: string, traces: readonly Trace[]): void {
  const rows = traces.map(({ id, intended, keys }) => `${id}\t${intended}\t${JSON.stringify(keys)}\n`);
  writeFileSync(join(saveFolder, name), `id\tintended\tkeys\n${rows.join("")}`);
}

/** Prints both sets of figures, and gives the widest difference in per cent. */
function compare(title: string, human: readonly Trace[], generated: readonly Trace[]): number {
  const [theirs, ours] = [human, generated].map(fieldFigures);
  const missOf = (name: string): number => 100 * (ours[name] / theirs[name] - 1);
  const names = Object.keys(theirs);
  const rows = names.map((name) => [name, ...[theirs[name], ours[name], missOf(name)].map((n) => n.toFixed(1))]);
  console.log(formatTable([title, "people", "keyslip", "off by, %"], rows, { right: [1, 2, 3] }));
  return Math.max(...names.map((name) => Math.abs(missOf(name))));
}

const { choice, task } = resolveSettings({ model: "3", writing: "copy" }, DEFAULT_LIMITS);
const record = figuresOf("keystroke-realism");
halves.forEach((leftOut, half) => {
  const title = `half ${half + 1}`;
  const model = { ...choice.model, keystrokes: fitKeystrokes(halves[1 - half]) };
  const typist = compileTypist(mendingChoiceOf({ ...choice, model }, task));
  const generated = leftOut.map((trace, seed) => retype(typist, trace, seed));
  if (saveFolder) {
    save(`people-${half + 1}.tsv`, leftOut);
    save(`generated-${half + 1}.tsv`, generated);
  }
  record(title, compare(title, leftOut, generated));

  // An id draws a pace that has nothing to do with its owner's. More typists for each id take out most of that luck.
  const renamed = OTHER_NAMES.flatMap((name) => leftOut.map((trace) => ({ ...trace, id: `${trace.id} ${name}` })));
  const crowd = [...generated, ...renamed.map((trace, index) => retype(typist, trace, leftOut.length + index))];
  record(`${title}, five typists`, compare(`${title}, five typists`, leftOut, crowd));
});
