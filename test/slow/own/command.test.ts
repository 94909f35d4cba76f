import { expect, it } from "vitest";
import { typo } from "../../../src/index.js";
import { folderWith, runCli } from "../../helpers/cli.js";

const ROWS = { rows: ["abcdefghij", "klmnopqrs", "tuvwxyz"] };
const FILES = {
  "shop.csv": "sku;producto;marca\n1;freidora;Zorblax\n2;horno;Zorblax\n",
  "wrong.txt": "gonna->going to\n",
  "wrong.tsv": "mal\tbien\ngonna\tgoing to\n",
  "ours.json": JSON.stringify(ROWS),
};
const misspellings = { "going to": ["gonna"] };

it.each([
  [
    "--vocabulary shop.csv --vocabulary-column producto --vocabulary-column marca",
    { vocabulary: ["Zorblax", "freidora", "horno"] },
  ],
  ["--misspellings wrong.txt", { misspellings }],
  ["--misspellings wrong.tsv --misspellings-wrong-column mal --misspellings-right-column bien", { misspellings }],
  ["--layout ours.json --active-layout ru", { layout: ROWS, activeLayout: "ru" }],
  ["--active-layout ours.json", { activeLayout: ROWS }],
])("answers %s as the library does", async (flags, options) => {
  const text = "going to Zorblax";
  const { stdout } = await runCli(["typo", text, "--seed=1", "--json", ...flags.split(" ")], {
    cwd: folderWith(FILES),
  });
  expect(JSON.parse(stdout)).toEqual(typo({ text, seed: 1, ...options }));
});

it("gives every thread of a batch the lists", async () => {
  const args = ["batch", "--misspellings=wrong.txt", "--spelling=1", "--count=1", "--threads=2", "-q"];
  const { stdout } = await runCli(args, { cwd: folderWith(FILES), input: "going to\n".repeat(20_000) });
  expect(new Set(stdout.trim().split("\n"))).toEqual(new Set(["gonna"]));
});

it.each([
  [
    "--vocabulary shop.csv",
    '--vocabulary shop.csv: No column is called "word". Say which one holds the words with --vocabulary-column NAME',
  ],
  ["--vocabulary-column marca", "needs --vocabulary FILE"],
  ["--misspellings none.txt", "Cannot read none.txt"],
  ["--layout none.json", "Cannot read none.json"],
])("refuses %s", async (flags, message) => {
  const { status, stderr } = await runCli(["typo", "a", ...flags.split(" ")], { cwd: folderWith(FILES) });
  expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
});
