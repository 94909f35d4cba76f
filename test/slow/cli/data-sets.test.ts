import { readFileSync } from "node:fs";
import { join } from "node:path";
import readWorkbook from "read-excel-file/node";
import { describe, expect, it } from "vitest";
import { folderWith, runCli } from "../../helpers/cli.js";
import { workbookOf } from "../../helpers/workbook.js";

/** What one command makes of a file. */
async function mistype(name, content, ...flags) {
  const cwd = folderWith({ [name]: content, "keep.txt": "Acme Cloud\n" });
  const { status, stdout, stderr } = await runCli(["batch", name, "--seed", "1", ...flags], { cwd });
  expect(status, stderr).toBe(0);
  return stdout;
}
const mistypeRecord = async (record, ...flags) =>
  JSON.parse(await mistype("in.jsonl", `${JSON.stringify(record)}\n`, ...flags));
const otherThan = (text) => expect.toSatisfy((typed) => typeof typed === "string" && typed !== text);

it("says that a table leaves out a record's other keys", async () => {
  const cwd = folderWith({ "in.jsonl": '{"message": "where is my order", "intent": "track"}\n' });
  const warned = async (output) =>
    (await runCli(["batch", "in.jsonl", "--field", "message", "-o", output], { cwd })).stderr;
  expect(await warned("out.csv")).toContain("To keep its other keys");
  expect(await warned("out.jsonl")).not.toContain("other keys");
});

