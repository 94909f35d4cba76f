import { spawnSync } from "node:child_process";
import type { Browser, Page } from "playwright-core";
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { describeLayout } from "../../src/operations/layouts.js";
import { likely } from "../../src/operations/likely.js";
import { typo } from "../../src/operations/typo.js";
import { SAMPLES } from "../../src/playground/settings/samples.js";
import { FIRST_VIEW, fragmentOf, type Settings } from "../../src/playground/settings/settings.js";
import { explainCause } from "../../src/playground/wording/causes.js";
import { percent } from "../../src/playground/wording/phrases.js";
import { DEVICES } from "../../src/vocabulary.js";
import { launchChromium } from "../helpers/chromium.js";
import { answerFor, attributesOf, settled } from "../helpers/playground-page.js";
import { startServer, type TestServer } from "../helpers/server.js";
import { expectAccessible, LOOKS, type Visit, visit } from "../helpers/visit.js";

const MARKS = "#human-text .mark";
const AWKWARD_TEXT = `👩‍👩‍👧 it's "cafe\u0301" <img src=x onerror=alert(1)> 🇪🇸 $HOME $(id) \`id\` !! \\n \\\nJSON\n\t''' \${x} %s \u2028\u202e\u0085\u001b 😀 the end`;

let browser: Browser;
let server: TestServer;
beforeAll(async () => {
  browser = await launchChromium();
  server = await startServer();
});
afterAll(() => Promise.all([browser?.close(), server?.stop()]));

async function open(changes: Partial<Settings> = {}, options?: Visit): Promise<Page> {
  const page = await visit(browser, `${server.url}/${fragmentOf({ ...FIRST_VIEW, ...changes })}`, options);
  await settled(page);
  return page;
}

async function expectShown(page: Page, changes: Partial<Settings>): Promise<void> {
  await settled(page);
  const { text, errors } = answerFor(changes);
  expect(await page.textContent("#human-text")).toBe(text);
  expect(await page.locator(MARKS).allTextContents()).toEqual(errors.map(({ replacement }) => replacement));
  expect(await attributesOf(page, MARKS, "data-type")).toEqual(errors.map(({ type }) => type));
}

describe("typing", () => {
  it("opens with an error selected, beside as many random ones", async () => {
    const page = await visit(browser, server.url);
    await expectShown(page, {});
    expect(await page.locator(`${MARKS}[aria-current]`).count()).toBe(1);
    const { original, errors, seed, profile } = answerFor({});
    const random = typo({ text: original, seed, profile, mode: "random", count: errors.length });
    expect(await page.textContent("#random-text")).toBe(random.text);
    expect(await page.locator("#random-text .mark").count()).toBe(errors.length);
  });

  it("keeps markup as text, marks the right places after emoji, and logs none of it", async () => {
    const page = await open({ rate: 0.2 });
    await page.fill("#text", AWKWARD_TEXT);
    await expectShown(page, { text: AWKWARD_TEXT, rate: 0.2 });
    await page.fill("#word", "<img src=x onerror=alert(2)>");
    await page.reload();
    await expectShown(page, { text: AWKWARD_TEXT, rate: 0.2 });
    expect(await page.locator("main img").count()).toBe(0);
    expect(new URL(page.url()).search).toBe("");
    expect(server.output.join()).not.toContain("onerror");
  });

  it("drops an answer that arrives after a newer one", async () => {
    const page = await open();
    const held = new Promise<() => Promise<void>>((resolve) => {
      page.route("**/typo", (route) => resolve(() => route.continue()), { times: 1 });
    });
    await page.fill("#text", "the earlier words");
    const release = await held;
    await page.fill("#text", "the later words");
    await settled(page);
    const last = page.waitForResponse((response) => /earlier.*random/.test(response.request().postData() ?? ""));
    await release();
    await (await last).finished();
    await page.evaluate("new Promise((resolve) => setTimeout(resolve, 100))");
    await expectShown(page, { text: "the later words" });
  });

  it("follows every control, and keeps them in the address", async () => {
    const page = await open();
    await page.getByRole("button", { name: "Español" }).click();
    await expectShown(page, { text: SAMPLES.es[0], layout: "es" });
    await page.getByRole("radio", { name: "Tablet" }).check();
    await page.getByLabel("Profile", { exact: true }).selectOption("novice");
    await page.getByLabel("Layout", { exact: true }).selectOption("latam");
    await page.getByLabel("Error rate").fill("0.08");
    await page.getByRole("button", { name: "Another seed" }).click();
    const seed = await page.inputValue("#seed");
    expect(seed).not.toBe(FIRST_VIEW.seed);
    const chosen = { text: SAMPLES.es[0], device: "tablet", profile: "novice", layout: "latam", seed } as const;
    await expectShown(page, { ...chosen, rate: 0.08 });
    await page.reload();
    await expectShown(page, { ...chosen, rate: 0.08 });
    await page.getByLabel("The profile's own").check();
    await page.getByLabel("Seed", { exact: true }).fill("nightly");
    await expectShown(page, { ...chosen, seed: "nightly" });
    await page.evaluate("location.hash = 'seed=7'");
    await expect.poll(() => page.inputValue("#seed")).toBe("7");
    await expectShown(page, { seed: "7" });
  });

  it("marks only the first thousand errors of a long text, and shows all of it", async () => {
    const page = await open({ rate: 0.05 });
    const text = FIRST_VIEW.text.repeat(300);
    await page.fill("#text", text);
    await settled(page);
    expect(await page.textContent("#human-text")).toBe(answerFor({ text, rate: 0.05 }).text);
    expect(await page.locator(MARKS).count()).toBe(1000);
    expect(await page.textContent("#notices")).toContain("too long for the address");
  });
});

