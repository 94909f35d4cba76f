// Calls the service through types made by openapi-typescript. clients.test.ts compiles and runs it.
import createClient from "openapi-fetch";
import type { components, paths } from "./keyslip.js";

const client = createClient<paths>({ baseUrl: process.argv[2], headers: { Authorization: "Bearer key" } });
const seed = 2 ** 53 - 1;
const text = "cámara de fotos";

function answerOf<Data>({
  data,
  error,
}: {
  data?: Data;
  error?: components["schemas"]["Problem"];
}): Exclude<Data, string> {
  if (data === undefined || typeof data === "string") throw new Error(error?.detail);
  return data as Exclude<Data, string>;
}

const typo = answerOf(await client.POST("/typo", { body: { text, seed, language: "es", rate: 0.1, model: "1" } }));
const items = [text, { id: "007", text, device: "phone" as const }, { id: 2 ** 40, text }];
const { results } = answerOf(await client.POST("/batch", { body: { items, seed: "nightly" } }));
const corrected = results.map((result, at) => ({ ...result, corrected: at === 0 ? text : [text, result.text] }));
const report = answerOf(await client.POST("/evaluate", { body: { items: corrected } }));
const pairs = [{ intended: "my order", typed: "my ordre" }];
const { model } = answerOf(await client.POST("/calibrate", { body: { pairs } }));
const calibrated = answerOf(await client.POST("/typo", { body: { text, model } }));
const refused = await client.POST("/typo", { body: { text, rate: 2 } });

console.log(
  JSON.stringify({
    typo,
    results,
    fixRate: report.overall.fixRate,
    model: calibrated.model,
    refusal: refused.error?.code,
  }),
);
