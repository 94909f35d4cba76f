import type { Page } from "playwright-core";
import { expect, it } from "vitest";
import { keystrokes } from "../../../src/operations/keystrokes.js";
import { requestOf, type Settings } from "../../../src/playground/settings/settings.js";
import { DEVICES } from "../../../src/vocabulary.js";
import { BY_THUMB, FIRST_VIEW, MARKS, Playground, press, settled } from "../../helpers/playground-page.js";
import { expectAccessible, LOOKS, PHONE } from "../../helpers/visit.js";

const playground = new Playground();

/** The first seed whose typist uses Backspace. */
function withBackspace(changes: Partial<Settings>) {
  for (let seed = 0; seed < 1000; seed++) {
    const settings = { ...FIRST_VIEW, profile: "typical", ...changes, seed: String(seed) } as const;
    const answer = keystrokes(requestOf(settings));
    const backspaces = answer.keystrokes.filter(({ key }) => key === "Backspace").length;
    if (backspaces > 1) return { settings, answer, backspaces };
  }
  throw new Error("Nobody used Backspace.");
}

/** Starts to note every key that lights up, every mark on the board and every state of the text. */
function watch(page: Page): Promise<void> {
  return page.evaluate(() => {
    const seen = { keys: [], texts: [], taps: 0, strokes: 0 };
    Object.assign(window, { seen });
    new MutationObserver(() => {
      for (const key of document.querySelectorAll("#board .key:is(.meant, .hit)")) seen.keys.push(key.dataset.key);
      seen.texts.push(document.querySelector("#replay-text").textContent);
      seen.taps += document.querySelectorAll("#board .fingertip").length;
      seen.strokes += document.querySelectorAll("#board .stroke").length;
    }).observe(document.querySelector("#board"), { childList: true });
  });
}

it.each(DEVICES)("plays the keystrokes on the %s, Backspace and all, and ends on the typed text", async (device) => {
  const { settings, answer, backspaces } = withBackspace({
    device,
    layout: "es",
    text: "¿Qué tal 🙂?\nMañana vamos a casa",
  });
  const page = await playground.open(settings);
  await watch(page);
  await press(page, "Play");
  await page.getByRole("button", { name: "Play again" }).waitFor({ timeout: 120_000 });
  expect(await page.textContent("#replay-text")).toBe(answer.text);
  expect(await page.textContent("#human-text")).toBe(answer.text);
  expect(await page.textContent("#replay-progress")).toContain(`· ${backspaces} Backspaces`);

  const { keys, texts, taps, strokes } = await page.evaluate("seen");
  expect(keys).toContain("Backspace");
  expect(answer.keystrokes.map(({ code }) => code)).toEqual(expect.arrayContaining(keys));
  expect(texts.some((text, frame) => text.length < texts[frame - 1]?.length)).toBe(true);
  expect([taps > 0, strokes > 0]).toEqual([device !== "keyboard", device === "swipe"]);
});

it("pauses, goes on, and gives way to an error or a change", async () => {
  const page = await playground.open({ text: FIRST_VIEW.text.repeat(5) });
  const typed = () => page.textContent("#replay-text");
  await press(page, "Play");
  await page.getByRole("radio", { name: "4×" }).check();
  await expect.poll(typed, { timeout: 30_000 }).not.toBe("");
  await press(page, "Pause");
  const progress = await page.textContent("#replay-progress");
  await page.waitForTimeout(400);
  expect(await page.textContent("#replay-progress")).toBe(progress);
  await press(page, "Play");
  await expect
    .poll(async () => Number.parseFloat(await page.textContent("#replay-progress")), { timeout: 30_000 })
    .toBeGreaterThan(Number.parseFloat(progress));

  await page.locator(MARKS).first().click();
  expect([await page.isVisible("#replay-text"), await page.isVisible("#story")]).toEqual([false, true]);
  await press(page, "Play");
  await page.locator("#replay-text").waitFor();
  await page.fill("#seed", "another");
  await settled(page);
  expect([await page.isVisible("#replay-text"), await page.textContent("#play-label")]).toEqual([false, "Play"]);
});

it("says when a text is too long to play", async () => {
  const page = await playground.open({ rate: 0.001 }, { expected: /status of 413/ });
  await page.fill("#text", FIRST_VIEW.text.repeat(150));
  await settled(page);
  await press(page, "Play");
  await page.getByText("The text is too long to play").waitFor();
});

it.each(LOOKS)(
  "passes axe at $viewport.width pixels in $colorScheme, with the text and keys in sight",
  async (look) => {
    const page = await playground.open(
      { device: "phone" },
      { ...(look.viewport === PHONE && BY_THUMB), ...look, locale: "es-ES" },
    );
    await press(page, "Reproducir");
    await press(page, "Pausar");
    for (const id of ["#replay-text", "#board"]) {
      const { y, height } = await page.locator(id).boundingBox();
      expect([y >= 0, Math.floor(y + height) <= look.viewport.height], id).toEqual([true, true]);
    }
    await expectAccessible(page);
    await press(page, "Cerrar la reproducción");
    expect(await page.isVisible("#story")).toBe(true);
  },
);
