import { describe, expect, it } from "vitest";
import { entriesOf, itemsOf, latin1, refusalOf, utf16le } from "./reading.js";

const ITEMS = [
  { id: "007", text: "el niño, solo" },
  { id: "8", text: 'say "hi"\nagain' },
];
const rows = (d: string) => `007${d}"el niño, solo"\n8${d}"say ""hi""\nagain"\n`;
const CLEAN = `id,text\n${rows(",")}`;

describe("a table gives the same items", () => {
  it.each([
    ["when clean", CLEAN],
    ["with a byte-order mark", `\ufeff${CLEAN}`],
    ["with CRLF", 'id,text\r\n007,"el niño, solo"\r\n8,"say ""hi""\nagain"\r\n'],
    ["without a final newline", CLEAN.trimEnd()],
    ["as Excel's Unicode Text", utf16le(`\ufeffid\ttext\r\n${rows("\t")}`)],
    ["as Windows-1252", latin1(CLEAN)],
    ["with semicolons", `id;text\n${rows(";")}`],
    ["with semicolons and bare commas", 'id;text\n007;el niño, solo\n8;"say ""hi""\nagain"'],
    ["with tabs", `id\ttext\n${rows("\t")}`],
    ["with bars", `id|text\n${rows("|")}`],
    ["with a sep= line", `sep=:\r\nid:text\n${rows(":")}`],
    ["with a title", `Query log\n${CLEAN}`],
    ["with a padded title and a gap", `Query log,\n,\n${CLEAN}`],
    ["with a title as wide as the table", `Query log, March\nExported,today\n${CLEAN}`],
    ["with a title that has a column's name", `Text\n${CLEAN}`],
    ["with a title that has a stray quote", `"Top queries\n${CLEAN}`],
    ["with a title and another delimiter", `Queries, by day, 2024\nid;text\n${rows(";")}`],
    ["with blank rows", `\n\nid,text\n\n,\n  \n,,,\n${rows(",")}\n,\n\n`],
    ["with a header in another case", `ID,Text\n${rows(",")}`],
    ["with spaces round the header", ` id , text\u00a0\n${rows(",")}`],
    ["with a quoted header", `"id","text"\n${rows(",")}`],
    ["with a delimiter after the header", `id,text,\n${rows(",")}`],
    ["with a delimiter after each row", 'id,text\n007,"el niño, solo",\n8,"say ""hi""\nagain",\n'],
    ["with a usual name for the texts", `id,Consulta\n${rows(",")}`],
    ["with a space after each comma", `"id", "text"\n${rows(", ")}`],
  ])("%s", async (_, content) => {
    expect(await itemsOf("csv", content)).toEqual(ITEMS);
    expect(await itemsOf("tsv", content)).toEqual(ITEMS);
  });

  it.each([
    ["by name", `SKU,Search Term\n${rows(",")}`, { column: "search_term", idColumn: "sku" }],
    ["by name under a title", `Log\n\nSKU;Term\n${rows(";")}`, { column: "term", idColumn: "sku" }],
    ["by number", `a,b\n${rows(",")}`, { column: "2", idColumn: "1", header: true }],
    ["under a header with an unnamed column", `Log,\n,b\n${rows(",")}`, { column: "2", idColumn: "1", header: true }],
    ["without a header", rows(";"), { column: "2", idColumn: "1", header: false }],
    ["at a stated line", `x,y\nz,w\na,b\n${rows(",")}`, { column: "2", idColumn: "1", headerLine: 3 }],
    ["with a stated delimiter", `id~text\n${rows("~")}`, { delimiter: "~" }],
  ])("%s", async (_, content, options) => {
    expect(await itemsOf("csv", content, options)).toEqual(ITEMS);
  });
});

it("keeps every cell as it is, with the line on which its row starts", async () => {
  expect(await entriesOf("csv", 'n,text,n\r\n\r\n007," a\r\nb ",1e3\r\n\r\n\'=1,5" nails,\r\n')).toEqual([
    { value: " a\r\nb ", cells: ["007", " a\r\nb ", "1e3"], line: 3 },
    { value: '5" nails', cells: ["'=1", '5" nails', ""], line: 6 },
  ]);
});

