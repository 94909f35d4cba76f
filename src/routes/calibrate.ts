import { namingLines } from "../formats/collect.js";
import type { PostRoute } from "../http/post-route.js";
import { CalibrateRequest, CalibrateResponse } from "../schemas/calibrate.js";
import { CalibrateQuery } from "../schemas/query.js";
import { jsonAnswer } from "./answers.js";
import { answers, fileExample, fileOptions, jsonExamples, uploadBody } from "./describe.js";

const schema = {
  operationId: "calibrate",
  tags: ["Analysis"],
  summary: "Fit a model to your own users' typos",
  description:
    "Returns a model to send as `model` on any route, and a report that sets your pairs beside the built-in model and the fitted one. With few pairs the model stays near the built-in one. With NDJSON or a table, the options go in the query.",
  ...fileOptions(CalibrateQuery),
  body: {
    content: {
      ...jsonExamples(CalibrateRequest, {
        english: {
          summary: "English",
          value: {
            pairs: [
              { intended: "where is my order", typed: "where is my ordre" },
              { intended: "change delivery address", typed: "change delivery adress" },
              { intended: "cancel my subscription", typed: "cancel my subscription" },
            ],
          },
        },
        spanish: {
          summary: "Spanish on a phone",
          value: {
            pairs: [
              { intended: "dónde está mi pedido", typed: "donde está mi pedifo" },
              { intended: "cambiar la dirección", typed: "cambiar la dirección" },
            ],
            language: "es",
            device: "phone",
          },
        },
      }),
      ...fileExample("application/x-ndjson", "A pair a line", '{"intended": "my order", "typed": "my ordre"}'),
      ...fileExample("text/csv", "A table", "intended,typed", "my order,my ordre"),
      ...fileExample("text/tab-separated-values", "A table", "intended\ttyped", "my order\tmy ordre"),
      ...uploadBody(),
    },
  },
  response: answers(CalibrateResponse),
};

export default {
  url: "/calibrate",
  file: import.meta.url,
  schema,
  workPerByte: Infinity,
  async answer({ body }, limits) {
    const { readCalibrateBody } = await import("../formats/request-body.js");
    const { calibrate } = await import("../operations/calibrate.js");
    return jsonAnswer(namingLines(calibrate, await readCalibrateBody(body, limits), limits));
  },
} satisfies PostRoute;
