// Types one query into each page, at a fixed beat and as a person, and checks the suggestions that are left showing.
// Usage: CHROMIUM=/usr/bin/chromium node run.js
import { typeLikeAPerson } from "keyslip/playwright";
import { chromium } from "playwright-core";
import { DEBOUNCE_MS } from "./page.js";
import { startShop } from "./server.js";

const QUERY = "camera";
const SEED = 6;

const TYPISTS = {
  "fixed-beat": (field) => field.pressSequentially(QUERY, { delay: 50 }),
  person: (field) => typeLikeAPerson(field, QUERY, { rate: 0, seed: SEED }),
};

async function suggestionsAfter(type, url) {
  const page = await browser.newPage();
  await page.goto(url);
  const answers = [];
  page.on("request", (request) => answers.push(request.response()));
  const lastAnswer = page.waitForResponse((response) => response.url().endsWith(`?q=${QUERY}`));
  await type(page.getByLabel("Search"));
  await lastAnswer;
  await Promise.all(answers);
  await page.waitForTimeout(DEBOUNCE_MS);
  return page.getByRole("listitem").allTextContents();
}

const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
const shop = await startShop();
try {
  for (const file of ["racy.html", "mended.html"]) {
    for (const [typist, type] of Object.entries(TYPISTS)) {
      const shown = (await suggestionsAfter(type, `${shop.url}/${file}`)).join(", ");
      const isStale = shown !== QUERY;
      console.log(`${file.padEnd(13)}${typist.padEnd(12)}${isStale ? "STALE" : "right"}  ${shown}`);
      if (isStale !== (file === "racy.html" && typist === "person")) process.exitCode = 1;
    }
  }
} finally {
  await browser.close();
  shop.stop();
}
