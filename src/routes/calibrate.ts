import type { FastifyInstance } from "fastify";
import type { Dispatcher } from "../http/dispatcher.js";
import { CalibrateRequest, CalibrateResponse } from "../schemas/calibrate.js";
import { CalibrateQuery } from "../schemas/query.js";
import { answers, fileBody, fileOptions, jsonBody } from "./describe.js";

const schema = {
  operationId: "calibrate",
  tags: ["Analysis"],
  summary: "Fit a model to your own users' typos",
  description:
    "Returns a model to send as `model` on any route, and a report that sets your pairs beside the built-in model and the fitted one. With few pairs the model stays near the built-in one. With NDJSON or a table, the options go in the query.",
  ...fileOptions(CalibrateQuery),
  body: {
    content: {
      ...jsonBody(CalibrateRequest, {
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
      ...fileBody("application/x-ndjson", "A pair a line", '{"intended": "my order", "typed": "my ordre"}'),
      ...fileBody("text/csv", "A table", "intended,typed", "my order,my ordre"),
      ...fileBody("text/tab-separated-values", "A table", "intended\ttyped", "my order\tmy ordre"),
    },
  },
  response: answers(CalibrateResponse),
};

export function calibrateRoute(app: FastifyInstance, dispatcher: Dispatcher): void {
  app.post("/calibrate", { schema }, dispatcher.handler("calibrate"));
}
