// Needs aspell and hunspell, with Spanish.
import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { runCli } from "../helpers/cli.js";

const SENTENCES = readFileSync("examples/sentences/es.txt", "utf8").split("\n").slice(0, 25).join("\n");

function evaluate(program: string, input: string, LC_ALL: string) {
  const args = ["eval", "--language", "es", "--ispell", program, "--json", "-"];
  return runCli(args, { input, env: { LC_ALL } });
}

it("hunspell scores the same on decomposed text, and in any locale", async () => {
  const scoreOf = async (input: string, locale: string) => {
    const { overall, falseCorrections } = JSON.parse((await evaluate("hunspell -a -d es_ES", input, locale)).stdout);
    return { overall, falseCorrections };
  };
  const composed = await scoreOf(SENTENCES, "C.UTF-8");
  expect(composed.overall.fixed).toBeGreaterThan(3);
  expect(await scoreOf(SENTENCES, "C")).toEqual(composed);
  expect(await scoreOf(SENTENCES.normalize("NFD"), "C.UTF-8")).toEqual(composed);
});

it("aspell in the C locale ends the run with status 3, and the remedy", async () => {
  const { status, stderr } = await evaluate("aspell -a --lang=es", SENTENCES, "C");
  expect([status, stderr]).toEqual([3, expect.stringContaining("UTF-8")]);
});
