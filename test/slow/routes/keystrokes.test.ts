import { afterAll, beforeAll, expect, it } from "vitest";
import { keystrokes } from "../../../src/index.js";
import { startApp, type TestApp } from "../../helpers/app.js";
import { runCli } from "../../helpers/cli.js";

let app: TestApp;
beforeAll(async () => {
  app = await startApp({ MAX_KEYSTROKE_CHARACTERS: "30" });
});
afterAll(() => app.stop());

it.each([
  { device: "keyboard", format: "webdriver" },
  { device: "swipe", format: "keystrokes" },
] as const)("HTTP, the command and the library agree on $device $format", async (options) => {
  const flags = { ...options, language: "es", person: "ana", wpm: 40, seed: 7 };
  const text = "¿Qué día vendrá el niño?";
  const expected = keystrokes({ text, ...flags });
  expect((await app.post("/keystrokes", { text, ...flags })).json).toEqual(expected);
  const { stdout } = await runCli([
    "keystrokes",
    text,
    ...Object.entries(flags).map(([name, to]) => `--${name}=${to}`),
  ]);
  expect(JSON.parse(stdout)).toEqual(expected);
});

it.each([
  [{ text: "a".repeat(31) }, 413, "MAX_KEYSTROKE_CHARACTERS"],
  [{ text: "a", wpm: 0 }, 400, "wpm"],
  [{ text: "a", format: "selenium" }, 400, "webdriver"],
  [{ text: "a", model: "1" }, 400, 'model "2"'],
])("refuses %j", async (request, status, cause) => {
  expect(await app.post("/keystrokes", request)).toMatchObject({
    status,
    json: { detail: expect.stringContaining(cause) },
  });
});
