// The HTML report and Swagger UI in Chromium. playground.test.ts has the playground.
import type { Browser, Page } from "playwright-core";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { SAMPLES } from "../../src/playground/settings/samples.js";
import type { BatchResult } from "../../src/schemas/batch.js";
import { launchChromium } from "../helpers/chromium.js";
import { EXAMPLES } from "../helpers/examples.js";
import { startServer, type TestServer } from "../helpers/server.js";
import { expectAccessible, LOOKS, PHONE, type Visit, visit } from "../helpers/visit.js";

let browser: Browser;
let server: TestServer;
beforeAll(async () => {
  browser = await launchChromium();
  server = await startServer();
});
afterAll(() => Promise.all([browser?.close(), server?.stop()]));

describe("the HTML report", () => {
  const MARKUP = "<img src=x onerror=alert(1)>";

  /** Turns a visit to /evaluate into the POST, so that the page arrives with its real headers. */
  async function openReport(look: Visit): Promise<Page> {
    const { results } = (await server.post("/batch", { items: SAMPLES.en, variants: 3, count: 2, seed: 1 })).json;
    const items = results.map((result: BatchResult, index: number) => ({
      ...result,
      corrected: index % 3 === 0 ? result.text : result.original,
    }));
    items.unshift({ original: "desk lamp", text: "desk lanp", corrected: `desk ${MARKUP}` });
    const page = await visit(browser, server.url, look);
    const headers = { "content-type": "application/json", accept: "text/html" };
    await page.route("**/evaluate", (route) => route.continue({ method: "POST", headers, postData: { items } }));
    const response = await page.goto(`${server.url}/evaluate`);
    expect(response?.status()).toBe(200);
    return page;
  }

  it.each(LOOKS)("passes axe at $viewport.width pixels in $colorScheme, and keeps markup as text", async (look) => {
    const page = await openReport(look);
    expect(await page.locator("svg").count()).toBeGreaterThan(0);
    expect(await page.getByText(MARKUP).count()).toBeGreaterThan(0);
    expect(await page.locator("img").count()).toBe(0);
    await expectAccessible(page);
  });
});

describe("Swagger UI", () => {
  async function tryItOut(page: Page, path: string): Promise<void> {
    const block = page.locator(`.opblock-post:has([data-path="${path}"])`);
    await block.locator(".opblock-summary-control").click();
    await block.getByRole("button", { name: "Try it out" }).click();
    await block.getByRole("button", { name: "Execute" }).click();
    const answer = block.locator(".live-responses-table tbody");
    const status = await answer.locator(".response-col_status").textContent({ timeout: 120_000 });
    expect(status, await answer.innerText()).toBe("200");
  }

  it.each([...new Set(EXAMPLES.map(({ path }) => path))])("tries out POST %s", async (path) => {
    await tryItOut(await visit(browser, `${server.url}/docs`), path);
  });

  it("is a link away from the playground, and works at phone width", async () => {
    const page = await visit(browser, server.url, { viewport: PHONE });
    await page.getByRole("link", { name: "API reference" }).click();
    await tryItOut(page, "/typo");
  });
});
