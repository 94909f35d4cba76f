import { gzipSync } from "node:zlib";
import { describe, expect, it } from "vitest";
import { readBatchInput } from "../../src/formats/batch/open-batch.js";
import { itemsOf, latin1, refusalOf, sourceOf, utf16be, utf16le } from "./reading.js";

const LINES = ["¿Qué “día” es?", "", "5 € — año"];
const TEXT = `${LINES.join("\n")}\n`;
const AS_1252 = latin1("\xbfQu\xe9 \x93d\xeda\x94 es?\n\n5 \x80 \x97 a\xf1o\n");
const ASCII = "plain words\n".repeat(20_000);

describe("a text file gives the same lines", () => {
  it.each([
    ["as UTF-8", TEXT, {}],
    ["with a byte-order mark", `\ufeff${TEXT}`, {}],
    ["with CRLF", TEXT.replaceAll("\n", "\r\n"), {}],
    ["with CR alone", TEXT.replaceAll("\n", "\r"), {}],
    ["without a final newline", TEXT.trimEnd(), {}],
    ["as UTF-16LE", utf16le(`\ufeff${TEXT}`), {}],
    ["as UTF-16BE", utf16be(`\ufeff${TEXT}`), {}],
    ["as UTF-16LE without a mark", utf16le(TEXT), {}],
    ["as UTF-16BE without a mark", utf16be(TEXT), {}],
    ["as UTF-16BE declared as utf-16", utf16be(TEXT), { encoding: "utf-16" }],
    ["as Windows-1252", AS_1252, {}],
    ["as declared Windows-1252", AS_1252, { encoding: "cp1252" }],
    ["as Windows-1252 declared as Latin-1", AS_1252, { encoding: "latin-1" }],
    ["as marked UTF-8 from a client that declares Latin-1", `\ufeff${TEXT}`, { encoding: "ISO-8859-1" }],
  ])("%s", async (_, content, options) => {
    expect(await itemsOf("text", content, options)).toEqual(LINES);
  });
});

it("splits on newlines only", async () => {
  const line = "a\u2028b\u2029c\u0085d\ve\ff\rg\0h";
  expect(await itemsOf("text", `${line}\n \n\n`)).toEqual([line, " ", ""]);
  expect(await itemsOf("text", "")).toEqual([]);
});

it("does not take a stray NUL for UTF-16", async () => {
  for (const line of ["el niño\0", "el niños\0"]) {
    expect(await itemsOf("text", `${line}\nred shoes\n`)).toEqual([line, "red shoes"]);
    expect(await itemsOf("text", `${line}\nblue shoes\n`)).toEqual([line, "blue shoes"]);
  }
});

it("reads UTF-16 whose characters hold the byte of a newline", async () => {
  const lines = Array(400).fill("добрий Ċ\u0a05Ā\u0a05 上");
  for (const encode of [utf16le, utf16be]) {
    expect(await itemsOf("text", encode(lines.join("\n")), {}, [7])).toEqual(lines);
  }
});

it("reads a declared charset", async () => {
  expect(await itemsOf("text", latin1("\xb3\xf3d\xbc"), { encoding: "iso-8859-2" })).toEqual(["łódź"]);
  expect(await itemsOf("text", latin1("\xef\xf0\xe8\xe2\xe5\xf2"), { encoding: "windows-1251" })).toEqual(["привет"]);
});

it("settles the encoding at the first byte that is not ASCII, however late", async () => {
  const notices: string[] = [];
  const source = { ...sourceOf("text", latin1(`${ASCII}a\xf1o\n`)), notify: (text: string) => notices.push(text) };
  let last: unknown;
  for await (const { text } of (await readBatchInput(source)).parts) last = text.trim().split("\n").at(-1);
  expect(last).toBe("año");
  expect(notices).toEqual([expect.stringMatching(/Line 20001 .* Windows-1252/)]);
  expect((await itemsOf("text", `${ASCII}año`)).at(-1)).toBe("año");
});