it("gives an item no id where the cell is empty or ids are turned off", async () => {
  expect(await itemsOf("csv", "id,text\n,a\n2,\n")).toEqual(["a", { id: "2", text: "" }]);
  expect(await itemsOf("csv", "id,text\n1,a\n", { idColumn: "" })).toEqual(["a"]);
});

it("keeps the spaces that only some cells start with", async () => {
  expect(await itemsOf("csv", "n,text\n1, a\n2, b\n")).toEqual([" a", " b"]);
  expect(await itemsOf("csv", "n, text\n1, a\n2,b\n3,c\n")).toEqual([" a", "b", "c"]);
});

it("takes no row for a total because of its number or its words alone", async () => {
  expect(await itemsOf("csv", ",n,text\n,1,a\n,2,b\n,3,c\n,9,d\n")).toHaveLength(4);
  expect(await itemsOf("csv", "text,rank\na,1\nb,2\nTotal,3\n")).toHaveLength(3);
  expect(await itemsOf("csv", "text,n\na,1\nb,1\ntotal war,2\nTotal,1\n")).toHaveLength(4);
  expect(await itemsOf("csv", "text,n\na,5\nb,1\nTotal,6\n", { keepTotals: true })).toHaveLength(3);
});

it.each([
  "text,expected,weight\nTotal War,B,900\nred shoes,A,300\nblue coat,A,200",
  "text,expected,weight\nred shoes,A,300\nblue coat,A,200\nTotal War,B,500",
  "text,weight\ntotal,900\nred shoes,300\nblue coat,200",
  "text,label\nhello,1\nbye,1\nTotal cost of my order,2",
  "text,price\nToothpaste,3\nMouthwash,4\nColgate Total,9\nFloss,2",
  "text,n\nHat,600\nCoat,300\nTie,200\nCap,100",
  "text,n\nHat,100\nCoat,200\nTie,300\nCap,600",
  "text,n\nHat,300\nCoat,200\nTie,100\nCap,600\nBag,5",
])("keeps every row of %j", async (table) => {
  expect(await itemsOf("csv", table)).toHaveLength(table.split("\n").length - 1);
});

it.each([
  "n,text\n30,a\n10,b\n5,c\n45,Total",
  "text,n\na,30\nb,10\nc,5\nYhteensä,45",
  "text,n\n総計,45\na,30\nb,10\nc,5",
  "text,n\na,30\nb,10\nHats Total,40\nc,5\nCoats Total,5\nGrand Total,45",
  "text,kind,n\na,x,30\nb,x,10\nc,x,5\nTotal: Terms,--,45\nTotal: Other terms,--,4\nTotal: Account,--,49",
  "text,n\n,44,Grand total\na,30\nb,10\nc,5",
  "Query,Top terms\nDate,Last 30 days\n\nPhrase,Hits\na,30\nb,10\nc,5",
])("leaves out the totals and titles of %j", async (table) => {
  expect(await itemsOf("csv", table)).toEqual(["a", "b", "c"]);
});

it("reads a header without rows", async () => {
  expect(await itemsOf("csv", "id,text")).toEqual([]);
});

describe("one column", () => {
  const TEXTS = ["red shoes, size 9", "a; b, c", "", "x, y"];
  const body = 'red shoes, size 9\na; b, c\n\n""\n"x, y"\n';
  it.each([
    ["under a header", `text\n${body}`, {}],
    ["under a title", `My queries\nquery\n${body}`, {}],
    ["under a named header", `utterance\n${body}`, { column: "utterance" }],
    ["without a header", body, { header: false, delimiter: "none" }],
  ])("keeps its commas %s", async (_, content, options) => {
    expect(await itemsOf("csv", content, options)).toEqual(TEXTS);
  });

  it("needs no delimiter option when few rows have a comma", async () => {
    expect(await itemsOf("csv", "a, b\nc\nd\n", { header: false })).toEqual(["a, b", "c", "d"]);
  });
});

