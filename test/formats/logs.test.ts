import { expect, it } from "vitest";
import { labelReader } from "../../src/formats/batch/labels.js";
import { mineFile } from "../../src/formats/mining/read-log.js";
import { readQueries } from "../../src/formats/mining/read-queries.js";
import type { Format } from "../../src/formats/source.js";
import { TEXT_COLUMN } from "../../src/formats/table/columns.js";
import { readTable } from "../../src/formats/table/read-table.js";
import { DEFAULT_LIMITS } from "../../src/limits.js";
import { refusalOf, sourceOf } from "./reading.js";

const textsOf = async (format: Format, log: string, options = {}) =>
  (await mineFile({ ...sourceOf(format, log, options, [7]), options }, DEFAULT_LIMITS)).texts;
const TEXTS = [
  { text: "red shoes", weight: 1200 },
  { text: "blue coat", weight: 30 },
];

it.each<[Format, string, object?]>([
  ["text", "red shoes\t1,200\nblue coat\t30\n"],
  ["text", "   1200 red shoes\n     30 blue coat\n"],
  ["csv", "term,count\n(not set),5000\nred shoes,1200\nblue coat,30\n(other),800\n"],
  ["ndjson", '{"query":"red shoes","count":1200}\n{"query":"blue coat","searches":30,"page":"/"}\n'],
  [
    "ndjson",
    '{"what":"red shoes","hits":1200}\n{"what":"blue coat","hits":30}\n',
    { column: "what", countColumn: "hits" },
  ],
])("reads the queries and counts of %s %j", async (format, log, options) => {
  expect(await textsOf(format, log, options)).toEqual(TEXTS);
});

it("takes no count from queries that start with a number, or from a row for each search", async () => {
  expect(await textsOf("text", "2024 calendar\n1000 piece puzzle\n")).toMatchObject([{ weight: 1 }, { weight: 1 }]);
  const log = "time,query,results\n2025-01-01 10:00,hat,7\n2025-01-01 10:01,hat,7\n";
  expect(await textsOf("csv", log)).toEqual([{ text: "hat", weight: 2 }]);
});

it.each<[Format, string, string]>([
  ["csv", "Date,Term,Sessions\n20250101,hat,6\n20250101,tie,1\n20250102,hat,6\n20250102,tie,2\n", "countColumn=3"],
  ["csv", "query,searches,click\nred shoes,1200,340\n", "clickedColumn=3"],
  ["ndjson", '{"query":"hat","hits":12}\n', "countColumn=hits"],
  ["text", "hat\tanna\ntie\tben\n", "inputFormat=tsv"],
])("asks about %s %j", async (format, log, option) => {
  expect((await refusalOf(textsOf(format, log))).message).toContain(option);
});

it.each([
  [["t", "f", "\\N"], undefined],
  [["WAHR", "FALSCH", "{}"], undefined],
  [
    ["{17}", "17,18", "['18']"],
    ["17", "18"],
  ],
  [
    ["e", "f"],
    ["e", "f"],
  ],
  [["1,200"], ["1,200"]],
])("reads the clicks %j", async (clicks, expected) => {
  const log = `query\tclicked\n${clicks.map((click) => `hat\t${click}\n`).join("")}`;
  expect((await textsOf("tsv", log))[0].expected).toEqual(expected);
});

it("makes synonyms by a log's counts", async () => {
  const source = { ...sourceOf("csv", "search term,searches\nred shoes,1.200\nblue coat,30\n"), options: {} };
  expect((await readQueries(source, DEFAULT_LIMITS)).request).toEqual({ items: TEXTS });
});

it.each([
  [{}, ["counts-ignored"]],
  [{ weightColumn: "" }, []],
])("names the counts that a score leaves unused, given %j", async (options, expected) => {
  const codes: string[] = [];
  const source = sourceOf("csv", "query,expected,count\nhat,A,12\n", options);
  labelReader(await readTable({ ...source, warn: ({ code }) => codes.push(code) }, [TEXT_COLUMN]));
  expect(codes).toEqual(expected);
});
