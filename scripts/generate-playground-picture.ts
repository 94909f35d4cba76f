// Photographs the playground's first view for each README. Needs a build and Chromium.
import { join } from "node:path";
import { launchChromium } from "../test/helpers/chromium.js";
import { ROOT, startServer } from "../test/helpers/server.js";

const WIDTH = 1280;
const MARGIN = 12;
const PICTURES = { "en-US": "playground.png", "es-ES": "playground.es.png" };

const browser = await launchChromium();
const server = await startServer();
try {
  for (const [locale, name] of Object.entries(PICTURES)) {
    const page = await browser.newPage({ locale, viewport: { width: WIDTH, height: 1000 }, deviceScaleFactor: 1.5 });
    await page.goto(server.url);
    await page.locator("#likely li").first().waitFor();
    // The request below the keyboard is left out, as it shows this run's port.
    const bottom = await page.locator("#evidence").evaluate((element) => element.getBoundingClientRect().bottom);
    const clip = { x: 0, y: 0, width: WIDTH, height: bottom + MARGIN };
    await page.screenshot({ path: join(ROOT, "docs/images", name), fullPage: true, clip });
  }
} finally {
  await browser.close();
  await server.stop();
}
