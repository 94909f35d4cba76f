import { Type } from "@sinclair/typebox";
import type { FastifyInstance } from "fastify";
import type { Dispatcher } from "../http/dispatcher.js";
import { BatchRequest, BatchResponse } from "../schemas/batch.js";
import { IntegerSeed } from "../schemas/options.js";
import { BatchQuery } from "../schemas/query.js";
import { answers, fileBody, fileOptions, jsonBody } from "./describe.js";

const schema = {
  operationId: "batch",
  tags: ["Typos"],
  summary: "Mistype many texts",
  description: `Send JSON with the options in the body and **leave the query parameters empty**, or send a file (lines, NDJSON, CSV or TSV) with the options in the query. \`Accept\` chooses JSON, NDJSON or CSV for the answer.

A result's seed derives from the batch's seed, the item's id and the variant, so items with ids can be reordered or split across requests. One bad item refuses the whole batch.`,
  ...fileOptions(BatchQuery),
  body: {
    content: {
      ...jsonBody(BatchRequest, {
        english: {
          summary: "English queries, three different typos of each",
          value: { items: ["running shoes", "wireless headphones"], variants: 3, distinct: true, seed: 42 },
        },
        spanish: {
          summary: "Spanish, with ids and an item's own options",
          value: {
            items: [
              { id: "a1", text: "cámara de fotos pequeña" },
              { id: "a2", text: "envío gratis mañana", device: "phone" },
            ],
            language: "es",
            seed: 42,
          },
        },
      }),
      ...fileBody("text/plain", "An item a line", "running shoes", "wireless headphones"),
      ...fileBody(
        "application/x-ndjson",
        "An item a line",
        '{"id": 1, "text": "running shoes"}',
        '{"id": 2, "text": "cámara de fotos", "language": "es"}',
      ),
      ...fileBody("text/csv", "A table", "id,text", "007,running shoes", '008,"headphones, wireless"'),
      ...fileBody("text/tab-separated-values", "A table", "id\ttext", "007\trunning shoes"),
    },
  },
  response: answers(BatchResponse, {
    headers: { "Keyslip-Seed": IntegerSeed },
    content: {
      "application/x-ndjson": { schema: Type.String({ description: "One BatchResult a line, and nothing else." }) },
      "text/csv": {
        schema: Type.String({
          description:
            "A table's own columns, or `id` and `original`, then `typo_text`, `typo_variant`, `typo_seed` and `typo_errors`.",
        }),
      },
    },
  }),
};

export function batchRoute(app: FastifyInstance, dispatcher: Dispatcher): void {
  app.post("/batch", { schema }, dispatcher.handler("batch", ["json", "ndjson", "csv"]));
}