describe("an error", () => {
  it("is explained on hover and by keyboard", async () => {
    const page = await open({ rate: 0.1 });
    const { errors } = answerFor({ rate: 0.1 });
    const tooltip = page.getByRole("tooltip");
    await page.locator(MARKS).last().hover();
    expect(await tooltip.textContent()).toContain(explainCause(errors[errors.length - 1].cause));
    await page.getByRole("heading", { level: 1 }).hover();
    expect(await tooltip.isVisible()).toBe(false);
    await page.focus("#text");
    for (const key of ["Tab", "Home", "ArrowRight"]) await page.keyboard.press(key);
    expect(await tooltip.textContent()).toContain(explainCause(errors[1].cause));
    expect(await page.textContent("#place")).toBe(`2 of ${errors.length}`);
    await page.keyboard.press("Escape");
    expect(await tooltip.isVisible()).toBe(false);
  });

  it.each(DEVICES)("is drawn on the %s from its evidence", async (device) => {
    const changes = { device, layout: "es", rate: 0.12, text: "¿Cuánto cuesta el envío? Son 1234567890 € (más 21%)" };
    const page = await open(changes);
    const board = describeLayout("es")[device];
    const { errors } = answerFor(changes);
    expect(errors.length).toBeGreaterThan(0);
    await page.locator(MARKS).first().focus();
    for (const { evidence } of errors) {
      const keys = (board.symbolPages.find(({ id }) => id === evidence?.page) ?? board).keys.map(({ id }) => id);
      const drawn = (selector: string, name = "data-key") => attributesOf(page, `#board ${selector}`, name);
      expect(await drawn(".key")).toEqual(keys);
      expect(await drawn(".key.meant")).toEqual(keys.filter((id) => evidence?.intendedKeys.includes(id)));
      expect(await drawn(".key.hit")).toEqual(keys.filter((id) => evidence?.pressedKeys.includes(id)));
      expect(await drawn(".fingertip", "cx")).toEqual(evidence?.tap ? [String(evidence.tap.x)] : []);
      const stroke = evidence?.stroke?.map(({ x, y }) => `${x},${y}`).join(" ");
      expect(await drawn(".stroke", "points")).toEqual(stroke ? [stroke] : []);
      await page.getByRole("button", { name: "Next error" }).click();
    }
    for (const { id, keys } of board.symbolPages) {
      await page.check(`#pages [value="${id}"]`);
      expect(await attributesOf(page, "#board .key", "data-key")).toEqual(keys.map((key) => key.id));
    }
  });

  it("lists a word's likely typos, and says when they are estimated", async () => {
    const page = await open();
    await page.getByRole("textbox", { name: "Likely typos of" }).fill("good");
    for (const device of ["phone", "swipe"] as const) {
      await page.check(`#devices [value="${device}"]`);
      await settled(page);
      const { typos, exact } = likely({ text: "good", device, profile: FIRST_VIEW.profile, limit: 8 });
      expect(await page.locator("#likely .typo").allTextContents()).toEqual(typos.map(({ text }) => text));
      expect(await page.locator(".chance").allTextContents()).toEqual(typos.map((entry) => percent(entry.probability)));
      expect(await page.textContent("#likely-note")).toMatch(exact ? /^Exact/ : /estimated/);
    }
  });
});

