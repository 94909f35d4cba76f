import { afterAll, beforeAll, expect, it } from "vitest";
import { mine, synonyms } from "../../../src/index.js";
import { startApp, type TestApp } from "../../helpers/app.js";

let app: TestApp;
beforeAll(async () => {
  app = await startApp({ MAX_LOG_QUERIES: "5" });
});
afterAll(() => app.stop());

const items = [
  { text: "freidora de aire", count: 1200, clicked: "32" },
  { text: "fridora de aire", count: 30 },
  { text: "=sartén", count: 400 },
];
const SHEET =
  "Búsquedas de marzo;;\r\nTérmino;Búsquedas;Clicked id\r\nfreidora de aire;1.200;32\r\nfridora de aire;30;\r\n=sartén;400;\r\nTotal;1.630;\r\n";
const CSV = { "content-type": "text/csv" };

function upload(content: string | Uint8Array, name: string, fields: Record<string, string>): FormData {
  const form = new FormData();
  form.set("file", new Blob([content]), name);
  for (const [field, value] of Object.entries(fields)) form.set(field, value);
  return form;
}

it("mines JSON, NDJSON and a spreadsheet's export as the library does", async () => {
  const { warnings, ...expected } = mine({ items, language: "es" });
  expect(expected.pairs).toMatchObject([{ typed: "fridora de aire" }]);
  const ndjson = items.map((item) => JSON.stringify(item)).join("\n");
  expect((await app.post("/mine", { items, language: "es" })).json).toEqual({ ...expected, warnings });
  expect((await app.post("/mine?language=es", ndjson, { "content-type": "application/x-ndjson" })).json).toMatchObject(
    expected,
  );
  expect(
    (await app.post("/mine", upload(Buffer.from(SHEET, "latin1"), "log.csv", { language: "es" }))).json,
  ).toMatchObject({
    ...expected,
    input: { column: 1, countColumn: 2, clickedColumn: 3 },
    warnings: [{ code: "total-row" }],
  });
});

it("reads the blanks and the whole numbers that pandas writes", async () => {
  const table = "query,clicked\nsartén,37.0\nsartén,NaN\nolla,\n";
  const records = [
    { text: "sartén", clicked: 37 },
    "sartén",
    { text: "olla", session: null, time: null, clicked: null },
  ];
  const texts = [
    { text: "sartén", weight: 2, expected: ["37"] },
    { text: "olla", weight: 1 },
  ];
  expect((await app.post("/mine?language=es", table, CSV)).json.texts).toEqual(texts);
  expect((await app.post("/mine", { items: records, language: "es" })).json.texts).toEqual(texts);
});

it("gives either list as a table, and reads its own workbook back", async () => {
  const texts = await app.post("/mine?language=es&format=csv", SHEET, CSV);
  expect(texts.text).toBe("text,weight,expected\nfreidora de aire,1230,32\n'=sartén,400,\n");
  expect(texts.headers).toMatchObject({
    "content-disposition": "attachment; filename=texts.csv",
    "keyslip-warnings": expect.stringContaining("total-row"),
  });
  const pairs = await app.post("/mine?list=pairs", { items, language: "es" }, { accept: "text/csv" });
  expect(pairs.text).toMatch(/^intended,typed,count,confidence,evidence\nfreidora de aire,fridora de aire,30,/);
  const workbook = await app.post("/mine?language=es&format=xlsx", SHEET, CSV);
  expect((await app.post("/mine", upload(workbook.bytes, "texts.xlsx", { language: "es" }))).json).toMatchObject({
    searches: 1630,
    pairs: [],
  });
});

it("makes rules from what /mine gave, in each format", async () => {
  const { texts, pairs } = mine({ items, language: "es" });
  const request = { items: texts, pairs, language: "es", limit: 2 };
  const expected = synonyms(request);
  expect((await app.post("/synonyms", request)).json).toEqual(expected);
  expect((await app.post("/synonyms?format=solr", request)).text).toMatch(/^fridora => freidora\n.+ => .+\n$/);
  expect((await app.post("/synonyms?format=meilisearch", request)).json.synonyms.fridora).toEqual(["freidora"]);
  expect(
    (await app.post("/synonyms?language=es&limit=1", "text,weight\nsartén,5\n", { ...CSV, accept: "text/csv" })).text,
  ).toMatch(/^typed,intended,saves\nsarten,sartén,0\.\d+\n$/);
});

it.each([
  [
    "query,Impresiones\nred shoes,900\nred shose,4\n",
    400,
    'Column 2 ("Impresiones") might hold the counts. If it does, set countColumn=2.',
  ],
  ["query,count\nred shoes,many\n", 400, "line 2"],
  ["query,session,time\nred shoes,a,noon\n", 400, 'line 2 has the time "noon"'],
  ["query\na\nb\nc\nd\ne\nf\n", 413, "MAX_LOG_QUERIES"],
])("refuses the log %j", async (log, status, detail) => {
  expect((await app.post("/mine", log, CSV)).json).toMatchObject({ status, detail: expect.stringContaining(detail) });
});
