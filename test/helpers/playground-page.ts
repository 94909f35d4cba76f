import type { Page } from "playwright-core";
import { typo } from "../../src/operations/typo.js";
import { FIRST_VIEW, requestOf, type Settings } from "../../src/playground/settings/settings.js";
import type { TypoResponse } from "../../src/schemas/typo.js";

/** Waits for the answers to the last change, the likely typos among them. */
export async function settled(page: Page): Promise<void> {
  await page.locator('#results[aria-busy="false"]:not(:has([aria-busy="true"]))').waitFor({ state: "attached" });
}

/** What the library gives for the settings, to compare with the page. */
export function answerFor(changes: Partial<Settings>): TypoResponse {
  return typo({ ...requestOf({ ...FIRST_VIEW, ...changes }), explain: true });
}

export function attributesOf(page: Page, selector: string, name: string): Promise<(string | null)[]> {
  return page
    .locator(selector)
    .evaluateAll((elements, key) => elements.map((element) => element.getAttribute(key)), name);
}
