import fc from "fast-check";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { startApp, type TestApp } from "../helpers/app.js";

let server: TestApp;
beforeAll(async () => {
  server = await startApp();
});
afterAll(() => server.stop());

const NDJSON = "application/x-ndjson";
const send = (body, query, type = NDJSON) =>
  server.post(`/batch?${new URLSearchParams({ seed: "1", ...query })}`, body, { "content-type": type });
const linesOf = (records) => records.map((record) => `${JSON.stringify(record)}\n`).join("");
const typed = async (records, query) =>
  (await send(linesOf(records), query)).text
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));

/** JSON as other programs write it: with any spacing, any spelling of a number, and needless escapes. */
const gap = fc.constantFrom("", " ", "\t", "  ");
const written = fc.letrec((tie) => ({
  string: fc.oneof(
    fc.string({ unit: "grapheme", maxLength: 12 }).map((text) => JSON.stringify(text)),
    fc.constantFrom('"caf\\u00E9 con leche"', '"a\\/b c"', '"\\ud83d\\ude00 hello"', '"two\\r\\nlines"'),
  ),
  value: fc.oneof(
    { maxDepth: 3 },
    tie("string"),
    fc.constantFrom("1.50", "-0", "1E+2", "12345678901234567890", "true", "null"),
    fc.tuple(fc.array(tie("value"), { maxLength: 3 }), gap).map(([values, space]) => `[${values.join(`,${space}`)}]`),
    fc
      .tuple(fc.shuffledSubarray(["b", "2", "1", "__proto__", "text"]), fc.infiniteStream(tie("value")), gap)
      .map(([keys, values, space]) => `{${space}${keys.map((key) => `"${key}"${space}:${values.next().value}`)}}`),
  ),
})).value;

describe("records", () => {
  it("come back identical at rate 0, whatever they hold", async () => {
    const query = { field: "$..*", skipMissing: "true", rate: "0", minErrors: "0" };
    const property = fc.asyncProperty(fc.array(written, { minLength: 1, maxLength: 6 }), gap, async (values, space) => {
      const lines = values.map((value) => `${space}{"v":${value}}${space}\r\n`).join("");
      expect((await send(lines, query)).text).toBe(lines);
      const list = `[${space}\n${values.map((value) => `{"v":${value}}`).join(`${space},\n`)}]\n`;
      expect((await send(list, query, "application/json")).text).toBe(list);
    });
    await fc.assert(property, { seed: 1, numRuns: 150 });
  });

  it("keep every byte outside the chosen string", async () => {
    const [before, after] = ['{ "id":12345678901234567890, "2":1.50,"text" : "', '","note":"caf\\u00e9 \\/" }\n'];
    const { text } = await send(`${before}where is my parcel${after}`, { field: "text" });
    expect([text.startsWith(before), text.endsWith(after)]).toEqual([true, true]);
    expect(JSON.parse(text).text).not.toBe("where is my parcel");
  });

  it("are typed alike whatever records stand round them, when they have ids", async () => {
    const records = ["a", "b", "c"].map((id) => ({ id, text: "please cancel my subscription today" }));
    const all = await typed(records, { field: "text", count: "2" });
    expect(new Set(all.map(({ text }) => text)).size).toBe(3);
    expect(await typed([records[2], records[0]], { field: "text", count: "2" })).toEqual([all[2], all[0]]);
  });

  it("carry their manifest and seed under manifestField", async () => {
    const [{ text, typos }] = await typed([{ text: "running shoes" }], { field: "text", manifestField: "typos" });
    const again = await server.post("/typo", { text: "running shoes", seed: typos.seed });
    expect([text, typos.errors]).toEqual([again.json.text, again.json.errors]);
  });

  it.each([
    ['{"text":"a b"}\n\n{"txet":"c d"}\n', "text", "no-match", /line 3.*"txet"/],
    ['{"text":"a b"}\n{"text":7}\n', "text", "wrong-type", /a number on line 2/],
    ['{"text":["a b"]}\n', "text", "wrong-type", /a list on line 1.*\[\*\]/],
    ['{"a":{"b":"c d"}}\n', "a.b", "no-match", /A path starts with \$/],
    ['{"a":{"b":"c d"}}\n', "b", "no-match", /at any depth, write "\$\.\.b"/],
    ['{"text":"red shoes","spans":[[1,5]]}\n', "text", "ambiguous-input", /Line 1 .*spansField=spans/],
    ['{"text":"a b"}\n', "$[?", "invalid-value", /not a JSONPath/],
  ])("refuse %j with the field %s, and say where", async (body, field, code, detail) => {
    expect((await send(body, { field })).json).toMatchObject({ code, detail: expect.stringMatching(detail) });
  });

  it("refuse a path of endless brackets or endless work, and match patterns in linear time", async () => {
    const post = (field, record) => server.post("/batch", { items: [record], field, rate: 0, skipMissing: true });
    const nested = JSON.parse(`${"[".repeat(25)}"a"${"]".repeat(25)}`);
    for (const field of [`$[?${"(".repeat(30_000)}`, `$${"[?@".repeat(30_000)}`, `$.a${"[0,0,0]".repeat(25)}`]) {
      expect((await post(field, { a: nested })).json).toMatchObject({ status: 400, code: "invalid-value" });
    }
    const texts = [`${"a".repeat(60)}!`, "aaaa"];
    const field = "$.texts[?match(@, '(a+)+')]";
    const { results } = (await send(linesOf([{ texts }]), { field, preview: "9" })).json;
    expect(results.map(({ original }) => original)).toEqual(["aaaa"]);
  });

  it("are not mistaken for items: the refusal names field, and no key that is already there", async () => {
    const { detail } = (await send('{"text":"a b","intent":"c"}\n', {})).json;
    expect(detail).toContain("field=text");
    expect(detail).not.toContain("Did you mean");
  });
});

