import { readFileSync } from "node:fs";
import { parse } from "csv-parse/sync";
import type { Page } from "playwright-core";
import { readSheet } from "read-excel-file/node";
import { expect, it } from "vitest";
import { mine } from "../../../src/index.js";
import { percent } from "../../../src/playground/wording/phrases.js";
import { choose, download, drop, ready } from "../../helpers/playground-file.js";
import { BY_THUMB, expectShown, Playground, press } from "../../helpers/playground-page.js";
import { expectAccessible, LOOKS, PHONE } from "../../helpers/visit.js";

const playground = new Playground();

const SEARCHES: string[][] = parse(
  readFileSync(new URL("../../../public/registro-de-ejemplo.csv", import.meta.url)),
).slice(1);
const FOUND = mine({ items: SEARCHES.map(([text, count]) => ({ text, count: Number(count) })), language: "es" });

const column = (page: Page, number: number) => page.locator(`#pair-rows td:nth-child(${number})`).allTextContents();

it("takes a Spanish shop's log from a drop to its typos, its clean queries and its synonyms", async () => {
  // As Excel saves it in Spain: a title, semicolons, points between thousands, a total and Windows-1252.
  const total = SEARCHES.reduce((sum, [, count]) => sum + Number(count), 0);
  const rows = [...SEARCHES, ["Total", total]].map(([text, count]) => `${text};${Number(count).toLocaleString("de")}`);
  const file = Buffer.from(["Búsquedas de enero;", "", "Consulta;Búsquedas", ...rows, ""].join("\r\n"), "latin1");
  const page = await playground.open();
  await drop(page, "enero.csv", file);
  await press(page, "Find its typos");
  await ready(page);

  expect(await page.inputValue("#log-language")).toBe("es");
  expect(await page.textContent("#file-notices")).toContain("A row that adds up the others was left out.");
  expect(await page.textContent("#share")).toBe(percent(FOUND.typoShare.rate));
  expect(await page.textContent("#total-searches")).toBe(total.toLocaleString("en"));
  await page.getByRole("button", { name: "Show more" }).press("Enter");
  expect(await page.evaluate("document.activeElement.sectionRowIndex")).toBe(8);
  expect(await column(page, 1)).toEqual(FOUND.pairs.map(({ typed }) => typed));
  expect(await column(page, 2)).toEqual(FOUND.pairs.map(({ intended }) => intended));
  expect(await column(page, 1)).toContain("almoada");

  const clean = await download(page, "Download for Excel");
  expect(clean.name).toBe("enero-clean.xlsx");
  const cleanRows = (await readSheet(clean.bytes)).slice(1).map(([text, weight]) => [text, Number(weight)]);
  expect(cleanRows).toEqual(FOUND.texts.map(({ text, weight }) => [text, weight]));
  expect((await download(page, "As CSV")).bytes.toString()).toMatch(/^\ufefftext.weight.*auriculares inalámbricos/s);
  expect(await readSheet((await download(page, "All of them, for Excel")).bytes)).toHaveLength(FOUND.pairs.length + 1);
  const solr = await download(page, "Download the synonyms");
  expect([solr.name, solr.bytes.toString()]).toEqual([
    "enero-synonyms.txt",
    expect.stringMatching(/almoada.* => .*almohada/),
  ]);
  await page.selectOption("#engine", "meilisearch");
  const settings = JSON.parse((await download(page, "Download the synonyms")).bytes.toString());
  expect((settings.synonyms ?? settings).almoada).toEqual(["almohada"]);

  // A change of language rewrites the findings, and sends nothing again.
  await page.route("**/mine", (route) => route.abort());
  await page.getByRole("radio", { name: "Español" }).check();
  expect(await page.textContent("#share-range")).toMatch(/^Probablemente entre/);
  await page.goBack();
  await page.locator("#first-rows tr").first().waitFor();
  await press(page, "Volver al texto");
  await expectShown(page, {});
});

it("asks which column has the queries, says when counts are missing, and keeps markup as text", async () => {
  const page = await playground.open("#screen=find", { expected: /status of 4\d\d/ });
  const rows = ["<b>running</b> shoes,home page,900", "<b>runing</b> shoes,home page,20", "desk lamp,sale page,300"];
  await drop(page, "log.csv", `what,where,how often\n${rows.join("\n")}\n`);
  expect([await page.isVisible("#which-column"), await page.isVisible("#findings")]).toEqual([true, false]);
  await choose(page, "#column", "what");
  expect(await page.textContent("#file-notices")).toContain("Does the column “how often” say how many times");
  await press(page, "Yes, it has the counts");
  await ready(page);
  expect(await page.textContent("#total-searches")).toBe("1,220");
  await choose(page, "#count-column", "None: a row is one search");
  expect(await page.textContent("#file-notices")).toContain("does not say how often");
  expect(await page.textContent("#total-searches")).toBe("3");
  await choose(page, "#count-column", "how often");
  expect([await column(page, 1), await column(page, 3)]).toEqual([["<b>runing</b> shoes"], ["20"]]);

  await drop(page, "clicks.csv", "query,searches,click\nred shoes,700,340\n");
  expect(await page.locator("#count-column :checked").count()).toBe(0);
  await press(page, "How many clicks there were");
  await ready(page);
  expect(await page.textContent("#total-searches")).toBe("700");

  await drop(page, "photo.png", Buffer.from("89504e470d0a1a0a0000000d49484452", "hex"));
  expect(await page.textContent("#file-notices")).toContain("This kind of file cannot be read.");
  expect(await page.isVisible("#findings")).toBe(false);
  await press(page, "Close");
  expect(await page.evaluate("document.activeElement.id")).toBe("choose-log");
});

it.each(LOOKS)("works by keyboard and passes axe at $viewport.width pixels in $colorScheme", async (look) => {
  const locale = look.colorScheme === "light" ? "es-ES" : "en-US";
  const page = await playground.open("", { ...(look.viewport === PHONE && BY_THUMB), ...look, locale });
  for (const key of ["Tab", "ArrowRight"]) await page.keyboard.press(key);
  await expectAccessible(page);
  for (const key of ["Tab", "Tab", "Tab", "Tab", "Enter"]) await page.keyboard.press(key);
  await page.locator("#pair-rows tr").first().waitFor();
  expect(await page.textContent("#file-notices")).toBe("");
  await expectAccessible(page);
});
