import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import readWorkbook from "read-excel-file/node";
import { describe, expect, it } from "vitest";
import { folderWith, runCli } from "../../helpers/cli.js";
import { workbookOf } from "../../helpers/workbook.js";

const FIRST = "xl/worksheets/sheet1.xml";
const SECOND = "xl/worksheets/sheet2.xml";
const shown = (value, format) => ({ value, format });
const formula = (value) => ({ type: "Formula", value });
const batch = (cwd, ...args) => runCli(["batch", ...args, "--seed", "1"], { cwd });

/** A workbook with one of its parts changed, for what the writing library cannot say. */
function edited(bytes, part, edit) {
  const parts = unzipSync(bytes);
  return zipSync({ ...parts, [part]: strToU8(edit(strFromU8(parts[part] ?? new Uint8Array()))) });
}

async function asTable(cells, edit = (bytes) => bytes) {
  const rows = [["text", "cell"], ...cells.map((cell) => ["red shoes", cell])];
  const { stdout, stderr } = await batch(
    folderWith({ "in.xlsx": edit(await workbookOf({ Sheet: rows })) }),
    "in.xlsx",
    "-f",
    "csv",
  );
  return { cells: parse(stdout, { columns: true }).map(({ cell }) => cell), stderr };
}

describe("a table gets what the sheet shows", () => {
  it("for every kind of format, and names a formula that has no value", async () => {
    const cases = [
      [shown(1.25, "[h]:mm"), "30:00"],
      [shown(0.25, "0%"), "25%"],
      [shown(21341234, "00000\\-0000"), "02134-1234"],
      [shown(-1234.5, "#,##0.00\\ [$€-C0A]"), "-1,234.50 €"],
      [shown(1.5, "# ?/?"), "1 1/2"],
      [shown(15, "d mmmm yyyy"), "15 January 1900"],
      [shown(45_000.75, "dd/mm/yyyy h:mm AM/PM"), "15/03/2023 6:00 PM"],
      [0.1 + 0.2, "0.3"],
      [true, "TRUE"],
      [formula("1+1"), "'=1+1"],
    ];
    const { cells, stderr } = await asTable(cases.map(([cell]) => cell));
    expect(cells).toEqual(cases.map(([, text]) => text));
    expect(stderr).toContain("Cell B11 has a formula with no saved value");
  });

  it("for a date in the Spanish of Spain", async () => {
    expect((await asTable([shown(45_000, "[$-C0A]d mmmm yyyy")])).cells).toEqual(["15 marzo 2023"]);
  });

  it("in a workbook that counts from 1904", async () => {
    const from1904 = (bytes) =>
      edited(bytes, "xl/workbook.xml", (xml) =>
        xml.replace(/<workbookPr[^>]*>/, "").replace(/<(bookViews|sheets)/, '<workbookPr date1904="true"/>$&'),
      );
    const { cells } = await asTable(
      [shown(43_538, "yyyy-mm-dd"), shown(0.375, "hh:mm"), shown(1.25, "[h]:mm")],
      from1904,
    );
    expect(cells).toEqual(["2023-03-15", "09:00", "30:00"]);
  });

  it("or a refusal, when the text itself is a formula with no value", async () => {
    const cwd = folderWith({ "in.xlsx": await workbookOf({ Sheet: [["text"], ["red"], [formula('A2&" shoes"')]] }) });
    expect(await batch(cwd, "in.xlsx", "-f", "csv")).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("Cell A3"),
    });
  });
});

describe("a workbook that is written from a workbook", () => {
  const CELL = '<c r="C3"><f>B3*2</f><v>0.5</v></c>';
  async function folder() {
    const rows = [["March"], ["text", "share", "double"], ["red <shoes> & more", shown(0.25, "0%")], ["blue hat"]];
    let bytes = await workbookOf({ Cover: [["Report"]], Queries: rows });
    // An empty cell with a style stands where a result will go, and another after them.
    bytes = edited(bytes, SECOND, (xml) =>
      xml.replace(/(<c r="B3".*?<\/c>).*?<\/row>/, `$1${CELL}<c r="E3" s="0"/><c r="K3" s="0"/></row>`),
    );
    return folderWith({ "in.xlsx": edited(bytes, "xl/charts/chart1.xml", () => "<chartSpace/>") });
  }
  const partsOf = (cwd, name) => unzipSync(readFileSync(join(cwd, name)));

  it("keeps its other sheets, formats and formulas, and can be typed again", async () => {
    const cwd = await folder();
    await batch(cwd, "in.xlsx", "-o", "out.xlsx", "--rate", "0");
    const [{ [SECOND]: _, ...before }, { [SECOND]: sheet, ...after }] = ["in.xlsx", "out.xlsx"].map((name) =>
      partsOf(cwd, name),
    );
    expect(after).toEqual(before);
    expect(strFromU8(sheet)).toContain(CELL);
    expect(
      strFromU8(sheet)
        .match(/(?<=<c r=")[A-Z](?=3")/g)
        .join(""),
    ).toBe("ABCDEFGK");
    const [, { data }] = await readWorkbook(join(cwd, "out.xlsx"));
    expect(data.map((row) => row.slice(0, 4))).toEqual([
      ["March", null, null, null],
      ["text", "share", "double", "typo_text"],
      ["red <shoes> & more", 0.25, 0.5, "red <shoes> & more"],
      ["blue hat", null, null, "blue hat"],
    ]);
    await batch(cwd, "out.xlsx", "-o", "again.xlsx", "--rate", "0");
    expect(partsOf(cwd, "again.xlsx")).toEqual(partsOf(cwd, "out.xlsx"));
  });

  it("shows the results where the unused columns were hidden", async () => {
    const bytes = edited(await workbookOf({ Sheet: [["text"], ["blue hat"]] }), FIRST, (xml) =>
      xml.replace("<sheetData", '<cols><col min="2" max="16384" hidden="1"/></cols>$&'),
    );
    const cwd = folderWith({ "in.xlsx": bytes });
    await batch(cwd, "in.xlsx", "-o", "out.xlsx");
    expect(strFromU8(partsOf(cwd, "out.xlsx")[FIRST])).toContain(
      '<cols><col min="2" max="5" width="20" customWidth="1"/><col min="6" max="16384" hidden="1"/></cols>',
    );
  });

  it("gains a sheet for several variants", async () => {
    const cwd = await folder();
    await batch(cwd, "in.xlsx", "-o", "out.xlsx", "--variants", "2");
    for (const part of [FIRST, SECOND]) expect(partsOf(cwd, "out.xlsx")[part]).toEqual(partsOf(cwd, "in.xlsx")[part]);
    const [, , { sheet, data }] = await readWorkbook(join(cwd, "out.xlsx"));
    expect([sheet, ...data.map((row) => [row[1], row[4]])]).toEqual([
      "typos",
      ["share", "typo_variant"],
      [0.25, "0"],
      [0.25, "1"],
      [null, "0"],
      [null, "1"],
    ]);
  });
});