describe("offsets", () => {
  const text = "please show me chinese restaurants nearby";
  const query = { field: "text", count: "12", weights: "omission:1", model: "2" };

  it("move alike in the shapes of spaCy, Azure and LUIS", async () => {
    const moved = async (record, more = {}) => (await typed([record], { ...query, ...more }))[0];
    const [[start, end]] = (await moved({ text, entities: [[15, 22, "C"]] })).entities;
    expect([start < 15, end - start < 7]).toEqual([true, true]);
    expect((await moved([text, { entities: [[15, 22, "C"]] }], { field: "$[0]" }))[1].entities).toEqual([
      [start, end, "C"],
    ]);
    for (const shape of [
      (start, end) => ({ entities: [{ offset: start, length: end - start }] }),
      (start, end) => ({ labels: [{ startPos: start, endPos: end }] }),
      (start, end) => ({
        labels: [{ startPos: start, endPos: end - 1, children: [{ startPos: start, endPos: end - 1 }] }],
      }),
    ]) {
      for (const more of [{}, { spansField: Object.keys(shape(0, 0))[0] }])
        expect(await moved({ text, ...shape(15, 22) }, more)).toMatchObject(shape(start, end));
    }
  });

  it("under unknown names are refused, unless they count words", async () => {
    const status = async (entity) => (await send(linesOf([{ text, entities: [entity] }]), query)).status;
    expect(await status({ char_start: 15, char_end: 22 })).toBe(400);
    expect(await status({ token_start: 3, token_end: 4 })).toBe(200);
  });
});

describe("YAML keeps", () => {
  /** Each line of the answer, in thirty copies of the file, still has the same matches of `syntax`. */
  async function expectKept(file, field, syntax) {
    const body = `---\n${file}`.repeat(30);
    const { text } = await send(body, { field, rate: "0.3" }, "application/yaml");
    expect(text).not.toBe(body);
    expect(text.match(syntax)).toEqual(body.match(syntax));
  }
  const EXAMPLE = 'fly [two](guests) to [Berlin]{"entity": "city"} tomorrow';

  it.each([
    ["after a comment", `|\n    # bookings\n    - ${EXAMPLE}\n    - goodbye for now`],
    ["after a blank line", `|\n\n    - ${EXAMPLE}\n    - goodbye for now`],
    ["with a line further in", `|\n    - ${EXAMPLE}\n     - goodbye for now`],
    ["under text", `\n  - text: |\n      ${EXAMPLE}`],
    ["in quotes", JSON.stringify("- fly [two](guests) home\n- goodbye for now\n- see you\n")],
  ])("the dashes and marks of Rasa's examples %s", (_, examples) =>
    expectKept(
      `nlu:\n- intent: book\n  examples: ${examples}\n`,
      "$.nlu[?@.intent].examples",
      /(^ *|\\n|")- |# bookings|\[|\]\(guests\)|\]\{"entity": "city"\}/gm,
    ),
  );

  it("promptfoo's references and templates", () =>
    expectKept(
      'tests:\n- q: file://our questions/long.txt\n- q: "Tell me about {{ product_name }} and {% if premium %}more{% endif %}"\n',
      "$.tests[*].q",
      /file:.*|\{\{.*?\}\}|\{%.*?%\}/g,
    ));
});