describe("quotes among tabs", () => {
  const filler = "1\tplain\n".repeat(20_000);
  const texts = async (content: string, options = {}) =>
    (await entriesOf("tsv", `n\ttext\n${content}`, options))
      .map(({ value }) => value)
      .filter((text) => text !== "plain");

  it("are text in a file without quoting", async () => {
    expect(await texts('1\t"open\n2\tI"m\n3\t"a, b"\n4\tend"\n')).toEqual(['"open', 'I"m', '"a, b"', 'end"']);
  });

  it("are text round a phrase that needs none", async () => {
    expect(await texts('1\t"red shoes"\n')).toEqual(['"red shoes"']);
    expect(await texts('1\t"red shoes"\n', { quotes: true })).toEqual(["red shoes"]);
  });

  it("wrap cells when the header is quoted", async () => {
    expect(await itemsOf("tsv", '"n"\t"text"\n1\t"red shoes"\n')).toEqual(["red shoes"]);
  });

  it("are judged where they first appear, however late", async () => {
    expect(await texts(`${filler}2\t"5"" nails"\n`)).toEqual(['5" nails']);
    expect(await texts(`${filler}2\t"open\n${filler}3\tshut"\n`, { quotes: false })).toEqual(['"open', 'shut"']);
    expect(await texts(`${filler}2\t"open\n${filler}3\tshut"\n`)).toEqual(['"open', 'shut"']);
  });

  it("are ambiguous when they could swallow rows", async () => {
    expect((await refusalOf(texts('1\t"open\n2\tshut"\n'))).message).toMatch(/line 2 .*quotes=true or quotes=false/);
  });
});

describe("an ambiguous table names the option that settles it", () => {
  it.each([
    ["no known column", "a,b\n1,2\n", {}, /column=NAME.*"a", "b"/],
    ["ids and something else", "id,clicks\n1,2\n", {}, /column=NAME/],
    ["two columns of one name", "text,Text\n1,2\n", {}, /Columns 1 .* and 2 .*column=1/],
    ["two usual names", "query,sentence\n1,2\n", {}, /Columns 1 .* and 2 .*column=1/],
    ["two id columns", "id,text,id\n1,2,3\n", {}, /idColumn=1/],
    ["one column that may have no header", "red shoes\nblue hat\n", {}, /Line 1 .*header=true or header=false/],
    ["a numbered column that may have no header", "1,red\n2,blue\n", { column: "2" }, /header=true or header=false/],
    ["a row that says text", "a,b\n1,red\n2,text\n3,blue\n", {}, /column=NAME.*line 3 .*headerLine=3/],
    ["a list of words, one of them a usual name", "apple\nphrase\npear\n", {}, /header=false.*headerLine=2/],
    ["a first line that may be a row", "1;freidora\n2;horno\n", {}, /column=NAME/],
    ["two delimiters", "a,b;c\nd,e;f\n", { header: false, column: "1" }, /delimiter=/],
  ])("%s", async (_, content, options, message) => {
    const refusal = await refusalOf(itemsOf("csv", content, options));
    expect(refusal).toMatchObject({ code: "ambiguous-input", message: expect.stringMatching(message) });
  });
});

describe("a broken table is refused", () => {
  it.each([
    ["a cell too many", 'id,text\n1,"a\r\nb"\n\n2,b,c\n', {}, /^Line 5 has 3 cells, but the header on line 1 has 2/],
    ["a cell too few", "Title\n\nid,text\n1,a\n2\n", {}, /^Line 5 has 1 cell, but the header on line 3/],
    ["a quote left open", 'id,text\n1,a\n2,"b\n3,c\n', {}, /^Line 3 opens a quote.*quotes=false/],
    ["a quote that would swallow rows", 'id,text\n1,"a\n2,b\n3,"c"\n', {}, /^Line 2 opens a quote/],
    ["a late broken row", `id,text\n${"1,a\n".repeat(50_000)}x\n`, {}, /^Line 50002 has 1 cell/],
    ["endless cells", `id,text\n1,a${",".repeat(100_000)}`, {}, /^Line 2 has more than 16384 cells/],
    ["no content", "\n\n", {}, /empty/],
    ["a misspelt column", "id,query\n1,a\n", { column: "qurey" }, /Did you mean "query"\?/],
    ["a given name that only a row has", "a,b\n1,term\n", { column: "term" }, /matches no column.*headerLine=2/],
    ["a long delimiter", "id,text\n", { delimiter: "::" }, /one character/],
  ])("%s", async (_, content, options, message) => {
    expect((await refusalOf(itemsOf("csv", content, options))).message).toMatch(message);
  });
});

it("refuses a table's options on other input", async () => {
  expect((await refusalOf(itemsOf("text", "a,b", { column: "b" }))).message).toMatch(/column=.* is for tables/);
});
