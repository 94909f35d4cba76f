// Photographs the playground's first view for the docs. Needs a build and Chromium.
import { join } from "node:path";
import { launchChromium } from "../test/helpers/chromium.js";
import { ROOT, startServer } from "../test/helpers/server.js";

const WIDTH = 1280;
const MARGIN = 12;

const browser = await launchChromium();
const server = await startServer();
try {
  const page = await browser.newPage({ viewport: { width: WIDTH, height: 1000 }, deviceScaleFactor: 1.5 });
  await page.goto(server.url);
  await page.locator("#likely li").first().waitFor();
  // The request below the keyboard is left out, as it shows this run's port.
  const bottom = await page.locator(".details").evaluate((element) => element.getBoundingClientRect().bottom);
  const clip = { x: 0, y: 0, width: WIDTH, height: bottom + MARGIN };
  await page.screenshot({ path: join(ROOT, "docs/images/playground.png"), fullPage: true, clip });
} finally {
  await browser.close();
  await server.stop();
}