describe("keyslip batch keeps the shape of", () => {
  it("intents with labels", async () => {
    const record = { text: "cancel my order", label: "cancel_order" };
    expect(await mistypeRecord(record, "--field", "text")).toEqual({ ...record, text: otherThan(record.text) });
  });

  it("a chat log, in which only the user mistypes", async () => {
    const said = ["be brief and kind", "where is my parcel", "it left on Monday", "thanks a lot"];
    const messages = said.map((content, at) => ({ role: ["system", "user", "assistant", "user"][at], content }));
    const typed = await mistypeRecord({ messages }, "--field", "$.messages[?@.role=='user'].content");
    expect(typed.messages.map(({ content }) => content)).toEqual([
      said[0],
      otherThan(said[1]),
      said[2],
      otherThan(said[3]),
    ]);
  });

  it("a question set nested several lists deep", async () => {
    const setWith = (question) => ({
      version: 1.1,
      data: [{ paragraphs: [{ context: "The river floods in May.", qas: [{ id: "q1", question, answers: [] }] }] }],
    });
    const file = JSON.stringify(setWith("When does the river flood?"), null, 2);
    const typed = await mistype("in.json", file, "--field", "$.data[*].paragraphs[*].qas[*].question");
    expect(JSON.parse(typed)).toEqual(setWith(otherThan("When does the river flood?")));
    expect(typed.split("\n").filter((line) => !file.includes(line))).toHaveLength(1);
  });

  it.each([
    ["objects", { start: 36, end: 42, label: "CITY" }, ({ start, end, label }) => [start, end, label]],
    ["lists", [36, 42, "CITY"], (span) => span],
  ])("spans as %s, which move with the text", async (_, span, partsOf) => {
    const record = { text: "please book the cheapest flights to Lisbon", entities: [span] };
    const flags = ["--spans-field", "entities", "--keep", "Lisbon", "--count", "4", "--weights", "omission:1000"];
    const { text, entities } = await mistypeRecord(record, "--field", "text", ...flags);
    const [start, end, label] = partsOf(entities[0]);
    expect([start < 36, text.slice(start, end), label]).toEqual([true, "Lisbon", "CITY"]);
  });

  it.each(["1", "2"])("a Markdown document, with model %s", async (model) => {
    const kept = ["---\ntitle: Getting started\n---\n", "```sh\nnpm install acme\n```", "`acme init`", "](docs/a.md)"];
    const page = `${kept[0]}\n# Getting started\n\n${kept[1]}\n\nRun ${kept[2]} in Acme Cloud, and read [the guide${kept[3]}.\n\n| Name | Use |\n|---|---|\n| token | signing in |\n`;
    const typed = await mistype(
      "in.md",
      page,
      "--protect",
      "markdown",
      "--keep-file",
      "keep.txt",
      "--rate",
      "0.3",
      "--model",
      model,
    );
    for (const part of [...kept, "Acme Cloud", "\n|---|---|\n", "\n# "]) expect(typed).toContain(part);
    expect(typed).not.toContain("# Getting started");
  });

  it.each([
    ["keyboard", "\n"],
    ["swipe", "\r\n"],
  ])("a site generator's Markdown, on %s", async (device, newline) => {
    const kept = [
      "import Tabs from '@theme/Tabs';",
      '{{< figure src="diagram.png" caption="Overview" >}}',
      `{% highlight ruby %}${newline}puts greeting${newline}{% endhighlight %}`,
      ":::warning",
      '!!! note "Remember this"',
      `$$${newline}\\frac{alpha}{beta}${newline}$$`,
      "{: .notice--info }",
    ];
    const inline = [
      "{#install-package}",
      "{{ site.title }}",
      "$\\alpha + \\beta$",
      "[[Another page]]",
      ":white_check_mark:",
    ];
    const prose = "pay $5 for the first delivery and nothing for the second or $6 for both";
    const blocks = [...kept, ...inline.map((part) => `## Install the package ${part}`), prose];
    const typed = await mistype("in.md", blocks.join(newline + newline), "--rate", "0.3", "--device", device);
    expect(typed.split(newline + newline).slice(0, kept.length)).toEqual(kept);
    for (const part of inline) expect(typed).toContain(` ${part}${newline}`);
    expect(typed).not.toContain("for the first delivery and nothing for the second or");
  });

  it.each([
    ["keyboard", "1"],
    ["phone", "2"],
    ["swipe", "2"],
  ])("CoNLL on %s with model %s, token for token", async (device, model) => {
    const sentence =
      "Please\tINTJ\tO\nfly\tVERB\tO\nme\tPRON\tO\nto\tADP\tO\nNew\tPROPN\tB-LOC\nYork\tPROPN\tI-LOC\n.\tPUNCT\tO\n\n";
    const file = `-DOCSTART- -X- O\n\n${sentence.repeat(200)}`;
    const writing = model === "2" ? ["--writing", "message"] : [];
    const typed = await mistype(
      "in.txt",
      file,
      "--input-format",
      "conll",
      "--rate",
      "0.2",
      "--device",
      device,
      ...writing,
    );
    const withoutTokens = (text) => text.replace(/^[^\s]+(?=\t)/gm, "TOKEN");
    expect(withoutTokens(typed)).toBe(withoutTokens(file));
    expect(new Set(typed.split("\n\n")).size).toBeGreaterThan(50);
  });

  it("a workbook", async () => {
    const rows = [
      ["Case", "Query"],
      ["007", "running shoes"],
    ];
    const cwd = folderWith({ "in.xlsx": await workbookOf({ Notes: [["Query"]], Cases: rows }) });
    await runCli(["batch", "in.xlsx", "--sheet", "Cases", "--column", "Query", "-o", "out.xlsx"], { cwd });
    const [, { data }] = await readWorkbook(readFileSync(join(cwd, "out.xlsx")));
    expect(data.map((row) => row.slice(0, 3))).toEqual([
      [...rows[0], "typo_text"],
      [...rows[1], otherThan("running shoes")],
    ]);
  });
});

describe("several threads", () => {
  const TEXTS = Array.from({ length: 12_000 }, (_, index) => `¿dónde está mi pedido número ${index}?`);
  const RECORDS = TEXTS.map((text) => `${JSON.stringify({ text, label: 1 })}\n`);

  it.each([
    ["in.txt", TEXTS.join("\n"), ["-f", "json", "--writing", "search"]],
    ["in.csv", `text,label\n${TEXTS.map((text) => `${text},1\n`).join("")}`, []],
    ["in.jsonl", RECORDS.join(""), ["--field", "text", "--manifest-field", "typos"]],
  ])("write the bytes that one does, for %s", async (name, content, flags) => {
    const [one, three] = await Promise.all(
      ["1", "3"].map((threads) => mistype(name, content, "--language", "es", "--threads", threads, ...flags)),
    );
    expect(one.length).toBeGreaterThan(content.length);
    expect(three === one).toBe(true);
  });

  it("report the first bad line", async () => {
    const cwd = folderWith({ "in.jsonl": RECORDS.with(6000, "{}\n").with(9000, "{}\n").join("") });
    const { status, stderr } = await runCli(["batch", "in.jsonl", "--field", "text", "--threads", "3"], { cwd });
    expect([status, stderr]).toEqual([2, expect.stringContaining("line 6001")]);
  });
});
