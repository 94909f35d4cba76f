import { Type } from "@sinclair/typebox";
import type { PostRoute } from "../http/post-route.js";
import { BatchRequest, BatchResponse } from "../schemas/batch.js";
import { IntegerSeed } from "../schemas/options.js";
import { BatchQuery } from "../schemas/query.js";
import { answers, fileExample, fileOptions, jsonExamples } from "./describe.js";

const schema = {
  operationId: "batch",
  tags: ["Typos"],
  summary: "Mistype many texts",
  description: `Send JSON with the options in the body and **leave the query parameters empty**, or send a file (lines, NDJSON, CSV or TSV) with the options in the query. \`Accept\` chooses JSON, NDJSON or CSV for the answer.

A result's seed derives from the batch's seed, the item's id and the variant, so items with ids can be reordered or split across requests. One bad item refuses the whole batch.`,
  ...fileOptions(BatchQuery),
  body: {
    content: {
      ...jsonExamples(BatchRequest, {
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
      ...fileExample("text/plain", "An item a line", "running shoes", "wireless headphones"),
      ...fileExample(
        "application/x-ndjson",
        "An item a line",
        '{"id": 1, "text": "running shoes"}',
        '{"id": 2, "text": "cámara de fotos", "language": "es"}',
      ),
      ...fileExample("text/csv", "A table", "id,text", "007,running shoes", '008,"headphones, wireless"'),
      ...fileExample("text/tab-separated-values", "A table", "id\ttext", "007\trunning shoes"),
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

export default {
  url: "/batch",
  file: import.meta.url,
  schema,
  formats: ["json", "ndjson", "csv"],
  workPerByte: 1,
  async answer({ body, format }, limits) {
    const { answerBatch } = await import("../formats/batch-answer.js");
    const { seed, chunks } = await answerBatch(body, format as "json" | "ndjson" | "csv", limits);
    return { headers: { "keyslip-seed": seed }, content: chunks };
  },
} satisfies PostRoute;