it("reads Windows-1252 that has a sequence of UTF-8 by chance", async () => {
  const content = latin1("\xab\xa0caf\xe9\xa0\xbb\n\x84Fu\xdf\x93\n\x93IRM\xc3\x94");
  expect(await itemsOf("text", content)).toEqual(["«\xa0café\xa0»", "„Fuß“", "“IRMÃ”"]);
});

describe("bytes are never repaired", () => {
  const mixed = (...parts: (string | Buffer)[]) => Buffer.concat(parts.map((part) => Buffer.from(part)));
  it.each([
    ["a broken byte after UTF-8", "text", mixed("año\nok\n", latin1("caf\xe9\n")), {}, /Line 3 is not valid UTF-8/],
    ["a broken byte long before UTF-8", "text", mixed(latin1("ok\n\xff\n"), ASCII, "año"), {}, /Line 2 .* line 20003/],
    ["a broken byte beside UTF-8", "text", mixed("más ", latin1("caf\xe9")), {}, /Line 1 is not valid UTF-8/],
    ["a character cut short", "text", Buffer.from("año\né").subarray(0, -1), {}, /Line 2 is not valid UTF-8/],
    ["declared UTF-8", "text", AS_1252, { encoding: "utf-8" }, /Line 1 is not valid UTF-8/],
    ["UTF-16 declared as UTF-8", "text", utf16le("\ufeffhello"), { encoding: "utf-8" }, /it is UTF-16LE/],
    ["NDJSON", "ndjson", latin1('"ok"\n"a\xf1o"\n'), {}, /Line 2 is not valid UTF-8/],
    ["a lone surrogate", "text", utf16le("\ufeffok\n\ud800x\n"), {}, /Line 2 is not valid UTF-16LE/],
    ["half a code unit", "text", utf16le("\ufeffok\nab").subarray(0, -1), {}, /Line 2 is not valid UTF-16LE/],
    ["undeclared Cyrillic", "text", latin1("\xef\xf0\xe8\xe2\xe5\xf2"), {}, /Windows-1252.*encoding=NAME/],
  ] as const)("%s", async (_, format, content, options, message) => {
    const refusal = await refusalOf(itemsOf(format, content, options));
    expect(refusal).toMatchObject({ code: "invalid-encoding", message: expect.stringMatching(message) });
  });
});

it.each([
  [latin1("PK\x03\x04\x14\0\x06\0"), /\.xlsx.*CSV/],
  [latin1("\xd0\xcf\x11\xe0\xa1\xb1"), /\.xls/],
  [latin1("\x89PNG\r\n\x1a\n\0\0\0\rIHDR"), /not text/],
  [latin1("\xff\xfe\0\0a\0\0\0"), /UTF-32/],
  [gzipSync("hello"), /Content-Encoding: gzip/],
])("names a binary file (%#)", async (content, message) => {
  expect(await refusalOf(itemsOf("csv", content))).toMatchObject({
    status: 415,
    message: expect.stringMatching(message),
  });
});

it("refuses an unknown encoding", async () => {
  expect((await refusalOf(itemsOf("text", "a", { encoding: "klingon" }))).message).toContain('"klingon"');
});

it("refuses an endless line instead of holding it", async () => {
  const megabyte = Buffer.alloc(2 ** 20, "a");
  function* endless() {
    yield Buffer.from("first\n");
    for (;;) yield megabyte;
  }
  const drain = async () => {
    for await (const _ of (await readBatchInput({ ...sourceOf("text", ""), chunks: endless() })).parts);
  };
  expect((await refusalOf(drain())).message).toMatch(/^Line 2 is longer than 64 MiB/);
});

describe("NDJSON", () => {
  it("skips blank lines and the marks of joined files", async () => {
    const content = '"one"\r\n\r\n\ufeff{"id":"007","text":"a\u2028b"}';
    expect(await itemsOf("ndjson", content)).toEqual(["one", { id: "007", text: "a\u2028b" }]);
  });

  it("refuses a broken line with its number", async () => {
    expect((await refusalOf(itemsOf("ndjson", '"ok"\n\n{"text": "a"\n'))).message).toMatch(/^Line 3 is not valid JSON/);
  });
});