describe("trouble", () => {
  it("is put into words", async () => {
    const page = await open({ text: "hello привет" }, { expected: /status of 400|ERR_FAILED/ });
    expect(await page.textContent(".warning")).toContain(answerFor({ text: "hello привет" }).warnings[0].message);
    await page.selectOption("#layout", "ru");
    await page.getByRole("radio", { name: "Swipe" }).check();
    expect(await page.textContent(".refusal")).toContain("needs a lexicon");
    expect(await page.isVisible("#results")).toBe(false);
    await expectAccessible(page);

    await page.route("**/typo", (route) => route.abort(), { times: 1 });
    await page.selectOption("#layout", "us");
    await page.getByText("The service did not answer").waitFor();
    await page.getByRole("button", { name: "Try again" }).click();
    await expectShown(page, { text: "hello привет", device: "swipe" });
  });
});

describe("the copied request", () => {
  const RUNNERS = { curl: ["sh"], Python: ["python3", "-"], JavaScript: [process.execPath, "--input-type=module"] };

  async function expectCopiesToRun(page: Page, apiKey?: string): Promise<void> {
    await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await page.fill("#text", AWKWARD_TEXT);
    await settled(page);
    const { text } = answerFor({ text: AWKWARD_TEXT });
    for (const [name, [command, ...args]] of Object.entries(RUNNERS)) {
      await page.getByRole("radio", { name }).check();
      await page.getByRole("button", { name: "Copy" }).click();
      await page.getByText("Copied").waitFor();
      const input = await page.evaluate<string>("navigator.clipboard.readText()");
      if (apiKey) expect(input).not.toContain(apiKey);
      const env = { PATH: process.env.PATH, HOME: process.env.HOME, API_KEY: apiKey, PYTHONUTF8: "1" };
      const { status, stdout, stderr, error } = spawnSync(command, args, { input, env, encoding: "utf8" });
      expect(status, `${name}: ${error ?? stderr}`).toBe(0);
      expect(name === "curl" ? `${JSON.parse(stdout).text}\n` : stdout, name).toBe(`${text}\n`);
    }
  }

  it("gives the same text from curl, Python and JavaScript", async () => {
    await expectCopiesToRun(await open());
  });

  it("reads the API key, which the page asks for, from the environment", async () => {
    const locked = await startServer({ API_KEY: "open-$esame" });
    onTestFinished(async () => void (await locked.stop()));
    const page = await visit(browser, locked.url, { expected: /status of 401/ });
    const key = page.getByLabel("API key");
    await key.fill("wrong");
    await key.press("Enter");
    await page.getByText("That key is wrong").waitFor();
    await expectAccessible(page);
    await key.fill("open-$esame");
    await key.press("Enter");
    await expectShown(page, {});
    await expectCopiesToRun(page, "open-$esame");
    expect(page.url()).not.toContain("esame");
  });
});

it.each(LOOKS)("passes axe at $viewport.width pixels in $colorScheme", async (look) => {
  const page = await open({ text: SAMPLES.es[0], layout: "es", rate: 0.15 }, look);
  for (const device of DEVICES) {
    await page.check(`#devices [value="${device}"]`);
    await settled(page);
    await page.locator(MARKS).first().focus();
    await settled(page);
    await expectAccessible(page);
  }
});
