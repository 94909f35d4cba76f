// Needs aspell, with English and Spanish.
import { execFileSync } from "node:child_process";
import { readdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { batch } from "../../src/index.js";
import { CLI, folderWith } from "../helpers/cli.js";
import { blocksOf, READMES } from "../helpers/readme.js";
import { ROOT } from "../helpers/server.js";
import { ENGLISH } from "../helpers/typing.js";

it.each(READMES)("the gate in %s passes, and writes its report", (page) => {
  const folder = folderWith();
  symlinkSync(join(ROOT, "examples"), join(folder, "examples"));
  const gate = blocksOf(page).find(({ code }) => code.startsWith("keyslip eval"))?.code;
  const script = `keyslip() { "${process.execPath}" "${CLI}" "$@"; }\n${gate}`;
  expect(execFileSync("sh", ["-c", script], { cwd: folder, encoding: "utf8" })).toContain("fix rate");
  expect(readdirSync(folder).filter((name) => name.endsWith(".html"))).toHaveLength(1);
});

it("bench:realism tells random mutation from a typist, and not that typist from itself", () => {
  const { results } = batch({ items: ENGLISH, variants: 300, rate: 0.02, seed: 99 });
  const file = join(folderWith(), "pairs.tsv");
  // A number makes each sentence a different one, as folds go by sentence.
  const rows = results.map(({ original, text }, index) => `${original} ${index % 100}.\t${text} ${index % 100}.\n`);
  writeFileSync(file, `intended\ttyped\n${rows.join("")}`);
  const table = execFileSync("npm", ["run", "--silent", "bench:realism", "--", file], { cwd: ROOT, encoding: "utf8" });
  const [, keyslip, random] = /AUC, all edits +– +([\d.]+) +([\d.]+)/.exec(table) ?? [];
  expect(Number(keyslip)).toBeLessThan(0.7);
  expect(Number(random)).toBeGreaterThan(0.9);
  expect(table).toMatch(/SymSpell repairs, % +[\d.]+ +[\d.]+ +[\d.]+/);
});
